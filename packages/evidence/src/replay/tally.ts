// What a replay reports.
import type { DecisionEntry } from "@gatehouse/protocol/entries";
import { letsRun, type Recorded } from "./decision.ts";
import type { Obstacle, Recomputed } from "./outcome.ts";

const LISTED_MISMATCHES = 100;

export type UnprovenAllow = Pick<DecisionEntry, "at" | "audit_ref" | "agent" | "action"> & { because: Obstacle };

/** Each decision is in one of the four counts after the first. */
export type Replay = {
  decisions: number;
  matched: number;
  /** A rule read a masked argument, and its masked text gives the same verdict. */
  matched_masked: number;
  mismatched: number;
  not_replayable: number;
  not_replayable_because: Record<Obstacle, number>;
  /** The first hundred. */
  mismatches: { index: number; audit_ref: string; message: string }[];
  /** Every call that was let run and could not be recomputed. */
  unproven_allows: UnprovenAllow[];
  /** Decisions whose totals add up, by a keyed hash or an amount that had to be taken as it was recorded. */
  added_up: { keyed_hashes: number; recorded_amounts: number };
  /** ALLOWs by a policy version, a task or a state that had been replaced more than 5 s before, and the first of them. */
  superseded: { count: number; first: string | null };
};

export const noReplay = (): Replay => ({
  decisions: 0,
  matched: 0,
  matched_masked: 0,
  mismatched: 0,
  not_replayable: 0,
  not_replayable_because: { masked: 0, erased: 0, no_body: 0, other_evaluator: 0, missing_events: 0 },
  mismatches: [],
  unproven_allows: [],
  added_up: { keyed_hashes: 0, recorded_amounts: 0 },
  superseded: { count: 0, first: null },
});

export function tally(result: Replay, { entry, index }: Recorded, outcome: Recomputed, superseded: boolean): void {
  const { at, audit_ref, agent, action, state } = entry;
  result.decisions++;
  result[outcome.state]++;
  if (outcome.state === "mismatched") {
    if (result.mismatches.length < LISTED_MISMATCHES)
      result.mismatches.push({ index, audit_ref, message: outcome.why });
    return;
  }
  if (outcome.state === "not_replayable") {
    result.not_replayable_because[outcome.obstacle]++;
    if (letsRun(entry)) result.unproven_allows.push({ at, audit_ref, agent, action, because: outcome.obstacle });
    if (state?.balances !== undefined && outcome.obstacle !== "missing_events") result.added_up.recorded_amounts++;
  }
  if (state?.balances?.some(({ hash }) => hash !== undefined)) result.added_up.keyed_hashes++;
  if (superseded && letsRun(entry)) {
    result.superseded.count++;
    result.superseded.first ??= audit_ref;
  }
}
