// Steps 4 to 7 of the decision order, which depend on the shared state. Governance follows this to know what to spend
// and whether to open a human gate, and `decide` follows it to word the verdict, so the two cannot disagree.
import type { ApprovalRequirement, GateCode } from "@gatehouse/protocol/gates";
import type { Claim } from "@gatehouse/protocol/governance-requests";
import type { Budget } from "@gatehouse/protocol/policy";
import type { Balance, Reading, Spend } from "@gatehouse/protocol/state";
import { tighten, withOwner } from "../approvals.ts";

type Asking = {
  readonly code: GateCode;
  readonly demand: ApprovalRequirement;
  /** With `over_budget`. */
  readonly balance?: Balance | undefined;
};

export type Step =
  /** The rules have denied it already. */
  | { readonly kind: "denied" }
  | { readonly kind: "over_budget"; readonly balance: Balance }
  /** A person must answer, unless something else does: a standing approval, or the person at the terminal. */
  | ({ readonly kind: "person" | "standing" | "terminal" } & Asking)
  | { readonly kind: "allowed" };

/** The one that takes longest to make room, since the call must wait for all. */
const slowest = (balances: readonly Balance[]): Balance | undefined =>
  balances.toSorted((a, b) => (b.retry_after_ms ?? Number.MAX_VALUE) - (a.retry_after_ms ?? Number.MAX_VALUE))[0];

export function nextStep(claim: Claim, reading: Reading, budgetOf: (name: string) => Budget): Step {
  if (claim.denied) return { kind: "denied" };
  const past = reading.balances?.filter((balance) => balance.past !== undefined) ?? [];
  const denies = (balance: Balance) =>
    budgetOf(balance.budget).past !== "escalate" || balance.past === "too_many_totals";
  if (past.some(denies)) return { kind: "over_budget", balance: slowest(past.filter(denies)) as Balance };

  const { code, owner } = claim;
  const balance = slowest(past);
  if (claim.demand === undefined || (code === undefined && balance === undefined)) return { kind: "allowed" };
  if (code === undefined || balance !== undefined) {
    const demand = withOwner(
      tighten(
        claim.demand,
        past.map(({ budget }) => budgetOf(budget)),
      ),
      owner,
    );
    return code === "review_rule"
      ? { kind: "person", code, demand }
      : { kind: "person", code: "over_budget", demand, balance };
  }
  const { demand } = claim;
  if (code === "review_rule") return { kind: "person", code, demand };
  if (reading.standing !== undefined) return { kind: "standing", code, demand };
  return { kind: claim.terminal && !claim.observed ? "terminal" : "person", code, demand };
}

/** What the call changes. `approved`: it spends its own human gate. Undefined if it changes nothing. */
export function spendOf(claim: Claim, reading: Reading, { kind }: Step, approved: boolean): Spend | undefined {
  const allowed = approved || kind === "allowed" || kind === "standing" || kind === "terminal";
  // An observed agent's tool runs all the same, so what it reads is read.
  if (!allowed && !claim.observed) return undefined;
  const spend: Spend = {};
  if (allowed && reading.balances?.length)
    spend.charges = reading.balances.map(({ budget, amount, agent, task, hash }) => ({
      budget,
      amount,
      agent,
      task,
      hash,
    }));
  if (kind === "standing" && !approved) spend.standing = reading.standing;
  const marks = claim.marks?.filter((mark) => !reading.marks?.includes(mark));
  if (marks?.length) Object.assign(spend, { task: claim.task, marks, action: claim.action });
  return spend.charges || spend.standing || spend.marks ? spend : undefined;
}
