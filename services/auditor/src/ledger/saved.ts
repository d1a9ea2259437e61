// The checkpoints that are kept outside the database: the last of each day.
import { randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Checkpoint, parseCheckpoint } from "@gatehouse/proofs/checkpoint";
import { messageOf } from "@gatehouse/service/failure";

const namesIn = async (folder: string) => (await readdir(folder)).filter((name) => name.endsWith(".checkpoint"));

export async function save(folder: string, note: string): Promise<void> {
  const draft = join(folder, `.${randomUUID()}`);
  await writeFile(draft, note, { flush: true });
  await rename(draft, join(folder, `${new Date().toISOString().slice(0, 10)}.checkpoint`));
}

export async function largestSaved(folder: string): Promise<Checkpoint | undefined> {
  let largest: Checkpoint | undefined;
  for (const name of await namesIn(folder)) {
    try {
      const checkpoint = parseCheckpoint(await readFile(join(folder, name), "utf8"));
      if (checkpoint.size > (largest?.size ?? 0)) largest = checkpoint;
    } catch (error) {
      throw new Error(`${join(folder, name)}: ${messageOf(error)}`);
    }
  }
  return largest;
}

/** Moves the saved checkpoints to a subfolder. They remain evidence, and the ledger need not extend them any more. */
export async function setAside(folder: string): Promise<void> {
  const aside = join(folder, `abandoned-${Date.now()}`);
  await mkdir(aside);
  for (const name of await namesIn(folder)) await rename(join(folder, name), join(aside, name));
}
