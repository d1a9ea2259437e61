import type { Plan, PlanRequest } from "@gatehouse/protocol/api/policy";
import type { Widenings } from "@gatehouse/protocol/events";
import type { Change } from "@gatehouse/protocol/policy";
import { currentDefinition, KINDS, namesOf } from "../definitions.ts";
import { type Policy, withChanges } from "../state.ts";
import { editsBetween } from "./edits.ts";
import { lostGates } from "./lost-gates.ts";
import { problemsBetween, problemsWithin } from "./problems.ts";
import { warningsAboutPrograms } from "./programs.ts";
import { atOnce, flatMapInSteps, type Steps } from "./steps.ts";
import { undoneOverrides } from "./undoes.ts";
import { warningsAbout } from "./warnings.ts";
import { differenceOf } from "./widening.ts";

export type Planned = {
  readonly plan: Plan;
  readonly changes: Change[];
  /** Of every change, however few the plan spells out. */
  readonly widens: Widenings;
  /** The roles that had a standing approval when the plan was made. */
  readonly standingRoles: ReadonlySet<string>;
};

/** The definitions that differ from the policy's, and with `prune` the removal of all that they do not name. */
export function* changesFor(policy: Policy, { definitions, prune }: PlanRequest): Steps<Change[]> {
  const pool = new Map(policy.pool);
  const differing = yield* flatMapInSteps(definitions, (change) => {
    const { kind, name, definition } = change;
    const old = currentDefinition(policy, kind, name).definition;
    const differs =
      old === null || definition === null ? old !== definition : editsBetween(old, change, pool).length > 0;
    return differs ? [change] : [];
  });
  if (!prune) return differing;
  const named = new Set(definitions.map(({ kind, name }) => `${kind} ${name}`));
  const unnamed = KINDS.flatMap((kind) => namesOf(policy, kind).map((name) => ({ kind, name, definition: null })));
  return [...differing, ...unnamed.filter(({ kind, name }) => !named.has(`${kind} ${name}`))];
}

/** What applying the request would do, and the changes that would do it. */
export const makePlan = (
  before: Policy,
  request: PlanRequest,
  nowMs: number,
  standingRoles?: ReadonlySet<string>,
): Planned => atOnce(planInSteps(before, request, nowMs, standingRoles));

/** `before` must not change between the steps. */
export function* planInSteps(
  before: Policy,
  request: PlanRequest,
  nowMs: number,
  standingRoles: ReadonlySet<string> = new Set(),
): Steps<Planned> {
  const changes = yield* changesFor(before, request);
  const after = withChanges(before, changes);
  yield;
  const plan: Plan = {
    policy_version: before.version,
    problems: [...problemsWithin(request.definitions, after.pool), ...problemsBetween(after, changes, nowMs)],
    warnings: [],
    counts: { add: 0, change: 0, remove: 0, widening: 0 },
    changes: [],
    lost_gates: [],
    undoes: [],
  };
  const widens: Widenings = {};
  if (plan.problems.length > 0) return { plan, changes: [], widens, standingRoles };

  const sides = { before, after, nowMs, standingRoles };
  for (const change of changes) {
    yield;
    const difference = differenceOf(sides, change);
    plan.counts[difference.effect]++;
    if (difference.widening.length > 0) {
      plan.counts.widening++;
      widens[`${change.kind} ${change.name}`] = difference.widening;
    }
    if (plan.changes.length < (request.detail ?? Infinity)) plan.changes.push(difference);
  }
  plan.warnings = [
    ...(yield* warningsAbout(after, request.definitions, nowMs)),
    ...warningsAboutPrograms(before, after, changes),
  ];
  plan.lost_gates = yield* lostGates(sides, changes);
  plan.undoes = undoneOverrides(before, after, nowMs);
  return { plan, changes, widens, standingRoles };
}
