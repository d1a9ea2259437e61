// The lines of an explanation that come from the shared state: budgets and standing approvals.
import type { Explanation } from "@gatehouse/protocol/api/policy";
import type { Balance } from "@gatehouse/protocol/state";
import { chargeOf } from "./budgets/charges.ts";
import type { Call } from "./call.ts";
import { describeBudget, describeRule } from "./describe.ts";
import { type Match, no } from "./match.ts";
import { compilePattern, matchesFolded } from "./pattern.ts";
import { holdsRole } from "./roles.ts";
import { patternOf } from "./rules.ts";
import { compareText, matchSelector } from "./selector.ts";
import type { Rehearsal, Stage } from "./shared-state/rehearse.ts";
import { scopesFor } from "./standing/approvals.ts";
import type { Policy } from "./state.ts";

export type Weighed = Explanation["steps"][number]["rules"][number];

export const weighed = (text: string, { answer, why }: Match): Weighed => ({ text, match: answer, why });

const binds = (policy: Policy, call: Call, { role, agent = call.agent }: { role?: string; agent?: string }): boolean =>
  agent === call.agent && (role === undefined || holdsRole(policy, call.agent, role));

export const budgetUse = ({ budgets }: Policy, { reading }: Rehearsal): Explanation["budgets"] =>
  (reading?.balances ?? []).map(({ budget, used, amount, past, retry_after_ms }) => {
    return { budget, used, amount, max: budgets.get(budget)?.written.max ?? 0, past, retry_after_ms };
  });

function describeUse({ used, amount, past }: Balance, max: number): string {
  if (past === "unknown_totals") return "it counts as full, since its totals were lost";
  if (past === "too_many_totals") return "it has no room for another total";
  return `${used} of ${max} is used, and this call's ${amount} ${past ? "does not fit" : "fits"}`;
}

/** The agent's budgets on this action that would give this verdict. A line is a yes where the call does not fit. */
export function weighBudgets(
  policy: Policy,
  call: Call,
  { reading }: Rehearsal,
  gives: "deny" | "escalate",
): Weighed[] {
  return [...policy.budgets.values()]
    .filter(({ pattern, written }) => matchesFolded(pattern, call.action.toLowerCase()) && binds(policy, call, written))
    .sort((a, b) => compareText(a.name, b.name))
    .flatMap((budget): Weighed[] => {
      const { max, past = "deny" } = budget.written;
      const text = `budget ${budget.name}: ${describeBudget(budget.written)}`;
      const match = matchSelector(budget, call);
      if (match.answer === "no") return past === gives ? [weighed(text, match)] : [];
      const charge = chargeOf(budget, call);
      const balance = reading?.balances?.find((each) => each.budget === budget.name);
      const deniesAnyway = "why" in charge || balance?.past === "too_many_totals";
      if ((deniesAnyway ? "deny" : past) !== gives) return [];
      if ("why" in charge) return [{ text, match: "yes", why: charge.why }];
      if (balance === undefined) return [];
      const doubt = match.answer === "maybe" ? `; the call counts because ${match.why}` : "";
      return [{ text, match: balance.past ? "yes" : "no", why: describeUse(balance, max) + doubt }];
    });
}

/** The agent's standing approvals for this action, if the call needs one. */
export function weighStanding({ policy, state }: Stage, call: Call, { claim, reading }: Rehearsal): Weighed[] {
  if (claim?.code === undefined) return [];
  return scopesFor(state.standing, call.agent)
    .filter((scope) => binds(policy, call, scope))
    .filter(({ rule }) => matchesFolded(compilePattern(patternOf(rule)), call.action.toLowerCase()))
    .map(({ standing, rule }) => {
      const text = `standing approval ${standing}: ${describeRule(rule)}`;
      const { calls = 0, maxCalls = 0 } = state.standing.live.get(standing) ?? {};
      const used = `${calls} of its ${maxCalls} calls are used`;
      if (standing === reading?.standing) return { text, match: "yes", why: `it covers the call; ${used}` };
      if (claim.standing === undefined) return weighed(text, no("the catalogue allows none for this call"));
      if (!claim.standing.about.includes(standing))
        return weighed(text, no("its conditions or its task do not take in this call"));
      const { about } = claim.standing;
      if (reading?.standing !== undefined && about.indexOf(reading.standing) < about.indexOf(standing)) {
        return weighed(text, no("an older one is used first"));
      }
      return weighed(
        text,
        no(`it lacks this call's approvers, has run out, or lasts longer than the catalogue allows; ${used}`),
      );
    });
}
