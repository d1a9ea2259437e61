import { maskText } from "@gatehouse/masking/mask-text";
import { mayAnswer, tally } from "@gatehouse/policy/approvals";
import type { Gate } from "@gatehouse/protocol/api/gates";
import type { GateEvent } from "@gatehouse/protocol/events/gates";
import { type Outcome, type Refused, refuse } from "../outcome.ts";
import type { State } from "../state.ts";
import { stateAt } from "./gate.ts";

type Known = Pick<State, "gates" | "people">;
type Asker = { readonly id: string; readonly approver: string };

export type AnswerGates = {
  readonly answer: "approve" | "reject";
  readonly ids: readonly string[];
  readonly approver: string;
  readonly reason?: string | undefined;
};

/** Answers all of the gates or none. A gate that is approved can still be rejected until it is spent. */
export function answerGates(
  { gates, people }: Known,
  { answer, ids, approver, reason }: AnswerGates,
  nowMs: number,
): Outcome {
  const events: GateEvent[] = [];
  for (const id of new Set(ids)) {
    const gate = answerable({ gates, people }, { id, approver }, nowMs, "no gate was answered");
    if ("refused" in gate) return gate;
    if (answer === "reject") {
      events.push({ type: "GateRejected", data: { gate: id, approver } });
      continue;
    }
    const { passed } = tally([...new Set([...gate.approvers, approver])], gate.demand, people.byName);
    // A second approval by one person matters only if a change of groups has made the first one enough.
    if (gate.approvers.includes(approver) && !(passed && (gate.state === "pending" || gate.covered_by))) {
      return refuse("conflict", `${approver} has already approved ${id}, and one person counts once.`);
    }
    events.push({ type: "GateApproved", data: { gate: id, approver, passed } });
  }
  return { events, reason: reason ? { gates: ids, given: { answer, approver, reason: maskText(reason) } } : undefined };
}

/** Whoever may answer a gate may see its exact arguments, and each time is recorded. */
export function revealGate(state: Known, { id, approver }: Asker, nowMs: number): Outcome<{ gate: Gate }> {
  const gate = answerable(state, { id, approver }, nowMs, "its exact arguments are gone");
  return "refused" in gate ? gate : { gate, events: [{ type: "GateRevealed", data: { gate: id, approver } }] };
}

function answerable({ gates, people }: Known, { id, approver }: Asker, nowMs: number, ifEnded: string): Gate | Refused {
  const gate = gates.open.get(id);
  if (gate === undefined || stateAt(gate, nowMs) === "expired") {
    return refuse("conflict", `${id} has ended, so ${ifEnded}. See \`gatehouse gates show ${id}\`.`);
  }
  const person = people.byName.get(approver);
  if (person === undefined || !mayAnswer(person, gate.demand)) {
    const { groups, owner } = gate.demand;
    const who = [
      ...(groups.length > 0 ? [`in the group ${groups.join(" or ")}`] : []),
      ...(owner ? [`named ${owner}`] : []),
    ];
    const from = who.length > 0 ? ` ${who.join(" or ")}` : "";
    return refuse("forbidden", `${id} needs an approver${from}, which ${approver} is not.`);
  }
  return gate;
}
