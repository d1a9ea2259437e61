import type { Budget } from "@gatehouse/protocol/policy";
import { basisOf } from "../budgets/budget.ts";
import { asksAsMuch, conditionsCover } from "../covers.ts";
import { describeDuration } from "../describe.ts";
import { compilePattern, matches } from "../pattern.ts";
import { EVERYONE } from "../roles.ts";

const windowOf = ({ per_ms }: Budget): string => (per_ms === undefined ? "a whole task" : describeDuration(per_ms));

const countsAllOf = (next: Budget, old: Budget): boolean =>
  matches(compilePattern(next.action), old.action) &&
  conditionsCover(next, old, "restricts") &&
  [undefined, EVERYONE, old.role].includes(next.role) &&
  [undefined, old.agent].includes(next.agent);

/** In words, each way in which the new budget could let more through than the old. */
export function howBudgetWidens(old: Budget, next: Budget): string[] {
  const escalates = next.past === "escalate";
  return [
    next.max > old.max && `max rises from ${old.max} to ${next.max}`,
    (next.per_ms ?? Infinity) < (old.per_ms ?? Infinity) &&
      `the window shortens from ${windowOf(old)} to ${windowOf(next)}`,
    !countsAllOf(next, old) && "some calls that counted may count no longer",
    escalates && old.past !== "escalate" && "a call past it goes to a person instead of being denied",
    escalates && old.past === "escalate" && !asksAsMuch(next, old) && "a call past it needs fewer approvers",
    basisOf(next) !== basisOf(old) && "its totals are forgotten and start at zero, because sum or by changes",
  ].filter((line) => line !== false);
}
