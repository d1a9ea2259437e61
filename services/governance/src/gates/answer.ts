import type { GateEvent } from "@gatehouse/protocol/events/gates";
import { accept, type Outcome, refuse } from "../outcome.ts";
import type { State } from "../state.ts";
import { mayAnswer, stateAt, tally } from "./gate.ts";

export type AnswerGates = {
  readonly answer: "approve" | "reject";
  readonly ids: readonly string[];
  readonly approver: string;
  readonly reason?: string | undefined;
};

/** Answers all of the gates or none. A gate that is approved can still be rejected until it is spent. */
export function answerGates(
  { gates, people }: Pick<State, "gates" | "people">,
  { answer, ids, approver, reason }: AnswerGates,
  nowMs: number,
): Outcome {
  const person = people.byName.get(approver);
  const events: GateEvent[] = [];
  for (const id of new Set(ids)) {
    const gate = gates.open.get(id);
    if (gate === undefined || stateAt(gate, nowMs) === "expired") {
      return refuse("conflict", `${id} has ended, so no gate was answered. See \`gatehouse gates show ${id}\`.`);
    }
    if (person === undefined || !mayAnswer(person, gate.demand)) {
      const from = gate.demand.groups.length > 0 ? ` in the group ${gate.demand.groups.join(" or ")}` : "";
      return refuse("forbidden", `${id} needs an approver${from}, which ${approver} is not.`);
    }
    if (answer === "reject") {
      events.push({ type: "GateRejected", data: { gate: id, approver, reason } });
      continue;
    }
    const { passed } = tally([...new Set([...gate.approvers, approver])], gate.demand, people);
    // A second approval by one person matters only if a change of groups has made the first one enough.
    if (gate.approvers.includes(approver) && !(passed && gate.state === "pending")) {
      return refuse("conflict", `${approver} has already approved ${id}, and one person counts once.`);
    }
    events.push({ type: "GateApproved", data: { gate: id, approver, passed } });
  }
  return accept(events);
}
