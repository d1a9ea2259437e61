import type { Line } from "@gatehouse/ledger/line";
import type { RecordedEvent } from "@gatehouse/protocol/events";

/** Past this many, the gap before them is taken to be for good. */
const MAX_EARLY_EVENTS = 20_000;

/**
 * An event that the broker passed over reaches the ledger after later ones, and a fold needs them by position. Those
 * behind a gap wait until it is filled, or until the ledger ends.
 */
export function eventsInOrder(fold: (event: RecordedEvent, line: Line) => void) {
  const early = new Map<number, Line>();
  let next = 1;
  const give = (line: Line) => fold(line.entry as RecordedEvent, line);
  return {
    take(line: Line): void {
      if (line.number >= next) early.set(line.number, line);
      if (early.size > MAX_EARLY_EVENTS) next = Math.min(...early.keys());
      for (let due = early.get(next); due !== undefined; due = early.get(next)) {
        early.delete(next++);
        give(due);
      }
    },
    finish(): void {
      for (const line of [...early.values()].sort((a, b) => a.number - b.number)) give(line);
      early.clear();
    },
  };
}
