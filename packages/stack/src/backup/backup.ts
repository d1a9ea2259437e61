// A backup is a gzipped tar of the home. Its last entry is the file of a pending restore, so that it starts frozen
// even when it is unpacked by hand.
import { createWriteStream, existsSync, realpathSync, renameSync, rmSync, statSync } from "node:fs";
import { basename, dirname, resolve, sep } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import type { Restore } from "@gatehouse/protocol/events/deployment";
import { Header, Pack, ReadEntry } from "tar";
import type { Layout } from "../deployment/layout.ts";
import { SetupError } from "../setup-error.ts";
import { refuseHalfRestored } from "./restore.ts";
import { contentsOf, whileStopped } from "./stopped-home.ts";

function pack(layout: Layout, restore: Restore): Pack {
  const path = basename(layout.pendingRestore);
  // A folder that links to another disk is part of the stack, so links are followed.
  const archive = new Pack({ cwd: layout.home, follow: true, strict: true });
  for (const name of contentsOf(layout)) if (name !== path) archive.add(name);
  const text = Buffer.from(JSON.stringify(restore));
  const last = new ReadEntry(new Header({ path, type: "File", mode: 0o600, size: text.length, mtime: new Date() }));
  archive.add(last).end();
  last.end(text);
  return archive;
}

export async function backUp(layout: Layout, target: string): Promise<{ file: string; bytes: number }> {
  const file = resolve(target);
  if (!existsSync(layout.authority)) throw new SetupError(`There is no stack in ${layout.home} to back up.`);
  if (existsSync(file)) throw new SetupError(`${file} exists. A backup replaces no file, so give another name.`);
  if ((realpathSync(dirname(file)) + sep).startsWith(realpathSync(layout.home) + sep)) {
    throw new SetupError(`${file} is inside the home, and would be lost with it. Give a path outside.`);
  }
  const draft = `${file}.${process.pid}.draft`;
  try {
    await whileStopped(layout, () => {
      refuseHalfRestored(layout);
      return pipeline(
        pack(layout, { source: "backup", backup_at: new Date().toISOString() }),
        createGzip({ level: 1 }),
        createWriteStream(draft, { flags: "wx", mode: 0o600, flush: true }),
      );
    });
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
  return { file, bytes: statSync(file).size };
}
