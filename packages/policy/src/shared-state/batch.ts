// Reads the shared state for calls in turn. What the earlier ones spent is seen by the later ones, and changes nothing
// until it is an event: governance may have to decide a batch again, and a dry run must leave no trace.
import type { Claim } from "@gatehouse/protocol/governance-requests";
import type { Reading, Spend } from "@gatehouse/protocol/state";
import { type People, tally } from "../approvals.ts";
import { balanceOf, type Totals, totalKey, type Unsaved, ZERO } from "../budgets/totals.ts";
import type { SharedState } from "./state.ts";

export type Batch = ReturnType<typeof openBatch>;

/** What a reading needs of a claim. Its hashes are already keyed. */
export type Asked = Pick<Claim, "task" | "charges" | "standing" | "demand">;

export function openBatch(state: SharedState, people: People) {
  const spends: Spend[] = [];
  const unsaved = new Map<string, Unsaved>();
  const standingCalls = new Map<string, number>();
  const newMarks = new Map<string, string[]>();

  function unsavedOf(budget: string): Unsaved {
    const found = unsaved.get(budget) ?? { amounts: new Map(), newTotals: 0 };
    unsaved.set(budget, found);
    return found;
  }

  function marksOf(task: string | undefined): string[] | undefined {
    const tree = task === undefined ? undefined : state.tasks.open.get(task)?.shared;
    return tree && [...tree.marks.keys(), ...(newMarks.get(tree.id) ?? [])];
  }

  /** It counts only if its approvers could, today, approve this very call. */
  function counts(id: string, { standing, demand }: Asked, nowMs: number): boolean {
    const approval = state.standing.live.get(id);
    return (
      approval !== undefined &&
      standing !== undefined &&
      demand !== undefined &&
      nowMs < approval.expiresAtMs &&
      approval.expiresAtMs - approval.proposedAtMs <= standing.longest_ms &&
      approval.calls + (standingCalls.get(id) ?? 0) < approval.maxCalls &&
      tally(approval.approvers, demand, people).passed
    );
  }

  return {
    spends: spends as readonly Spend[],
    marksOf,

    /** Every budget that the claim charges must exist. `at` is `nowMs` as text. */
    read: (claim: Asked, nowMs: number, at: string): Reading => ({
      position: state.position,
      after_spends: spends.length || undefined,
      at,
      marks: marksOf(claim.task),
      balances: claim.charges?.map((charge) =>
        balanceOf(state.totals.get(charge.budget) as Totals, charge, unsavedOf(charge.budget), nowMs),
      ),
      standing: claim.standing?.about.find((id) => counts(id, claim, nowMs)),
    }),

    add(spend: Spend): void {
      const { charges = [], standing, task, marks } = spend;
      spends.push(spend);
      for (const charge of charges) {
        const [earlier, key] = [unsavedOf(charge.budget), totalKey(charge)];
        if (!earlier.amounts.has(key) && !state.totals.get(charge.budget)?.byKey.has(key)) earlier.newTotals++;
        earlier.amounts.set(key, (earlier.amounts.get(key) ?? ZERO).plus(charge.amount));
      }
      if (standing !== undefined) standingCalls.set(standing, (standingCalls.get(standing) ?? 0) + 1);
      const tree = marks && state.tasks.open.get(task ?? "")?.tree;
      if (marks && tree) newMarks.set(tree, [...(newMarks.get(tree) ?? []), ...marks]);
    },
  };
}
