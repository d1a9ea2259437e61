// Whether one rule is sure to take in another, as far as their text shows.
import type { Budget } from "@gatehouse/protocol/policy";
import type { WhoApproves } from "./approvals.ts";
import { conjunctsOf } from "./conditions/cel/conjuncts.ts";
import { matches } from "./pattern.ts";
import { type CompiledRule, detailsOf } from "./rules.ts";

type Written = Partial<Pick<Budget, "where" | "when" | "after">>;

/**
 * `grants`: wherever `narrow` is a yes, so is `wide`. `restricts` also counts a maybe, as bans and gates do: wherever
 * `narrow` is no clear no, neither is `wide`.
 */
export type Sense = "grants" | "restricts";

function whereCovers(wide: Written["where"] = {}, narrow: Written["where"] = {}): boolean {
  return Object.entries(wide).every(([argument, test]) =>
    Object.entries(test).every(([kind, patterns]) => {
      const narrower = Object.hasOwn(narrow, argument)
        ? (narrow[argument] as Record<string, string[]>)[kind]
        : undefined;
      return narrower?.every((pattern) => patterns.includes(pattern));
    }),
  );
}

function whenCovers(wide: string | undefined, narrow: string | undefined, sense: Sense): boolean {
  if (wide === undefined || wide === narrow) return true;
  if (narrow === undefined) return false;
  const [parts, more] = [conjunctsOf(wide), conjunctsOf(narrow)];
  // A part that is put in front can raise a doubt before the false of a later part is reached.
  return parts.every((part, i) => (sense === "grants" ? more.includes(part) : more[i] === part));
}

export const conditionsCover = (wide: Written, narrow: Written, sense: Sense): boolean =>
  whereCovers(wide.where, narrow.where) &&
  whenCovers(wide.when, narrow.when, sense) &&
  (wide.after ?? []).every((mark) => narrow.after?.includes(mark));

/** Whether `strict` asks for at least the approvers that `other` does. */
export const asksAsMuch = (strict: WhoApproves, other: WhoApproves): boolean =>
  (strict.approvals ?? 1) >= (other.approvals ?? 1) &&
  (other.approvers ?? []).every((group) => strict.approvers?.includes(group));

/** Whether `wide` applies to every call that `narrow` applies to, and for as long. */
export const covers = (wide: CompiledRule, narrow: CompiledRule, sense: Sense): boolean =>
  wide.untilMs >= narrow.untilMs &&
  matches(wide.pattern, narrow.pattern.text) &&
  (wide.conditions.length === 0 || wide.id === narrow.id || conditionsCover(detailsOf(wide), detailsOf(narrow), sense));
