// Which budgets people are told of: at four fifths of `max`, and at the limit.
import type { GovernanceEvent } from "@gatehouse/protocol/events";
import type { Balance } from "@gatehouse/protocol/state";
import type { State } from "../state.ts";

const NEARLY_FULL = 0.8;
/** A total that stays at its limit, or many totals of one budget, are told of once in a sixtieth of its window, or in this. */
const LEAST_GAP_MS = 60_000;

export function budgetNotices({ policy, budgetsReachedAtMs }: State, nowMs: number) {
  const events: GovernanceEvent[] = [];
  const told = new Set<string>();

  function tell({ budget, agent, task, hash }: Balance, share: number, used: number): void {
    const { max = 0, per_ms = 0 } = policy.budgets.get(budget)?.written ?? {};
    const key = `${budget} ${share}`;
    if (told.has(key) || nowMs - (budgetsReachedAtMs.get(key) ?? -Infinity) < Math.max(LEAST_GAP_MS, per_ms / 60))
      return;
    told.add(key);
    events.push({ type: "BudgetReached", data: { budget, agent, task, hash, share, used: String(used), max } });
  }

  return {
    events,
    /** The figures here only choose when to tell, so they need not be exact. */
    note(balances: readonly Balance[] = [], spent: boolean): void {
      for (const balance of balances) {
        const max = policy.budgets.get(balance.budget)?.written.max ?? 0;
        const before = Number(balance.used);
        const after = spent ? Number((before + Number(balance.amount)).toPrecision(15)) : before;
        // A budget of one call for each order is full after each call, which is no news. A call that it stops is.
        const filled = after >= max && before < max && (before > 0 || (balance.hash ?? balance.task) === undefined);
        // A call that is larger than the whole budget says nothing of the total, and would mute the notice that does.
        const stopped = balance.past !== undefined && (Number(balance.amount) <= max || after >= max);
        if (stopped || filled) tell(balance, 1, after);
        else if (before < NEARLY_FULL * max && after >= NEARLY_FULL * max && after < max)
          tell(balance, NEARLY_FULL, after);
      }
    },
  };
}
