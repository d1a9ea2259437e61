// What verdicts depend on beside the policy, and all replicas share: the fold of the events about tasks, budgets and
// standing approvals. Governance keeps it, and a replay or a dry run builds its own.
import type { RecordedEvent } from "@gatehouse/protocol/events";
import { STANDING_TYPES, type StandingEvent } from "@gatehouse/protocol/events/standing";
import type { Change } from "@gatehouse/protocol/policy";
import type { Spend } from "@gatehouse/protocol/state";
import { basisOf } from "../budgets/budget.ts";
import { addCharge, forgetTask, noTotals, redefine, sweep, type Totals } from "../budgets/totals.ts";
import { evolveStanding, noStanding, type Standing } from "../standing/approvals.ts";
import { endTask, forgetOldNames, noTasks, openTask, type Tasks } from "../tasks/trees.ts";

export type SharedState = {
  /** Of the last event that was folded. */
  position: number;
  readonly tasks: Tasks;
  /** By the budget's name. */
  readonly totals: Map<string, Totals>;
  readonly standing: Standing;
};

export const noSharedState = (): SharedState => ({
  position: 0,
  tasks: noTasks(),
  totals: new Map(),
  standing: noStanding(),
});

export function defineBudgets({ totals }: SharedState, changes: readonly Change[], atMs: number): void {
  for (const { kind, name, definition } of changes) {
    if (kind !== "budget") continue;
    const kept = totals.get(name);
    if (definition === null) totals.delete(name);
    else if (kept !== undefined && basisOf(kept.budget) === basisOf(definition)) redefine(kept, definition, atMs);
    else totals.set(name, noTotals(definition));
  }
}

function count(state: SharedState, spends: readonly Spend[], at: string): void {
  const atMs = Date.parse(at);
  const charged = new Set<Totals>();
  spends.forEach(({ charges = [], standing, task, marks = [], action = "" }, index) => {
    for (const charge of charges) {
      const totals = state.totals.get(charge.budget);
      if (totals === undefined) continue;
      addCharge(totals, charge, atMs);
      charged.add(totals);
    }
    const approval = standing === undefined ? undefined : state.standing.live.get(standing);
    if (approval !== undefined) approval.calls++;
    for (const mark of marks) {
      const source = { task: task ?? "", action, at, spend: `${state.position}.${index}` };
      state.tasks.open.get(source.task)?.shared.marks.set(mark, source);
    }
  });
  for (const totals of charged) sweep(totals, atMs);
}

function forgetTrees(state: SharedState, trees: readonly string[]): void {
  for (const tree of trees) for (const totals of state.totals.values()) forgetTask(totals, tree);
}

type Placed = Pick<RecordedEvent, "position" | "at">;

export function evolveShared(state: SharedState, event: RecordedEvent): void {
  const { type, data, at } = event;
  state.position = event.position;
  if (type === "CallsCounted") count(state, data.spends, at);
  else if (type === "PolicyApplied") defineBudgets(state, data.changes, Date.parse(at));
  else if (type === "TaskOpened") forgetTrees(state, openTask(state.tasks, data, at));
  else if (type === "TaskEnded") {
    forgetTrees(state, endTask(state.tasks, data.task, data.cause, Date.parse(at)));
    forgetTrees(state, forgetOldNames(state.tasks, Date.parse(at)));
  } else if (type === "BudgetReset") {
    const totals = state.totals.get(data.budget);
    if (totals !== undefined) state.totals.set(data.budget, noTotals(totals.budget));
  } else if (type === "SpendsLost") {
    for (const totals of state.totals.values()) totals.lostAtMs = Date.parse(at);
  } else if (STANDING_TYPES.has(type)) evolveStanding(state.standing, event as StandingEvent & Placed);
}
