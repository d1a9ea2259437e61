import { describeDuration, describeRule } from "@gatehouse/policy/describe";
import type { BudgetView, TotalView } from "@gatehouse/protocol/api/budgets";
import { table } from "../output.ts";
import { plural } from "../policy/result.ts";

const CAUSES = {
  restored: "a restore may have lost some of its spends",
  key_replaced: "the agent signer, which keys the hashes of its `by` values, was replaced",
};

const windowOf = ({ definition: { per_ms } }: BudgetView): string =>
  per_ms === undefined ? "task" : describeDuration(per_ms);

const roomOf = ({ next_room }: TotalView): string | undefined => next_room && `${next_room.amount} at ${next_room.at}`;

const whyFull = ({ name, counts_as_full: full }: BudgetView): string[] =>
  full === undefined
    ? []
    : [
        `${name} counts as full, because ${CAUSES[full.cause]}.`,
        `That ends ${full.until ? `at ${full.until}, or ` : ""}with \`gatehouse budgets reset ${name}\`.`,
      ];

export function listBudgets(views: readonly BudgetView[]): string[] {
  if (views.length === 0) return ["The policy has no budgets."];
  const rows = views.map((view) => {
    const { name, used, left, max, definition, totals } = view;
    const by = definition.by && `${definition.by.join(", ")} (the fullest of ${totals})`;
    return [name, used, left, max, windowOf(view), roomOf(view), by];
  });
  return [...table(["NAME", "USED", "LEFT", "MAX", "PER", "ROOM RETURNS", "BY"], rows), ...views.flatMap(whyFull)];
}

function fullestTotals({ totals, fullest }: BudgetView): string[] {
  if (totals === 0) return ["No total holds anything."];
  const nameOf = ({ agent, task, hash }: TotalView) => [agent, task, hash && `hash ${hash}`].filter(Boolean).join(" ");
  const rows = fullest.map((total) => [nameOf(total), total.used, total.left, roomOf(total)]);
  return [
    `It holds ${plural(totals, "total")}. These are the fullest, and --by shows the total of any value:`,
    ...table(["TOTAL", "USED", "LEFT", "ROOM RETURNS"], rows),
  ];
}

/** `isOneTotal`: the view is of the total that was asked for. */
export function describeBudget(view: BudgetView, isOneTotal: boolean): string[] {
  const { name, max, used, left, next_room, empty_at, definition } = view;
  const { action, where, when, after, agent, role, sum, by, past = "deny" } = definition;
  const whose = agent ?? (role === undefined ? "every agent" : `agents with the role ${role}`);
  const amounts = [
    `Used ${used}, left ${left}`,
    ...(next_room ? [`Room returns: ${roomOf(view)}`] : []),
    ...(empty_at === next_room?.at ? [] : [`All of it is back by ${empty_at}`]),
  ];
  return [
    `${name}: at most ${max} ${sum ? `of ${sum}` : max === 1 ? "call" : "calls"} per ${windowOf(view)}${by ? `, for each ${by.join(" and ")}` : ""}`,
    `Counts ${describeRule({ action, where, when })}${after ? ` after ${after.join(" and ")}` : ""}, from ${whose}`,
    `A call past it ${past === "deny" ? "is denied" : "waits for a person"}`,
    ...(by === undefined || isOneTotal ? amounts : fullestTotals(view)),
    ...whyFull(view),
  ];
}
