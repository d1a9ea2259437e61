import type { Line } from "@gatehouse/ledger/line";
import { GovernanceEvent } from "@gatehouse/protocol/events";

const EVENT_TYPES: ReadonlySet<string> = new Set(
  GovernanceEvent.options.flatMap((family) => family.options.map((event) => event.shape.type.value)),
);

/** Counts the entries of a kind, a format or an event type that this release does not know. */
export function unknownCounter() {
  let count = 0;
  return {
    entry(line: Line | undefined): void {
      const entry = line?.entry;
      if (entry?.kind === "unknown" || (entry?.kind === "event" && !EVENT_TYPES.has(entry.type))) count++;
    },
    count: (): number => count,
  };
}
