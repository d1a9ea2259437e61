import type { GovernanceEvent } from "@gatehouse/protocol/events";
import type { GateEvent } from "@gatehouse/protocol/events/gates";
import { timeIsUp } from "./gate.ts";
import type { Gates } from "./live-gates.ts";

/** A freeze or a retirement ends the agent's open gates in the same commit. */
export function cancelGates({ open }: Gates, events: readonly GovernanceEvent[]): GateEvent[] {
  const stopped = new Set(
    events.flatMap(({ type, data }) => (type === "AgentFrozen" || type === "AgentRetired" ? [data.agent] : [])),
  );
  if (stopped.size === 0) return [];
  return [...open.values()]
    .filter((gate) => stopped.has(null) || stopped.has(gate.agent))
    .map((gate) => ({ type: "GateCancelled", data: { gate: gate.id } }));
}

export const expireGates = ({ open }: Gates, nowMs: number): GateEvent[] =>
  [...open.values()]
    .filter((gate) => timeIsUp(gate, nowMs))
    .map((gate) => ({ type: "GateExpired", data: { gate: gate.id } }));

/** A removed person's approvals end with them, so that a later person of that name does not inherit them. */
export const withdrawApprovals = ({ open }: Gates, name: string): GateEvent[] =>
  [...open.values()]
    .filter(({ approvers }) => approvers.includes(name))
    .map(({ id, demand, approvers, expires_at }) => ({
      type: "GateRevised",
      data: { gate: id, demand, approvers: approvers.filter((approver) => approver !== name), expires_at },
    }));
