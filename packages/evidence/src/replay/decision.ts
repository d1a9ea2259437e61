import { runs } from "@gatehouse/policy/verdict";
import type { DecisionEntry, Payload } from "@gatehouse/protocol/entries";

/** One decision as the ledger holds it. `payload` is undefined where none was kept, or it was erased. */
export type Recorded = {
  readonly entry: DecisionEntry;
  readonly payload: Partial<Payload> | undefined;
  readonly timeMs: number;
  readonly index: number;
  /** Roughly the memory that it takes. */
  readonly chars: number;
  /** Set for its second judging, once the ledger has turned out to lack events that it may rest on. */
  readonly lacksEvents?: true;
};

/** How far the clocks of two machines may differ, with the time that a request takes between them. */
export const CLOCK_SLACK_MS = 10_000;

/** How far a replica's clock may be wrong where no close comparison is needed. */
export const WRONG_CLOCK_MS = 300_000;

/** Whether the entry lets its tool run, or leaves that to the person at the terminal. */
export const letsRun = (entry: DecisionEntry): boolean => runs(entry) || entry.terminal === true;

/** When governance answered, by the clock that also timed the events. The first release did not record it. */
export function answeredAtMs({ entry, timeMs }: Recorded): number {
  const claimedMs = entry.state === undefined ? timeMs : Date.parse(entry.state.at);
  return Math.min(Math.max(claimedMs, timeMs - WRONG_CLOCK_MS), timeMs + WRONG_CLOCK_MS);
}
