import { type BudgetTrial, type WhatIf, whatIf } from "@gatehouse/evidence/review/what-if";
import type { Policy } from "@gatehouse/policy/state";
import { table } from "../output.ts";
import { eachPage } from "./sources.ts";

const SHOWN = 50;

const budgetLines = (budgets: readonly BudgetTrial[]): string[] => [
  ...table(
    ["BUDGET", "MAX", "CALLS", "PAST IT", "HIGHEST TOTAL", "HIGHEST WITHOUT A MAX"],
    budgets.map((each) => [each.budget, each.max, each.calls, each.past, each.highest_total, each.highest_without_max]),
  ),
  ...budgets
    .filter(({ uncountable }) => uncountable > 0)
    .map(({ budget, uncountable }) => `Denied because ${budget} cannot read its sum or by: ${uncountable}.`),
];

/** For `plan --against`: the verdicts that would change among the calls since then, widenings first. */
export async function whatIfAgainst(
  since: string,
  current: Policy,
  proposed: Policy,
): Promise<{ report: WhatIf; lines: string[] }> {
  const comparing = whatIf(current, proposed, Date.now());
  await eachPage("Trying past calls", { kind: "decision", since }, (decisions) => decisions.forEach(comparing.take));
  const report = comparing.finish();
  const { calls, changed, not_replayable, changes, budgets } = report;
  const rows = changes.slice(0, SHOWN).map(({ widens, from, to, calls, agent, action, matched_rule, example }) => {
    return [widens ? "WIDENS" : "narrows", `${from} -> ${to}`, calls, agent, action, matched_rule, example];
  });
  const lines = [
    `Calls since ${since}: ${calls}. With another verdict: ${changed}.`,
    ...(not_replayable > 0 ? [`Unknown, because a rule reads a masked or erased argument: ${not_replayable}.`] : []),
    ...(rows.length > 0 ? table(["CHANGE", "VERDICT", "CALLS", "AGENT", "ACTION", "NEW RULE", "EXAMPLE"], rows) : []),
    ...(changes.length > SHOWN ? [`${changes.length - SHOWN} more groups are in --json.`] : []),
    ...(budgets.length > 0 ? ["", ...budgetLines(budgets)] : []),
  ];
  return { report, lines };
}
