import type { GovernanceEvent } from "@gatehouse/protocol/events";
import type { Restore } from "@gatehouse/protocol/events/deployment";
import { type Accepted, accept } from "../outcome.ts";
import type { State } from "../state.ts";

/** It ends every task and standing approval, and fills every budget. */
export const spendsLost = ({ tasks, totals, standing }: State["shared"]): GovernanceEvent[] =>
  tasks.open.size + totals.size + standing.live.size > 0 ? [{ type: "SpendsLost", data: {} }] : [];

/**
 * Nobody knows what was spent, revoked or signed out after the backup was made. So whatever can be had again by asking
 * is ended, and every agent is frozen until a person has looked at the rest.
 */
export function recordRestore(state: State, restore: Restore, nowMs: number): Accepted {
  const { shared, people } = state;
  const freeze: GovernanceEvent = { type: "AgentFrozen", data: { agent: null } };
  const signOuts = [...people.tokens]
    .filter(([, { kind, expiresAtMs }]) => kind !== "personal" && nowMs < expiresAtMs)
    .map(([hash]): GovernanceEvent => ({ type: "TokenRevoked", data: { hash } }));
  const restored: GovernanceEvent = { type: "DeploymentRestored", data: restore };
  return accept([restored, freeze, ...spendsLost(shared), ...signOuts]);
}
