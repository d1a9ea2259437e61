import type { Line } from "@gatehouse/ledger/line";

/** Counts the entries of a kind, a format or an event type that this release does not know. */
export function unknownCounter() {
  let count = 0;
  return {
    entry(line: Line | undefined): void {
      if (line?.entry.kind === "unknown") count++;
    },
    count: (): number => count,
  };
}
