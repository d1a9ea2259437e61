import { evolvePeople, noPeople, type People } from "@gatehouse/auth/people";
import { evolveShared, noSharedState, type SharedState } from "@gatehouse/policy/shared-state/state";
import { createPolicy, evolve as evolvePolicy, type Policy } from "@gatehouse/policy/state";
import type { RecordedEvent, RecordedPolicyEvent } from "@gatehouse/protocol/events";
import { GATE_TYPES, type GateEvent } from "@gatehouse/protocol/events/gates";
import { PEOPLE_TYPES, type PeopleEvent } from "@gatehouse/protocol/events/people";
import { evolveObserving, type Observing } from "./agents/observing.ts";
import { evolveGates, type Gates, noGates } from "./gates/live-gates.ts";
import { evolveGrants, type Grants, noGrants } from "./grants/state.ts";

/**
 * Everything that deciders read: the fold of all events. A snapshot stores every field that is made of plain objects,
 * arrays, maps and sets. A function or an instance of a class needs a line in snapshots/encoding.ts.
 */
export type State = {
  readonly policy: Policy;
  readonly grants: Grants;
  readonly people: People;
  readonly gates: Gates;
  readonly shared: SharedState;
  /** By budget and share: when people were last told that it was reached. */
  readonly budgetsReachedAtMs: Map<string, number>;
  readonly observing: Observing;
  /** The highest version of the evaluator that this deployment has adopted. */
  evaluator: number;
};

export const initialState = (): State => ({
  policy: createPolicy(),
  grants: noGrants(),
  people: noPeople(),
  gates: noGates(),
  shared: noSharedState(),
  budgetsReachedAtMs: new Map(),
  observing: new Map(),
  evaluator: 0,
});

export function evolve(state: State, event: RecordedEvent): void {
  evolveShared(state.shared, event);
  evolveObserving(state.observing, event);
  if (event.type === "BudgetReached") {
    state.budgetsReachedAtMs.set(`${event.data.budget} ${event.data.share}`, Date.parse(event.at));
  } else if (event.type === "EvaluatorAdopted") {
    state.evaluator = Math.max(state.evaluator, event.data.evaluator);
  } else if (event.policy !== undefined) {
    evolvePolicy(state.policy, event as RecordedPolicyEvent);
    evolveGrants(state.grants, event as RecordedPolicyEvent);
  } else if (GATE_TYPES.has(event.type)) {
    evolveGates(state.gates, event as GateEvent, event.at);
    if (event.type !== "GateOpened" && event.type !== "GateRevealed") state.gates.revision = event.position;
  } else if (PEOPLE_TYPES.has(event.type)) {
    evolvePeople(state.people, event as PeopleEvent);
  }
}
