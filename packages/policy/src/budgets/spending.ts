// What a whole call counts on its budgets, which for a line of shell is what its parts count.
import type { Charge } from "@gatehouse/protocol/state";
import Big from "big.js";
import type { Call } from "../call.ts";
import type { Profile } from "../catalogue.ts";
import { compareText } from "../selector.ts";
import type { Policy } from "../state.ts";
import type { CompiledBudget } from "./budget.ts";
import { budgetsMet, chargeOf, type Uncountable } from "./charges.ts";
import { totalKey } from "./totals.ts";

export type Spending = {
  readonly budgets: readonly CompiledBudget[];
  readonly charges: readonly (Charge | Uncountable)[];
};

type Counted = { readonly call: Call; readonly profile: Profile };

export const NO_SPENDING: Spending = { budgets: [], charges: [] };

/**
 * A budget that meets the call as it was sent, and has no `where`, counts it once: a limit on calls to `*` is not spent
 * faster by a long line. Any other counts each part that it meets.
 */
export function spendingOf(policy: Policy, whole: Counted, parts?: readonly Counted[]): Spending {
  if (parts === undefined && whole.profile.budgets.size === 0) return NO_SPENDING;
  const met = ({ profile, call }: Counted) => budgetsMet(policy, profile, call).map((budget) => ({ budget, call }));
  const once = met(whole).filter(({ budget }) => parts === undefined || budget.written.where === undefined);
  const each = (parts ?? [])
    .flatMap((part) => (part.call.part?.mentioned ? [] : met(part)))
    .filter(({ budget }) => !once.some((other) => other.budget === budget));
  whole.call.missedMark ||= parts?.some(({ call }) => call.missedMark) ?? false;

  const all = [...once, ...each].sort((a, b) => compareText(a.budget.name, b.budget.name));
  const charges = new Map<unknown, Charge | Uncountable>();
  for (const { budget, call } of all) {
    const charge = chargeOf(budget, call);
    const key = "why" in charge ? budget : `${budget.name} ${totalKey(charge)}`;
    const earlier = charges.get(key);
    const adds = earlier !== undefined && "amount" in earlier && "amount" in charge;
    charges.set(key, adds ? { ...charge, amount: new Big(earlier.amount).plus(charge.amount).toString() } : charge);
  }
  return { budgets: [...new Set(all.map(({ budget }) => budget))], charges: [...charges.values()] };
}
