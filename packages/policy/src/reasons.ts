// The sentences of verdicts. They name rules, roles and arguments, and never an argument's value.
import type { List } from "@gatehouse/protocol/policy";
import type { Classification } from "./catalogue.ts";
import type { Match } from "./match.ts";
import type { CompiledRule } from "./rules.ts";

/** The rule of a list that comes closest to a call. */
export type Finding = { readonly list: List; readonly rule: CompiledRule; readonly match: Match };

const name = ({ list, rule }: Finding): string =>
  rule.role === null
    ? `the agent's ${list} rule "${rule.pattern.text}"`
    : `the ${list} rule "${rule.pattern.text}" of role ${rule.role}`;

const doubt = ({ match }: Finding): string => (match.answer === "maybe" ? `, which may apply: ${match.why}` : "");

export const granted = (action: string, grant: Finding): string => `${action} is granted by ${name(grant)}`;

export const banned = (action: string, ban: Finding): string => `${action} is denied by ${name(ban)}${doubt(ban)}`;

export const notGranted = (action: string, nearest: Finding | undefined): string =>
  nearest === undefined
    ? `no rule grants ${action} to this agent`
    : `${action} is not granted: ${name(nearest)} does not cover this call, because ${nearest.match.why}`;

export const escalated = (action: string, rule: Finding): string =>
  `${action} needs a person's approval under ${name(rule)}${doubt(rule)}`;

export function irreversible(action: string, classification: Classification, grant: Finding): string {
  const cause = !classification.known
    ? "has no catalogue entry for this call and counts as irreversible"
    : classification.doubt === undefined
      ? "cannot be undone"
      : `counts as irreversible (${classification.doubt})`;
  return `${action} ${cause}, so a person must approve it; it is granted by ${name(grant)}`;
}
