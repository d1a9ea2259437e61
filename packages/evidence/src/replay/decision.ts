import type { DecisionEntry, Payload } from "@gatehouse/protocol/entries";

/** One decision as the ledger holds it. `payload` is undefined where none was kept, or it was erased. */
export type Recorded = {
  readonly entry: DecisionEntry;
  readonly payload: Partial<Payload> | undefined;
  readonly timeMs: number;
  readonly index: number;
  /** Roughly the memory that it takes. */
  readonly chars: number;
};

/** How far the clocks of two machines may differ, with the time that a request takes between them. */
export const CLOCK_SLACK_MS = 10_000;
