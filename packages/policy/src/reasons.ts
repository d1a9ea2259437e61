// The sentences of verdicts. They name rules, roles and arguments, and never an argument's value.
import { MAX_OPEN_GATES_PER_AGENT, MAX_TOTALS_PER_BUDGET } from "@gatehouse/protocol/limits";
import type { Budget, List } from "@gatehouse/protocol/policy";
import type { Balance } from "@gatehouse/protocol/state";
import type { Verdict } from "@gatehouse/protocol/wire";
import type { Uncountable } from "./budgets/charges.ts";
import type { Classification } from "./catalogue.ts";
import { describeDuration } from "./describe.ts";
import type { Match } from "./match.ts";
import { type CompiledRule, detailsOf } from "./rules.ts";

/** The rule of a list that comes closest to a call. */
export type Finding = { readonly list: List | "only"; readonly rule: CompiledRule; readonly match: Match };

const name = ({ list, rule }: Finding): string =>
  rule.role === null
    ? `the agent's ${list} rule "${rule.pattern.text}"`
    : `the ${list} rule "${rule.pattern.text}" of role ${rule.role}`;

const doubt = ({ match }: Finding): string => (match.answer === "maybe" ? `, which may apply: ${match.why}` : "");

function since({ rule, match }: Finding): string {
  const { after } = detailsOf(rule);
  return after && match.answer === "yes" ? `, as its task has the marks ${after.join(" and ")}` : "";
}

export const granted = (action: string, grant: Finding): string => `${action} is granted by ${name(grant)}`;

export const banned = (action: string, ban: Finding, message: string | undefined): string =>
  `${action} is denied by ${name(ban)}${since(ban)}${doubt(ban)}${message === undefined ? "" : `. ${message}`}`;

export const outsideTask = (action: string, nearest: Finding | undefined): string =>
  nearest === undefined
    ? `${action} is not among the actions of this task, or of a task above it`
    : `${action} is outside this task: the task's rule "${nearest.rule.pattern.text}" does not cover this call, because ${nearest.match.why}`;

export const notGranted = (action: string, nearest: Finding | undefined): string =>
  nearest === undefined
    ? `no rule grants ${action} to this agent`
    : `${action} is not granted: ${name(nearest)} does not cover this call, because ${nearest.match.why}`;

export const escalated = (action: string, rule: Finding): string =>
  `${action} needs a person's approval under ${name(rule)}${since(rule)}${doubt(rule)}`;

export function irreversible(action: string, classification: Classification, grant: Finding): string {
  const cause = !classification.known
    ? "has no catalogue entry for this call and counts as irreversible"
    : classification.doubt === undefined
      ? "cannot be undone"
      : `counts as irreversible (${classification.doubt})`;
  return `${action} ${cause}, so a person must approve it; it is granted by ${name(grant)}`;
}

export const approved = (action: string, approvers: readonly string[]): string =>
  `${action} was approved by ${approvers.join(", ")}, for this one call`;

export const tooManyGates = (action: string): string =>
  `${action} needs a person's approval, and this agent already has ${MAX_OPEN_GATES_PER_AGENT} open gates; ask again when some are answered`;

export const uncountable = (action: string, { budget, why }: Uncountable): string =>
  `${action} falls under the budget ${budget.name}, and ${why}`;

/** It gives the bound and not the total, which other agents' calls have made. */
export function pastBudget(
  action: string,
  verdict: Verdict,
  { budget, past }: Balance,
  { max, per_ms }: Budget,
): string {
  const cause = {
    max: `would pass the budget ${budget}, which is at most ${max} ${per_ms ? `in ${describeDuration(per_ms)}` : "for a task"}`,
    too_many_totals: `falls under the budget ${budget}, which already holds ${MAX_TOTALS_PER_BUDGET} totals`,
    unknown_totals: `falls under the budget ${budget}, which counts as full, since a restore or a new key lost its totals`,
  }[past ?? "max"];
  return `${action} ${cause}${verdict === "ESCALATE" ? ", so a person must approve it" : ""}`;
}
