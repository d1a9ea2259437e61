// What a call would count on the budgets that it meets.
import { digest } from "@gatehouse/protocol/digest";
import type { Charge } from "@gatehouse/protocol/state";
import type { Call } from "../call.ts";
import type { Profile } from "../catalogue.ts";
import { holdsRole } from "../roles.ts";
import { compareText, matchSelector } from "../selector.ts";
import type { Policy } from "../state.ts";
import type { CompiledBudget } from "./budget.ts";

/** A call that cannot be counted, with the cause. It names the policy's text, and never a value. */
export type Uncountable = { readonly budget: CompiledBudget; readonly why: string };

/** In the order of their names, so that the order in a file decides nothing. A maybe counts too. */
export function budgetsMet(policy: Policy, { budgets }: Profile, call: Call): CompiledBudget[] {
  return [...(budgets.get(undefined) ?? []), ...(budgets.get(call.agent) ?? [])]
    .filter(({ written: { role } }) => role === undefined || holdsRole(policy, call.agent, role))
    .sort((a, b) => compareText(a.name, b.name))
    .filter((budget) => matchSelector(budget, call).answer !== "no");
}

/** The order 17 and the order "17" are one order. Governance keys this digest before it stores it. */
export const digestOfValues = (values: readonly unknown[]): string => digest(JSON.stringify(values.map(String)));

const SCALARS = ["string", "number", "boolean"];

export function chargeOf(budget: CompiledBudget, call: Call): Charge | Uncountable {
  const { name, sum, byAgent, byTask, byValues } = budget;
  const { value: amount, why } = sum?.read(call) ?? { value: 1 };
  if (typeof amount !== "number" || !Number.isFinite(amount) || amount < 0) {
    const cause = why ?? (typeof amount === "number" && amount < 0 ? "it is negative" : "it is no number");
    return { budget, why: `its amount \`${sum?.source}\` cannot be counted: ${cause}` };
  }
  const charge: Charge = { budget: name, amount: String(amount) };
  if (byTask && call.task !== undefined) charge.task = call.task.tree;
  else if (byTask || byAgent) charge.agent = call.agent;
  if (byValues.length === 0) return charge;

  const values = byValues.map((by) => ({ source: by.source, ...by.read(call) }));
  const unread = values.find(({ value }) => !SCALARS.includes(typeof value));
  if (unread !== undefined) {
    return { budget, why: `\`${unread.source}\` picks no total: ${unread.why ?? "it is no text, number or boolean"}` };
  }
  charge.hash = digestOfValues(values.map(({ value }) => value));
  return charge;
}
