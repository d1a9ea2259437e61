import type { Gate } from "@gatehouse/protocol/api/gates";
import type { GateEvent } from "@gatehouse/protocol/events/gates";
import type { GateState } from "@gatehouse/protocol/gates";

export function evolveGate(gate: Gate | undefined, { type, data }: GateEvent, at: string): Gate {
  if (type === "GateOpened") {
    const { gate: id, ...call } = data;
    return { id, state: "pending", ...call, approvers: [], opened_at: at };
  }
  if (gate === undefined) throw new Error(`${type} names ${data.gate}, which is not open`);
  switch (type) {
    case "GateApproved":
      return {
        ...gate,
        state: data.passed || gate.covered_by !== undefined ? "approved" : "pending",
        covered_by: data.passed ? undefined : gate.covered_by,
        approvers: [...new Set([...gate.approvers, data.approver])],
      };
    case "GateCovered":
      return { ...gate, state: "approved", covered_by: data.standing };
    case "GateRevised":
      return {
        ...gate,
        ...(data.why && { budget: undefined, ...data.why }),
        state: "pending",
        covered_by: undefined,
        demand: data.demand,
        approvers: data.approvers,
        expires_at: data.expires_at,
      };
    case "GateRejected":
      return { ...gate, state: "rejected", rejected_by: data.approver, rejection: data.reason, ended_at: at };
    case "GateRevealed":
      return { ...gate, revealed_to: [...new Set([...(gate.revealed_to ?? []), data.approver])] };
    case "GateUsed":
      return { ...gate, state: "used", approvers: data.approvers, ended_at: at };
    case "GateExpired":
      return { ...gate, state: "expired", ended_at: at };
    case "GateCancelled":
      return { ...gate, state: "cancelled", ended_at: at };
  }
}

export const isOpen = ({ state }: Gate): boolean => state === "pending" || state === "approved";

export const timeIsUp = (gate: Gate, nowMs: number): boolean => nowMs >= Date.parse(gate.expires_at);

/** A gate is expired from the moment that its time is up, before the event says so. */
export const stateAt = (gate: Gate, nowMs: number): GateState =>
  isOpen(gate) && timeIsUp(gate, nowMs) ? "expired" : gate.state;

/** An approval belongs to one call in one task. */
export const gateKey = ({ call, task }: { call?: string | undefined; task?: string | undefined }): string =>
  task === undefined ? `${call}` : `${call} ${task}`;
