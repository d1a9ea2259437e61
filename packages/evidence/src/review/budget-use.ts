// Each budget's highest total in a period, from the events alone: a spend counts even if its reply was lost.
import { totalKey, usedAt, ZERO } from "@gatehouse/policy/budgets/totals";
import { evolveShared, noSharedState } from "@gatehouse/policy/shared-state/state";
import type { RecordedEvent } from "@gatehouse/protocol/events";
import { type Period, within } from "./period.ts";

export type BudgetUse = {
  budget: string;
  /** The calls that counted on it. */
  calls: number;
  /** The highest that a call of the period brought one of its totals to, and when. */
  highest: string;
  at: string | null;
  /** As they were at that time. Only a call's own approval takes a total past `max`. */
  max: number;
  per_ms: number | null;
  resets: number;
};

export function budgetUse(period: Period) {
  const inPeriod = within(period);
  const untilMs = Date.parse(period.until);
  const state = noSharedState();
  const uses = new Map<string, BudgetUse>();

  function useOf(budget: string): BudgetUse {
    const { max = 0, per_ms = null } = state.totals.get(budget)?.budget ?? {};
    const use = uses.get(budget) ?? { budget, calls: 0, highest: "0", at: null, max, per_ms, resets: 0 };
    uses.set(budget, use);
    return use;
  }

  return {
    event(event: RecordedEvent, timeMs: number): void {
      if (timeMs >= untilMs) return;
      evolveShared(state, event);
      if (!inPeriod(timeMs)) return;
      if (event.type === "BudgetReset") useOf(event.data.budget).resets++;
      if (event.type !== "CallsCounted") return;
      for (const charge of event.data.spends.flatMap(({ charges = [] }) => charges)) {
        const [use, totals] = [useOf(charge.budget), state.totals.get(charge.budget)];
        const used = totals ? usedAt(totals, totals.byKey.get(totalKey(charge)), timeMs) : ZERO;
        use.calls++;
        if (totals === undefined || used.lte(use.highest)) continue;
        const { max, per_ms = null } = totals.budget;
        Object.assign(use, { highest: used.toFixed(), at: event.at, max, per_ms });
      }
    },
    finish(): BudgetUse[] {
      for (const budget of state.totals.keys()) useOf(budget);
      return [...uses.keys()].sort().map(useOf);
    },
  };
}
