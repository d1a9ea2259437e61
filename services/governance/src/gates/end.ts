import type { GateEvent } from "@gatehouse/protocol/events/gates";
import { timeIsUp } from "./gate.ts";
import type { Gates } from "./live-gates.ts";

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
