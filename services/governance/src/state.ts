import { evolvePeople, noPeople, type People } from "@gatehouse/auth/people";
import { createPolicy, evolve as evolvePolicy, type Policy } from "@gatehouse/policy/state";
import type { RecordedEvent, RecordedPolicyEvent } from "@gatehouse/protocol/events";
import { GATE_TYPES, type GateEvent } from "@gatehouse/protocol/events/gates";
import { PEOPLE_TYPES, type PeopleEvent } from "@gatehouse/protocol/events/people";
import { evolveGates, type Gates, noGates } from "./gates/live-gates.ts";
import { evolveGrants, type Grants, noGrants } from "./grants/state.ts";

/** Everything that deciders read: the fold of all events. */
export type State = {
  readonly policy: Policy;
  readonly grants: Grants;
  readonly people: People;
  readonly gates: Gates;
};

export const initialState = (): State => ({
  policy: createPolicy(),
  grants: noGrants(),
  people: noPeople(),
  gates: noGates(),
});

export function evolve(state: State, event: RecordedEvent): void {
  if (event.policy !== undefined) {
    evolvePolicy(state.policy, event as RecordedPolicyEvent);
    evolveGrants(state.grants, event as RecordedPolicyEvent);
  } else if (GATE_TYPES.has(event.type)) {
    evolveGates(state.gates, event as GateEvent, event.at);
    if (event.type !== "GateOpened" && event.type !== "GateRevealed") state.gates.revision = event.position;
  } else if (PEOPLE_TYPES.has(event.type)) {
    evolvePeople(state.people, event as PeopleEvent);
  }
}
