// Why a standing approval cannot be proposed.
import { maskText } from "@gatehouse/masking/mask-text";
import { describeDuration } from "@gatehouse/policy/describe";
import { EVERYONE, holdsRole } from "@gatehouse/policy/roles";
import { compileRule, patternOf } from "@gatehouse/policy/rules";
import { isKnown } from "@gatehouse/policy/state";
import type { AddStanding } from "@gatehouse/protocol/api/standing";
import type { PlainRule } from "@gatehouse/protocol/policy";
import { type Refused, refuse } from "../outcome.ts";
import type { State } from "../state.ts";
import { kindsOfCall } from "./requirements.ts";

const MAX_RULE_BYTES = 8 * 1024;
/** Of one agent's live standing approvals, and of all roles' together: a replica is sent both in one message. */
const MAX_LIVE_BYTES = 128 * 1024;

const bytesOf = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));

const textsIn = (value: unknown): string[] =>
  typeof value === "object" && value !== null ? Object.entries(value).flat().flatMap(textsIn) : [String(value)];

export function faultOfRule(rule: PlainRule, nowMs: number): string | undefined {
  if (bytesOf(rule) > MAX_RULE_BYTES) return `The rule is larger than the limit of ${MAX_RULE_BYTES} bytes.`;
  // Before it is compiled, because the compiler's messages repeat its text.
  if (textsIn(rule).some((text) => maskText(text) !== text)) {
    return "The rule holds what looks like a secret, and a standing approval is stored for good. Leave that value out.";
  }
  const { conditions, untilMs } = compileRule(new Map(), rule, false);
  if (untilMs <= nowMs) return "The rule's `until` has passed.";
  const problem = conditions.map(({ fault, misspelling }) => fault ?? misspelling()).find(Boolean);
  return problem && `rule.${problem.path.join(".")}: ${problem.cause}; ${problem.fix}.`;
}

function refusalOfHolder({ policy, shared }: State, { agent, role, task }: AddStanding, nowMs: number) {
  if ((agent === undefined) === (role === undefined)) return refuse("invalid", "Name either an agent or a role.");
  if (agent !== undefined && !isKnown(policy, agent)) return refuse("not_found", `There is no agent named ${agent}.`);
  if (role !== undefined && role !== EVERYONE && !policy.roles.has(role)) {
    return refuse("not_found", `There is no role named ${role}.`);
  }
  if (task === undefined) return undefined;
  const open = shared.tasks.open.get(task);
  if (open === undefined || nowMs >= open.expiresAtMs) return refuse("not_found", `There is no open task ${task}.`);
  if (role === undefined ? open.agent === agent : holdsRole(policy, open.agent, role)) return undefined;
  const other = role === undefined ? `not of ${agent}` : `which does not hold the role ${role}`;
  return refuse("invalid", `${task} is a task of ${open.agent}, ${other}.`);
}

/** The longest life that the catalogue allows a standing approval with this rule; 0 if it allows none. */
export const longestLifeMs = ({ policy }: State, rule: PlainRule): number =>
  kindsOfCall(policy, rule).reduce((most, { classification }) => Math.max(most, classification.standingMs), 0);

export function refusalOfProposal(state: State, proposal: AddStanding, nowMs: number): Refused | undefined {
  const { agent, rule, for_ms } = proposal;
  const refused = refusalOfHolder(state, proposal, nowMs);
  if (refused !== undefined) return refused;
  const fault = faultOfRule(rule, nowMs);
  if (fault !== undefined) return refuse("invalid", fault);

  const [action, longestMs] = [patternOf(rule), longestLifeMs(state, rule)];
  if (longestMs === 0) {
    return refuse(
      "invalid",
      `The catalogue allows no standing approval for ${action}. Each entry that applies to it needs a line such as \`standing: 7d\`.`,
    );
  }
  if (for_ms > longestMs) {
    const [asked, longest] = [for_ms, longestMs].map(describeDuration);
    return refuse("invalid", `A standing approval for ${action} may last ${longest} at most, and ${asked} is longer.`);
  }
  const beside = [...state.shared.standing.live.values()].flatMap(({ scope }) => (scope.agent === agent ? scope : []));
  if (bytesOf([...beside, rule]) <= MAX_LIVE_BYTES) return undefined;
  return refuse(
    "conflict",
    `The standing approvals of ${agent ?? "roles"} have reached their limit of ${MAX_LIVE_BYTES / 1024} KiB. Revoke some.`,
  );
}
