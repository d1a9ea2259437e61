import { closeSync, copyFileSync, openSync, readFileSync, readSync, statSync, truncateSync } from "node:fs";

const MAX_LOG_BYTES = 16 * 1024 * 1024;
const TAIL_LINES = 8;

export const sizeOf = (log: string): number => statSync(log, { throwIfNoEntry: false })?.size ?? 0;

/** The last lines written after `offset`, to follow a message about a failure. */
export function tailOf(log: string, offset: number): string {
  const lines = readFileSync(log).subarray(offset).toString().trimEnd().split("\n");
  return [`The end of ${log}:`, ...lines.slice(-TAIL_LINES)].join("\n  ");
}

/** Gives a function that reads what the log has gained since the last call. */
export function followLog(log: string): () => string {
  let offset = sizeOf(log);
  return () => {
    const size = sizeOf(log);
    // A log that has shrunk was rotated.
    const from = size < offset ? 0 : offset;
    offset = size;
    if (size === from) return "";
    const [file, gained] = [openSync(log, "r"), Buffer.alloc(size - from)];
    try {
      return gained.toString("utf8", 0, readSync(file, gained, 0, gained.length, from));
    } finally {
      closeSync(file);
    }
  };
}

/** Copies and truncates, because the process keeps the file open. */
export function rotateLog(log: string): void {
  if (sizeOf(log) < MAX_LOG_BYTES) return;
  copyFileSync(log, `${log}.1`);
  truncateSync(log);
}
