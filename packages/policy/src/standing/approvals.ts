// The standing approvals that have not ended.
import type { StandingEvent } from "@gatehouse/protocol/events/standing";
import type { StandingScope } from "@gatehouse/protocol/state";
import type { Call } from "../call.ts";
import { matchesFolded } from "../pattern.ts";
import { holdsRole } from "../roles.ts";
import { type CompiledRule, compileRule, matchRule } from "../rules.ts";
import type { Policy } from "../state.ts";

export type StandingApproval = {
  readonly scope: StandingScope;
  readonly proposedAtMs: number;
  readonly expiresAtMs: number;
  readonly maxCalls: number;
  approvers: readonly string[];
  calls: number;
  /** People have been told that it is running out. */
  warned: boolean;
};

/** `revision` is the position of the last event that added or ended one. */
export type Standing = { readonly live: Map<string, StandingApproval>; revision: number };

export const noStanding = (): Standing => ({ live: new Map(), revision: 0 });

export function evolveStanding(standing: Standing, event: StandingEvent & { at: string; position: number }): void {
  const { type, data, at, position } = event;
  if (type === "StandingProposed") {
    const { expires_at, max_calls: maxCalls, ...scope } = data;
    const life = { proposedAtMs: Date.parse(at), expiresAtMs: Date.parse(expires_at) };
    standing.live.set(data.standing, { scope, ...life, maxCalls, approvers: [], calls: 0, warned: false });
    standing.revision = position;
    return;
  }
  const approval = standing.live.get(data.standing);
  if (approval === undefined) return;
  if (type === "StandingApproved") approval.approvers = [...new Set([...approval.approvers, data.approver])];
  else if (type === "StandingWithdrawn")
    approval.approvers = approval.approvers.filter((name) => name !== data.approver);
  else if (type === "StandingRunningOut") approval.warned = true;
  else {
    standing.live.delete(data.standing);
    standing.revision = position;
  }
}

/** Those that could be about some call of the agent, oldest first. */
export const scopesFor = ({ live }: Standing, agent: string): StandingScope[] =>
  [...live.values()].map(({ scope }) => scope).filter((scope) => (scope.agent ?? agent) === agent);

const compiled = new WeakMap<StandingScope, CompiledRule>();

/** It takes a yes: a standing approval lets a call through, so doubt must count against it. */
export function isAbout(policy: Policy, scope: StandingScope, call: Call): boolean {
  const { agent, role, task } = scope;
  if (role === undefined ? agent !== call.agent : !holdsRole(policy, call.agent, role)) return false;
  if (task !== undefined && !call.task?.path.includes(task)) return false;
  const rule = compiled.get(scope) ?? compileRule(new Map(), scope.rule);
  compiled.set(scope, rule);
  return matchesFolded(rule.pattern, call.action.toLowerCase()) && matchRule(rule, call).answer === "yes";
}
