// Runs past calls through two policies, in their order and their tasks, and groups the verdicts that differ.
import type { Policy } from "@gatehouse/policy/state";
import type { Found } from "@gatehouse/protocol/api/audit";
import type { Code, Verdict } from "@gatehouse/protocol/wire";
import { forPastCalls, type PastCall, rerun, withoutBounds } from "./rerun.ts";

const FREEDOM: Record<Verdict, number> = { DENY: 0, ESCALATE: 1, ALLOW: 2 };

/** The call itself or its task was at fault, so every policy denies it. */
const DENIED_ANYWAY: readonly Code[] = ["invalid_request", "task_ended", "outside_task"];

export type VerdictChange = {
  agent: string;
  action: string;
  from: Verdict;
  to: Verdict;
  widens: boolean;
  /** The proposed policy's rule. */
  matched_rule: string;
  calls: number;
  example: string;
};

export type BudgetTrial = {
  budget: string;
  max: number;
  /** The calls that it would have been asked about, and those of them that would not have fitted. */
  calls: number;
  past: number;
  /** The calls that it would have denied because their `sum` or `by` cannot be read. */
  uncountable: number;
  highest_total: number;
  /** Its highest total if no budget had stopped a call. A `max` of this much would have stopped none. */
  highest_without_max: number;
};

/** `not_replayable` counts the calls where either policy read an argument or a var that is masked or erased. */
export type WhatIf = {
  calls: number;
  changed: number;
  not_replayable: number;
  changes: VerdictChange[];
  budgets: BudgetTrial[];
};

/** Each policy starts with nothing spent. Calls must come oldest first. */
export function whatIf(current: Policy, proposed: Policy, nowMs: number) {
  const policy = forPastCalls(proposed, nowMs);
  const [before, after] = [rerun(forPastCalls(current, nowMs)), rerun(policy)];
  const unbounded = policy.budgets.size > 0 ? rerun(withoutBounds(policy)) : undefined;
  const groups = new Map<string, VerdictChange>();
  const totals = { calls: 0, changed: 0, not_replayable: 0 };
  const counts = new Map(
    [...policy.budgets.keys()].sort().map((name) => [name, { calls: 0, past: 0, uncountable: 0 }]),
  );

  function count(budget: string, what: "past" | "uncountable" | undefined): void {
    const counted = counts.get(budget);
    if (counted === undefined) return;
    counted.calls++;
    if (what !== undefined) counted[what]++;
  }

  function take(found: Found): void {
    if (found.kind !== "decision" || found.agent === null || found.action === null) return;
    const call = found as PastCall;
    const { agent, action } = call;
    totals.calls++;
    if (DENIED_ANYWAY.includes(call.code)) return;
    const [old, next] = [before.take(call), after.take(call)];
    unbounded?.take(call);
    if (old.blind || next.blind) {
      totals.not_replayable++;
      return;
    }
    const [{ verdict: from }, { verdict: to, matched_rule, budget }] = [old.judged, next.judged];
    if (!next.repeated) {
      for (const balance of next.balances) count(balance.budget, balance.past && "past");
      if (budget !== undefined && next.balances.length === 0) count(budget, "uncountable");
    }
    if (from === to) return;
    totals.changed++;
    const key = [agent, action, from, to, matched_rule].join(" ");
    const widens = FREEDOM[to] > FREEDOM[from];
    const group = groups.get(key) ?? { agent, action, from, to, widens, matched_rule, calls: 0, example: "" };
    group.example ||= found.audit_ref;
    group.calls++;
    groups.set(key, group);
  }

  const finish = (): WhatIf => ({
    ...totals,
    changes: [...groups.values()].sort((a, b) => Number(b.widens) - Number(a.widens) || b.calls - a.calls),
    budgets: [...counts].map(([budget, counted]) => ({
      budget,
      max: policy.budgets.get(budget)?.written.max ?? 0,
      ...counted,
      highest_total: after.highest.get(budget) ?? 0,
      highest_without_max: unbounded?.highest.get(budget) ?? 0,
    })),
  });
  return { take, finish };
}
