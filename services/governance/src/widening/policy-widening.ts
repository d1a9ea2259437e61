import { currentDefinition } from "@gatehouse/policy/definitions";
import { differenceOf } from "@gatehouse/policy/plan/widening";
import { enact, type Policy } from "@gatehouse/policy/state";
import type { PolicyEvent } from "@gatehouse/protocol/events/policy";
import type { State } from "../state.ts";

type RuleEvent = Extract<PolicyEvent, { type: "RuleGranted" | "RuleRevoked" }>;

/** Whoever gains one of these roles gains its standing approvals. */
export const standingRolesOf = ({ shared }: State): Set<string> =>
  new Set([...shared.standing.live.values()].flatMap(({ scope }) => scope.role ?? []));

/** A policy in which only this agent may be changed. It shares the rest, so that one grant never copies the fleet. */
function onlyAgent(policy: Policy, agent: string): Policy {
  const holder = policy.agents.get(agent);
  return { ...policy, agents: new Map(holder ? [[agent, holder]] : []), overrides: new Map(), pool: new Map() };
}

/** Gives, for each grant or revoke of one command in turn, the lines that `plan` would mark as widening. */
export function policyWidening(state: State, nowMs: number): (event: RuleEvent) => string[] {
  const edited = new Map<string, Policy>();
  return (event) => {
    const { agent } = event.data;
    const before = edited.get(agent) ?? state.policy;
    const after = onlyAgent(before, agent);
    enact(after, [event]);
    edited.set(agent, after);
    const sides = { before, after, nowMs, standingRoles: standingRolesOf(state) };
    return differenceOf(sides, currentDefinition(after, "agent", agent)).widening;
  };
}
