// After one failed write, nats-server 2.10 may acknowledge messages that it never delivers, and 2.15 refuses every later
// write. Both stay so until they are restarted.
import { statfsSync } from "node:fs";
import { followLog } from "./logs.ts";

/** A stream that is at its own limit is no failure of the disk, and its message names no file operation. */
const FAILED_WRITE = /\[ERR\].*(critical write error|failed to store a msg.*: (write|open|sync|mkdir|rename) \/)/i;
/** A server that starts on a full disk may fail to load its streams, so the restart waits for this much room. */
const ROOM_BYTES = 2 ** 20;

/** Gives a check that names the reason once the server's writes have failed and its disk has room. */
export function watchForFailedWrites(store: string, log: string): () => string | undefined {
  const gained = followLog(log);
  let reason: string | undefined;
  return () => {
    const { bavail, bfree, bsize } = statfsSync(store);
    // Root may also use the blocks that the file system holds in reserve.
    const freeBytes = bsize * (process.getuid?.() === 0 ? bfree : bavail);
    // The log is often on the same disk, and then cannot tell of the failure.
    if (freeBytes === 0) reason ??= "ran out of disk space";
    if (FAILED_WRITE.test(gained())) reason ??= "could not write to its disk";
    return freeBytes >= ROOM_BYTES ? reason : undefined;
  };
}
