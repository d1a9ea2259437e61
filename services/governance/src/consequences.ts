// What must end together with something else, in the same commit, whichever command ended that.

import type { GovernanceEvent } from "@gatehouse/protocol/events";
import { GATE_ENDING_TYPES } from "@gatehouse/protocol/events/gates";
import type { StandingEnd } from "@gatehouse/protocol/events/standing";
import type { EndCause } from "@gatehouse/protocol/events/tasks";
import type { StandingScope } from "@gatehouse/protocol/state";
import type { State } from "./state.ts";
import { tasksEnded } from "./tasks/deciders.ts";

const CAUSES = new Set([
  "AgentFrozen",
  "AgentRetired",
  "KeyRevoked",
  "TaskEnded",
  "SpendsLost",
  "PersonRemoved",
  "TokenIssued",
  "StandingEnded",
]);

export function withConsequences(state: State, events: readonly GovernanceEvent[]): readonly GovernanceEvent[] {
  if (!events.some(({ type }) => CAUSES.has(type))) return events;
  // Each step sees the events of those before it.
  const steps = [tasksToEnd, gatesToCancel, standingToEnd, standingToWithdraw, gatesToUncover];
  return steps.reduce((all, step) => all.concat(step(state, all)), events);
}

type Of<Type> = Extract<GovernanceEvent, { type: Type }>;

const valuesOf = <Type extends GovernanceEvent["type"], Value>(
  events: readonly GovernanceEvent[],
  type: Type,
  pick: (event: Of<Type>) => Value,
): Set<Value> => new Set(events.filter((event): event is Of<Type> => event.type === type).map(pick));

const isRestore = (events: readonly GovernanceEvent[]): boolean => events.some(({ type }) => type === "SpendsLost");

function tasksToEnd({ shared: { tasks } }: State, events: readonly GovernanceEvent[]): GovernanceEvent[] {
  const keys = valuesOf(events, "KeyRevoked", ({ data }) => data.key);
  const agents = valuesOf(events, "AgentRetired", ({ data }) => data.agent);
  const restored = isRestore(events);
  if (!restored && keys.size + agents.size === 0) return [];
  const ids = [...tasks.open.values()].filter(
    ({ agent, opened }) => restored || agents.has(agent) || keys.has(opened.key),
  );
  const cause: EndCause = restored ? "restored" : "key_revoked";
  return tasksEnded(
    tasks,
    ids.map(({ id }) => id),
    cause,
  );
}

function gatesToCancel({ gates }: State, events: readonly GovernanceEvent[]): GovernanceEvent[] {
  const agents = new Set([
    ...valuesOf(events, "AgentFrozen", ({ data }) => data.agent),
    ...valuesOf(events, "AgentRetired", ({ data }) => data.agent),
  ]);
  const tasks = valuesOf(events, "TaskEnded", ({ data }) => data.task);
  const ended = new Set(
    events.flatMap(({ type, data }) => (GATE_ENDING_TYPES.has(type) && "gate" in data ? data.gate : [])),
  );
  return [...gates.open.values()]
    .filter(({ id, agent, task = "" }) => !ended.has(id) && (agents.has(null) || agents.has(agent) || tasks.has(task)))
    .map(({ id }) => ({ type: "GateCancelled", data: { gate: id } }));
}

function standingToEnd({ shared: { standing } }: State, events: readonly GovernanceEvent[]): GovernanceEvent[] {
  const agents = valuesOf(events, "AgentRetired", ({ data }) => data.agent);
  const tasks = valuesOf(events, "TaskEnded", ({ data }) => data.task);
  const ended = valuesOf(events, "StandingEnded", ({ data }) => data.standing);
  const restored = isRestore(events);
  function causeOf({ agent = "", task = "" }: StandingScope): StandingEnd | undefined {
    if (restored) return "restored";
    return agents.has(agent) ? "agent_retired" : tasks.has(task) ? "task_ended" : undefined;
  }
  return [...standing.live.values()].flatMap(({ scope, calls }): GovernanceEvent[] => {
    const cause = causeOf(scope);
    return cause && !ended.has(scope.standing)
      ? [{ type: "StandingEnded", data: { standing: scope.standing, cause, calls } }]
      : [];
  });
}

/** A token is most often replaced because it leaked, and a later person of a removed one's name must inherit nothing. */
function standingToWithdraw({ shared: { standing } }: State, events: readonly GovernanceEvent[]): GovernanceEvent[] {
  const names = new Set([
    ...valuesOf(events, "PersonRemoved", ({ data }) => data.name),
    ...valuesOf(events, "TokenIssued", ({ data }) => (data.kind === "personal" ? data.person : undefined)),
  ]);
  const ended = valuesOf(events, "StandingEnded", ({ data }) => data.standing);
  return [...standing.live.values()].flatMap(({ scope: { standing }, approvers }) =>
    approvers
      .filter((approver) => names.has(approver) && !ended.has(standing))
      .map((approver): GovernanceEvent => ({ type: "StandingWithdrawn", data: { standing, approver } })),
  );
}

/** A call that was covered, and whose agent has not asked again, goes back to the approvers' inbox. */
function gatesToUncover({ gates }: State, events: readonly GovernanceEvent[]): GovernanceEvent[] {
  const gone = new Set([
    ...valuesOf(events, "StandingEnded", ({ data }) => data.standing),
    ...valuesOf(events, "StandingWithdrawn", ({ data }) => data.standing),
  ]);
  if (gone.size === 0) return [];
  const changed = new Set(events.flatMap(({ data }) => ("gate" in data ? data.gate : [])));
  return [...gates.open.values()]
    .filter(({ id, covered_by = "" }) => gone.has(covered_by) && !changed.has(id))
    .map(({ id, demand, approvers, expires_at }) => ({
      type: "GateRevised",
      data: { gate: id, demand, approvers, expires_at },
    }));
}
