import { digestOfValues } from "@gatehouse/policy/budgets/charges";
import { liveSlices, type Totals, totalKey, unknownUntilMs, usedAt, ZERO } from "@gatehouse/policy/budgets/totals";
import type { BudgetView, ShowBudget, TotalView } from "@gatehouse/protocol/api/budgets";
import type { Charge } from "@gatehouse/protocol/state";
import { Refusal } from "@gatehouse/service/failure";
import type { Governance } from "../governance.ts";

type Source = Pick<Governance, "state" | "keyed">;
type Amount = ReturnType<typeof usedAt>;

const LISTED_TOTALS = 10;

const timeOf = (ms: number): string => new Date(ms).toISOString();

function viewTotal(totals: Totals, key: string, isFull: boolean, nowMs: number): TotalView {
  const [agent, task, hash] = key.split(" ").map((part) => part || undefined);
  const { max, per_ms } = totals.budget;
  const total = totals.byKey.get(key);
  const used = usedAt(totals, total, nowMs);
  const view = {
    agent,
    task,
    hash,
    used: used.toFixed(),
    left: isFull || used.gte(max) ? "0" : used.neg().plus(max).toFixed(),
  };
  const slices = liveSlices(totals, total, nowMs);
  const [oldest, newest] = [slices[0], slices.at(-1)];
  if (per_ms === undefined || oldest === undefined || newest === undefined) return view;
  const next_room = { at: timeOf(oldest.lastMs + per_ms), amount: oldest.amount.toFixed() };
  return { ...view, next_room, empty_at: timeOf(newest.lastMs + per_ms) };
}

/** In one pass and with no sort of them all, since a budget may hold hundreds of thousands. */
function fullestTotals(totals: Totals, nowMs: number): { count: number; keys: string[] } {
  const fullest: { key: string; used: Amount }[] = [];
  let count = 0;
  for (const [key, total] of totals.byKey) {
    const used = usedAt(totals, total, nowMs);
    if (used.cmp(ZERO) === 0) continue;
    count++;
    if (fullest[LISTED_TOTALS - 1]?.used.gte(used)) continue;
    fullest.push({ key, used });
    fullest.sort((a, b) => b.used.cmp(a.used)).splice(LISTED_TOTALS);
  }
  return { count, keys: fullest.map(({ key }) => key) };
}

/** The total that a call with these values would count on. For `task`, an agent's name means its calls in no task. */
function keyOf({ state, keyed }: Source, name: string, parts: readonly string[], values: readonly unknown[]): string {
  if (values.length !== parts.length) {
    const wanted =
      parts.length === 0 ? "has one total, and takes no value" : `takes one value for each of ${parts.join(", ")}`;
    throw new Refusal("invalid", `The budget ${name} ${wanted}.`);
  }
  const [agent, task] = ["agent", "task"].map((part) => values[parts.indexOf(part)]?.toString());
  const charge: Charge = { budget: name, amount: "0" };
  if (task?.startsWith("TK-")) charge.task = state.shared.tasks.open.get(task)?.tree ?? task;
  else charge.agent = agent ?? task;
  const others = values.filter((_, i) => parts[i] !== "agent" && parts[i] !== "task");
  return totalKey(others.length === 0 ? charge : keyed({ ...charge, hash: digestOfValues(others) }));
}

function whyFull({ keyed }: Source, name: string, totals: Totals, nowMs: number): BudgetView["counts_as_full"] {
  // Any hash shows which key is in use today.
  const untilMs = unknownUntilMs(totals, keyed({ budget: name, amount: "0", hash: "" }).hash, nowMs);
  if (untilMs === undefined) return undefined;
  const cause = unknownUntilMs(totals, undefined, nowMs) === untilMs ? "restored" : "key_replaced";
  return { cause, until: untilMs === Infinity ? undefined : timeOf(untilMs) };
}

export const noSuchBudget = (name: string): string => `There is no budget named ${name}.`;

export function viewBudget(source: Source, { name, by }: ShowBudget, nowMs: number): BudgetView {
  const totals = source.state.shared.totals.get(name);
  if (totals === undefined) throw new Refusal("not_found", noSuchBudget(name));
  const { budget: definition } = totals;
  const counts_as_full = whyFull(source, name, totals, nowMs);
  const view = (key: string) => viewTotal(totals, key, counts_as_full !== undefined, nowMs);
  const { count, keys } = fullestTotals(totals, nowMs);
  const key = by === undefined ? (keys[0] ?? totalKey({})) : keyOf(source, name, definition.by ?? [], by);
  return {
    name,
    max: definition.max,
    ...view(key),
    definition,
    totals: count,
    fullest: keys.map(view),
    counts_as_full,
  };
}

export const viewBudgets = (source: Source, nowMs: number): BudgetView[] =>
  [...source.state.shared.totals.keys()].sort().map((name) => viewBudget(source, { name }, nowMs));
