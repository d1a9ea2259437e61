import type { People } from "@gatehouse/auth/people";
import type { Gate } from "@gatehouse/protocol/api/gates";
import type { GateEvent } from "@gatehouse/protocol/events/gates";
import type { ApprovalRequirement, GateState } from "@gatehouse/protocol/gates";
import type { Person } from "@gatehouse/protocol/people";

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
        state: data.passed ? "approved" : "pending",
        approvers: [...new Set([...gate.approvers, data.approver])],
      };
    case "GateRevised":
      return { ...gate, state: "pending", demand: data.demand, approvers: data.approvers, expires_at: data.expires_at };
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

export const mayAnswer = ({ roles, groups }: Person, demand: ApprovalRequirement): boolean =>
  roles.includes("approver") && (demand.groups.length === 0 || demand.groups.some((group) => groups.includes(group)));

/** Which of `names` may approve today, and whether they are enough. */
export function tally(
  names: readonly string[],
  demand: ApprovalRequirement,
  people: People,
): { approvers: string[]; passed: boolean } {
  const counted = names.flatMap((name) => people.byName.get(name) ?? []).filter((person) => mayAnswer(person, demand));
  const enough = (some: readonly Person[]) => some.length >= demand.approvals;
  return {
    approvers: counted.map((person) => person.name),
    passed:
      enough(counted) && demand.groups.every((group) => enough(counted.filter(({ groups }) => groups.includes(group)))),
  };
}
