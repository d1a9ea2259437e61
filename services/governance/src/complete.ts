import { withConsequences } from "./consequences.ts";
import type { Decider } from "./history/history.ts";
import { classify } from "./widening/classify.ts";

/** Every command passes here. It gains the events that must come with its own, and each event says what it widens. */
export const complete =
  <Extra>(decide: Decider<Extra>, actor: string): Decider<Extra> =>
  (state, nowMs) => {
    const decided = decide(state, nowMs);
    if ("refused" in decided) return decided;
    const events = withConsequences(state, decided.events);
    return { ...decided, events: classify(state, { ...decided, events }, actor, nowMs) };
  };
