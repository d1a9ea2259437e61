// Compares the verdict that a recorded call gets today with its entry.
import { EVALUATOR_VERSION } from "@gatehouse/policy/decide";
import type { Judgement } from "@gatehouse/policy/verdict";
import type { ApprovalRequirement } from "@gatehouse/protocol/gates";
import { blocked } from "./bounds.ts";
import { changeOfMeaning } from "./changes-of-meaning.ts";
import type { Recorded } from "./decision.ts";
import { mismatched, type Recomputed } from "./outcome.ts";
import type { Case } from "./recorded-call.ts";

/**
 * `reason` is left out, so that a release may word it better. The fields are spelled out because a loop over their names
 * took a twentieth of a plain decision's replay.
 */
const differingField = (a: Judgement, b: Judgement) =>
  (a.verdict !== b.verdict && "verdict") ||
  (a.code !== b.code && "code") ||
  (a.matched_rule !== b.matched_rule && "matched_rule") ||
  (a.tier !== b.tier && "tier") ||
  (a.reversible !== b.reversible && "reversible") ||
  (a.message !== b.message && "message") ||
  (a.budget !== b.budget && "budget") ||
  (a.retry_after_ms !== b.retry_after_ms && "retry_after_ms") ||
  (a.standing_approval !== b.standing_approval && "standing_approval") ||
  (a.enforced !== b.enforced && "enforced") ||
  (a.terminal !== b.terminal && "terminal") ||
  undefined;

export function differenceOf({ entry }: Recorded, judged: Judgement): string | undefined {
  const field = differingField(entry, judged);
  return field && `its ${field} is ${entry[field]}, and the policy gives ${judged[field]} (${judged.reason})`;
}

/** `difference` is how today's verdict differs from the entry's, if it does. */
export function compare(
  theCase: Case,
  blind: boolean,
  difference: string | undefined,
  demand?: ApprovalRequirement,
): Recomputed {
  const { recorded, policy } = theCase;
  if (!blind && difference === undefined) return { state: "matched", demand };
  const hidden = recorded.payload === undefined ? "erased" : "masked";
  if (difference === undefined)
    return hidden === "erased" ? blocked(theCase, hidden) : { state: "matched_masked", demand };
  // A later evaluator that the deployment did run may have changes of meaning that this release cannot know.
  const excused = recorded.entry.evaluator > EVALUATOR_VERSION || changeOfMeaning(recorded, policy, difference);
  if (!blind) return excused ? blocked(theCase, "other_evaluator") : mismatched(difference);
  const outcome = blocked(theCase, hidden);
  return excused && outcome.state === "mismatched" ? blocked(theCase, "other_evaluator") : outcome;
}
