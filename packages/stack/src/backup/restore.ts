import { createReadStream, existsSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { messageOf } from "@gatehouse/service/failure";
import { extract, list } from "tar";
import { type Layout, layoutOf } from "../deployment/layout.ts";
import { makePrivateFolder, writePrivate } from "../deployment/private-files.ts";
import { run } from "../programs/run.ts";
import { SetupError } from "../setup-error.ts";
import { readPendingRestore } from "./pending-restore.ts";
import { contentsOf, REPLACED, whileStopped } from "./stopped-home.ts";

/** Such a home is part old and part new, and `up` would make fresh keys or a fresh database for what it lacks. */
export function refuseHalfRestored({ home, swapping }: Layout): void {
  if (existsSync(swapping))
    throw new SetupError(`A restore of ${home} was cut short. Run \`gatehouse restore\` again.`);
}

/** Reads the whole file and writes nothing. */
async function checkBackup(layout: Layout, file: string): Promise<void> {
  const refuse = (cause: string) => new SetupError(`${file} ${cause}. Nothing was changed.`);
  const missing = new Set([layout.authority, layout.pendingRestore].map((path) => relative(layout.home, path)));
  let strange: string | undefined;
  try {
    // Only a read to the very end checks gzip's length and checksum, and tar's reader may stop before it.
    await pipeline(createReadStream(file), createGunzip(), new Writable({ write: (_chunk, _as, done) => done() }));
    await list({
      file,
      strict: true,
      onReadEntry({ path, type }) {
        missing.delete(path);
        if (!["File", "Directory", "Link"].includes(type)) strange = path;
      },
    });
  } catch (error) {
    if (error instanceof Error && "path" in error) throw error;
    throw refuse(`is damaged, cut short or no backup: ${messageOf(error)}`);
  }
  if (missing.size > 0) throw refuse(`was not made by \`gatehouse backup\`: it lacks ${[...missing].join(" and ")}`);
  if (strange !== undefined) throw refuse(`holds ${strange}, which is neither a file nor a folder`);
}

/** Gives the folder that keeps what the home held, if it held anything. */
function swap(layout: Layout): string | undefined {
  const { home, unpacking, swapping } = layout;
  const move = (names: string[], from: string, to: string) => {
    for (const name of names) renameSync(join(from, name), join(to, name));
  };
  const held = contentsOf(layout);
  const day = new Date().toISOString().slice(0, 10);
  const replaced = held.length > 0 ? mkdtempSync(join(home, `${REPLACED}${day}-`)) : undefined;
  writePrivate(swapping, `See ${basename(unpacking)} and ${REPLACED}*.`);
  if (replaced !== undefined) move(held, home, replaced);
  move(contentsOf(layoutOf(unpacking)), unpacking, home);
  rmSync(swapping);
  return replaced;
}

/** Puts a backup in the home. The next start records the restore. */
export async function restoreBackup(layout: Layout, file: string) {
  await checkBackup(layout, file);
  return whileStopped(layout, async () => {
    const clear = () => rmSync(layout.unpacking, { recursive: true, force: true });
    clear();
    makePrivateFolder(layout.unpacking);
    try {
      await extract({ file, cwd: layout.unpacking, strict: true, preserveOwner: false });
      const restore = readPendingRestore(layoutOf(layout.unpacking));
      // Postgres takes the files of a clean shutdown to be on disk already.
      await run("sync", []);
      return { backup_at: restore?.backup_at, replaced: swap(layout) };
    } finally {
      clear();
    }
  });
}
