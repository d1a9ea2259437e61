// A call that cannot be recomputed is still wrong if no value of what is hidden could have let it run.
import { tighten, withOwner } from "@gatehouse/policy/approvals";
import { chargeOf } from "@gatehouse/policy/budgets/charges";
import { type Classification, classificationOf, type Profile, profileOf } from "@gatehouse/policy/catalogue";
import { isUnenforced } from "@gatehouse/policy/conclude";
import { callerOf } from "@gatehouse/policy/decide";
import { grantable } from "@gatehouse/policy/grantable";
import { maybe, no, YES } from "@gatehouse/policy/match";
import { holdsRole, rulesFor } from "@gatehouse/policy/roles";
import { detailsOf } from "@gatehouse/policy/rules";
import { PART_ACTIONS } from "@gatehouse/policy/shell-parts/parts";
import { isObserved } from "@gatehouse/policy/state";
import { onlyRulesFor } from "@gatehouse/policy/tasks/only";
import type { DecisionEntry } from "@gatehouse/protocol/entries";
import type { List } from "@gatehouse/protocol/policy";
import { letsRun } from "./decision.ts";
import { mismatched, type Obstacle, type Recomputed, type Terms } from "./outcome.ts";
import { type PartialView, partialView } from "./partial-view.ts";
import type { Case } from "./recorded-call.ts";

export function blocked(theCase: Case, obstacle: Obstacle): Recomputed {
  const terms = letsRun(theCase.recorded.entry) ? termsOf(theCase, partialView(theCase, obstacle)) : [];
  return typeof terms === "string"
    ? mismatched(`no arguments could have let it run: ${terms}`)
    : { state: "not_replayable", obstacle, terms };
}

/** The terms on which the call could have run, or why there are none. */
function termsOf(theCase: Case, view: PartialView): Terms[] | string {
  const { recorded, policy, task } = theCase;
  const { entry, timeMs } = recorded;
  const [agent, action] = [entry.agent ?? "", entry.action ?? ""];
  const profile = profileOf(policy.catalogue, action);
  if (entry.payload === null || callerOf(policy, entry.key).revoked) return "it was refused unread";
  if (!profile || !grantable(policy, agent, action, timeMs)) return "its agent could not use this action";
  if (task && timeMs >= task.expiresAtMs) return "its task had expired";
  const holder = policy.agents.get(agent);
  const rules = (list: List) => rulesFor(policy, holder, list, profile.folded);
  const ban = rules("deny").find(view.surelyApplies);
  if (ban !== undefined) return `deny:${ban.pattern.text} applies`;
  if (task?.only.some((only) => !onlyRulesFor(only, profile.folded).some(view.couldBeYes)))
    return "it is outside its task";

  const [gates, reviews] = [rules("escalate").filter(view.surelyApplies), rules("review").filter(view.surelyApplies)];
  if (entry.enforced === false) {
    if (!isObserved(holder, timeMs) || !isUnenforced(entry) || entry.terminal) return "its verdict had to be enforced";
  } else {
    if (![...rules("allow"), ...rules("escalate")].some(view.couldBeYes)) return "no grant takes it";
    if (reviews.length > 0 && entry.code !== "approved") return "a review rule applies";
    if (gates.length > 0 && entry.code === "granted") return "an escalate rule applies";
    const why = unpaidBudget(theCase, profile, view);
    if (why !== undefined) return why;
  }

  const classifications = mildestClassifications(profile, view);
  // What needed a person may have been a file or an address of the line, whose own entries then set the terms.
  for (const other of view.byParts && entry.code !== "granted"
    ? PART_ACTIONS.filter((part) => part !== profile.folded)
    : []) {
    classifications.push(...mildestClassifications(profileOf(policy.catalogue, other) as Profile, ANY_ARGUMENTS));
  }
  const terms = classifications.flatMap((classification): Terms[] => {
    const demand = withOwner(tighten(classification.demand, [...gates, ...reviews].map(detailsOf)), holder?.owner);
    const marks = task ? classification.marks : [];
    const setsMarks = entry.state !== undefined || marks.every((mark) => entry.marks?.includes(mark));
    return setsMarks && fits(entry, { ...classification, demand })
      ? [{ demand, standingMs: classification.standingMs, marks }]
      : [];
  });
  return terms.length > 0 ? terms : "the catalogue asks more of it";
}

const ANY_ARGUMENTS: Pick<PartialView, "surelyApplies" | "couldBeYes"> = {
  surelyApplies: ({ conditions }) => conditions.length === 0,
  couldBeYes: () => true,
};

/** Each further entry that applies only makes a call stricter, so at most one of the uncertain ones is taken to. */
function mildestClassifications({ entries }: Profile, view: typeof ANY_ARGUMENTS): Classification[] {
  const [applies, couldBeYes] = [entries.map(view.surelyApplies), entries.map(view.couldBeYes)];
  const certain = entries.map((_, at) => (!applies[at] ? no("") : couldBeYes[at] ? YES : maybe("")));
  const readings = entries.flatMap((_, at) => (couldBeYes[at] && !applies[at] ? [certain.with(at, YES)] : []));
  return [certain, ...readings].map((matches) => classificationOf(entries, matches));
}

function fits(entry: DecisionEntry, { tier, reversible, standingMs, terminal, demand }: Classification): boolean {
  const { verdict, code, state } = entry;
  if (entry.tier < tier || (entry.reversible && !reversible)) return false;
  if (entry.enforced === false) return true;
  if (entry.terminal) {
    const anyones = demand.approvals === 1 && demand.groups.length === 0 && demand.owner === undefined;
    return verdict === "ESCALATE" && terminal && anyones && entry.at_terminal === true && state !== undefined;
  }
  if (code === "standing_approval") return standingMs > 0 && entry.standing_approval === (state?.standing ?? null);
  if (entry.standing_approval !== undefined) return false;
  return code === "approved" ? entry.gate?.answer.state === "used" : code === "granted" && entry.reversible;
}

function unpaidBudget({ recorded: { entry }, policy, task }: Case, { budgets }: Profile, view: PartialView) {
  const [agent, balances] = [entry.agent ?? "", entry.state?.balances ?? []];
  for (const budget of [...(budgets.get(undefined) ?? []), ...(budgets.get(agent) ?? [])]) {
    const { name, written, byAgent, byTask, byValues, sum } = budget;
    if ((written.role !== undefined && !holdsRole(policy, agent, written.role)) || !view.surelyApplies(budget))
      continue;
    const paid = balances.find((balance) => balance.budget === name);
    if (paid === undefined) return `it counts on the budget ${name}`;
    const due = sum === undefined ? { amount: "1" } : view.known((call) => chargeOf({ ...budget, byValues: [] }, call));
    const countsParts = view.byParts && written.where !== undefined;
    if (due !== undefined && !countsParts && !("amount" in due && due.amount === paid.amount))
      return `it owes ${name} another amount`;
    const tree = byTask ? task?.tree : undefined;
    const isItsTotal = paid.task === tree && paid.agent === (!tree && (byTask || byAgent) ? agent : undefined);
    if ((task !== null && !isItsTotal) || byValues.length > 0 !== (paid.hash !== undefined))
      return `it counts on another total of ${name}`;
  }
  const mayPass = (budget: string, cause: string) =>
    entry.code === "approved" && cause !== "too_many_totals" && policy.budgets.get(budget)?.written.past === "escalate";
  const passed = balances.find(({ budget, past }) => past !== undefined && !mayPass(budget, past));
  return passed && `it passed the budget ${passed.budget}`;
}
