// What the ledger lacks. A gap inside a run shows in its numbers. A lost end does not, so its last number is kept in a
// file beside the checkpoints, where it outlives both the replica that told it and the auditor that heard it.
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gapsOf } from "@gatehouse/ledger/numbering";
import { ConfirmRequest } from "@gatehouse/protocol/confirmations";
import type { Gap } from "@gatehouse/protocol/ledger-entries";
import { messageOf } from "@gatehouse/service/failure";
import type { Ledger } from "./ledger.ts";
import { type State, viewOf } from "./state.ts";

/** The last number that a run is known to have reached. */
export type RunEnd = ConfirmRequest;

const fileIn = (folder: string): string => join(folder, "lost-ends.json");

export async function readLostEnds(folder: string): Promise<RunEnd[]> {
  const file = fileIn(folder);
  try {
    return existsSync(file) ? ConfirmRequest.array().parse(JSON.parse(await readFile(file, "utf8"))) : [];
  } catch (error) {
    throw new Error(`${file}: ${messageOf(error)}`);
  }
}

export async function saveLostEnds(folder: string, ends: readonly RunEnd[]): Promise<void> {
  const draft = join(folder, `.${randomUUID()}`);
  try {
    await writeFile(draft, JSON.stringify(ends), { flush: true });
    await rename(draft, fileIn(folder));
  } finally {
    await rm(draft, { force: true });
  }
}

/** The numbers that are missing, and that no recovery accounts for. */
export function openGaps(state: State, ends: readonly RunEnd[] = []): Gap[] {
  const accounted = viewOf(state).segments.flatMap((segment) => segment.lost);
  // With the number after its last one counted as there, a run's lost end is a gap like any other.
  const afterEnds = ends.map(({ run, last }): Gap => ({ run, numbers: [last + 1, last + 1] }));
  return gapsOf(state.numbering, [...accounted, ...afterEnds]);
}

export async function gapsNow(ledger: Ledger): Promise<Gap[]> {
  const ends = await readLostEnds(ledger.custody.folder);
  const { state } = await ledger.current();
  return state === undefined ? [] : openGaps(state, ends);
}
