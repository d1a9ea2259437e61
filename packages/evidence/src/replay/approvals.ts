// Follows human gates from the events alone, apart from governance's own code, so that a fault there shows here.
import { digest } from "@gatehouse/protocol/digest";
import type { DecisionEntry, MaskedCall } from "@gatehouse/protocol/entries";
import type { RecordedEvent } from "@gatehouse/protocol/events";
import type { GateEvent } from "@gatehouse/protocol/events/gates";
import type { ApprovalRequirement } from "@gatehouse/protocol/gates";
import type { Person } from "@gatehouse/protocol/people";
import stringify from "safe-stable-stringify";

type Opening = Extract<GateEvent, { type: "GateOpened" }>["data"];

type Gate = Pick<Opening, "agent" | "action" | "call" | "demand" | "expires_at"> & {
  approvedBy: string[];
  /** The digest of the arguments that were escalated. */
  shown?: string;
  /** Set when the approval is spent: those who had approved, and still held the role. */
  spent?: { readonly approvers: readonly Person[]; readonly policyVersion: number };
};

const digestOfArguments = (call: MaskedCall): string => digest(stringify(call.args ?? {}));

function meets(approvers: readonly Person[], { approvals, groups }: ApprovalRequirement): boolean {
  const from = (group: string) => approvers.filter((person) => person.groups.includes(group));
  return [approvers, ...groups.map(from)].every((some) => some.length >= approvals);
}

export function approvalBook() {
  const people = new Map<string, Person>();
  /** Gates that are open, or spent and not yet claimed by a decision. */
  const gates = new Map<string, Gate>();

  function change(gate: Gate, event: RecordedEvent & GateEvent): void {
    const { type, data, at } = event;
    if (type === "GateApproved") gate.approvedBy.push(data.approver);
    else if (type === "GateRevised") {
      gate.approvedBy = gate.approvedBy.filter((name) => data.approvers.includes(name));
      Object.assign(gate, { demand: data.demand, expires_at: data.expires_at });
    } else if (type === "GateUsed" && Date.parse(at) <= Date.parse(gate.expires_at)) {
      const named = [...new Set(data.approvers)].filter((name) => gate.approvedBy.includes(name));
      const approvers = named.flatMap((name) => people.get(name) ?? []).filter((one) => one.roles.includes("approver"));
      gate.spent = { approvers, policyVersion: data.policy_version };
    } else gates.delete(data.gate);
  }

  function event(event: RecordedEvent): void {
    const { type, data } = event;
    if (type === "PersonAdded" || type === "PersonChanged") people.set(data.name, data);
    else if (type === "PersonRemoved") people.delete(data.name);
    else if (type === "GateOpened") gates.set(data.gate, { ...data, approvedBy: [] });
    else if ("gate" in data && type !== "GateRevealed") {
      const gate = gates.get(data.gate);
      if (gate !== undefined && gate.spent === undefined) change(gate, event as RecordedEvent & GateEvent);
    }
  }

  function escalated({ human_gate_id }: DecisionEntry, call: MaskedCall | undefined): void {
    const gate = gates.get(human_gate_id ?? "");
    if (gate !== undefined && call !== undefined) gate.shown ??= digestOfArguments(call);
  }

  /** Uses up the approval that a decision names. Gives what is wrong with that, if anything. */
  function claim(
    entry: DecisionEntry,
    call: MaskedCall | undefined,
    demand: ApprovalRequirement | undefined,
  ): string | undefined {
    const id = entry.human_gate_id ?? "";
    const gate = gates.get(id);
    const answer = entry.gate?.answer;
    if (gate?.spent === undefined || answer?.state !== "used" || answer.id !== id) {
      return `the ledger has no approval of ${id || "a gate"} that was left to use`;
    }
    const sameCall = gate.agent === entry.agent && gate.action === entry.action && gate.call === entry.gate?.call;
    if (!sameCall || (call !== undefined && gate.shown !== undefined && gate.shown !== digestOfArguments(call))) {
      return `${id} was opened for another call`;
    }
    gates.delete(id);
    const { approvers, policyVersion } = gate.spent;
    if (policyVersion !== entry.policy_version) return `${id} was spent under policy version ${policyVersion}`;
    if (!meets(approvers, demand ?? gate.demand)) return `${id} lacked the approvals that the policy demands`;
    const stranger = answer.approvers.find((name) => !approvers.some((person) => person.name === name));
    return stranger === undefined ? undefined : `${stranger} is named as an approver of ${id}, and was none`;
  }

  return { event, escalated, claim, isSpent: (id: string | null) => gates.get(id ?? "")?.spent !== undefined };
}
