// Lets the waiting calls go on that a standing approval covers. It only wakes their agents: the next call decides.
import { compilePattern, matches } from "@gatehouse/policy/pattern";
import { patternOf } from "@gatehouse/policy/rules";
import { openBatch } from "@gatehouse/policy/shared-state/batch";
import { rehearse } from "@gatehouse/policy/shared-state/rehearse";
import { scopesFor } from "@gatehouse/policy/standing/approvals";
import type { Gate } from "@gatehouse/protocol/api/gates";
import type { GateEvent } from "@gatehouse/protocol/events/gates";
import { SYSTEM_ACTOR } from "@gatehouse/protocol/people";
import { Refusal } from "@gatehouse/service/failure";
import { readExactArguments } from "../gates/exact-arguments.ts";
import { stateAt } from "../gates/gate.ts";
import type { Governance } from "../governance.ts";
import { accept } from "../outcome.ts";
import type { State } from "../state.ts";
import { taskRecords } from "../tasks/for-replicas.ts";

export const takesStanding = ({ code }: Gate): boolean => code === "irreversible" || code === "escalate_rule";

/** Spares reading the arguments of gates that no standing approval could be about. */
const mayBeCovered = ({ shared }: State, gate: Gate): boolean =>
  takesStanding(gate) &&
  stateAt(gate, Date.now()) === "pending" &&
  scopesFor(shared.standing, gate.agent).some(({ rule }) => matches(compilePattern(patternOf(rule)), gate.action));

/** The standing approval that would let the gate's call through if its agent asked now. */
async function coverOf(governance: Governance, gate: Gate): Promise<string | undefined> {
  const args = await readExactArguments(governance, gate).catch((error) => {
    // Arguments that were erased, or sealed with another key, are left for a person.
    if (!(error instanceof Refusal)) throw error;
  });
  if (args === undefined) return undefined;
  const [record] = gate.task === undefined ? [] : await taskRecords(governance, [gate.task]);
  const { policy, shared, people } = governance.state;
  const stage = { policy, state: shared, batch: openBatch(shared, people.byName), keyed: governance.keyed };
  const caller = { agent: gate.agent, task: record && { ...record, vars: record.vars } };
  return rehearse(stage, caller, { action: gate.action, args, nowMs: Date.now() }).spend?.standing;
}

export async function coverWaitingCalls(governance: Governance): Promise<void> {
  const { state } = governance;
  const covered: { gate: string; standing: string }[] = [];
  for (const gate of [...state.gates.open.values()].filter((gate) => mayBeCovered(state, gate))) {
    const standing = await coverOf(governance, gate);
    if (standing !== undefined) covered.push({ gate: gate.id, standing });
  }
  if (covered.length === 0) return;
  await governance.execute({ actor: SYSTEM_ACTOR }, ({ gates, shared }) =>
    accept(
      covered
        .filter(({ gate, standing }) => gates.open.get(gate)?.state === "pending" && shared.standing.live.has(standing))
        .map((data): GateEvent => ({ type: "GateCovered", data })),
    ),
  );
  await governance.gatesInForce();
}

/** Beside an approval, a change of people or of the policy can make one count, and another may take an ended one's place. */
const MAY_COVER = new Set(["StandingApproved", "StandingEnded", "StandingWithdrawn", "PersonChanged", "PolicyApplied"]);

/** Gives the step for a loop: it covers waiting calls if something has happened that could cover one. */
export function watchForCover(governance: Governance): () => Promise<void> {
  let [changedAt, coveredAt] = [0, -1];
  governance.history.folded.on("event", ({ type, position }) => {
    if (MAY_COVER.has(type)) changedAt = position;
  });
  return async () => {
    const position = changedAt;
    if (position > coveredAt) await coverWaitingCalls(governance);
    coveredAt = position;
  };
}
