// The policy and the budgets' totals as plain data, for governance's stored snapshots. Fields that are plain data already
// pass through without being named, so that a new one cannot be left out.
import Big from "big.js";
import type { Total, Totals } from "./budgets/totals.ts";
import { currentDefinition, KINDS, tableOf } from "./definitions.ts";
import { createPolicy, enact, type Policy } from "./state.ts";

/** What is compiled is stored as its definitions, and what is derived is left out. */
export function packPolicy(policy: Policy) {
  const { agents, roles, tools, budgets, catalogue, flatRoles, pool, ...plain } = policy;
  const changes = KINDS.flatMap((kind) =>
    Array.from(tableOf(policy, kind).keys(), (name) => currentDefinition(policy, kind, name)),
  );
  return { plain, changes };
}

export function unpackPolicy({ plain, changes }: ReturnType<typeof packPolicy>): Policy {
  const policy = createPolicy();
  enact(policy, [{ type: "PolicyApplied", data: { changes } }]);
  return Object.assign(policy, plain);
}

/** These stop compiling when a total or a slice gains a field. */
type Only<Value, Fields extends keyof Value> = keyof Value extends Fields ? Value : never;
type KnownTotal = Only<Total, "used" | "slices">;
type KnownSlice = Only<Total["slices"][number], "lastMs" | "amount">;

/** There can be millions of slices, and a list of numbers and texts is read several times as fast as their objects. */
type Row = [key: string, used: string, ...lastMsAndAmount: (number | string)[]];

const rowOf = (key: string, { used, slices }: KnownTotal): Row => [
  key,
  used.toString(),
  ...slices.flatMap(({ lastMs, amount }: KnownSlice) => [lastMs, amount.toString()]),
];

export const packTotals = (byBudget: ReadonlyMap<string, Totals>) =>
  Array.from(byBudget, ([name, { byKey, ...plain }]) => ({
    name,
    plain,
    rows: JSON.stringify(Array.from(byKey, ([key, total]) => rowOf(key, total))),
  }));

export function unpackTotals(packed: ReturnType<typeof packTotals>): Map<string, Totals> {
  // Amounts repeat, and a Big never changes.
  const amounts = new Map<string, Big>();
  const amountOf = (text: string): Big => amounts.get(text) ?? (amounts.set(text, new Big(text)).get(text) as Big);

  function entryOf(row: Row): [string, Total] {
    const slices: Total["slices"] = [];
    for (let at = 2; at < row.length; at += 2) {
      slices.push({ lastMs: row[at] as number, amount: amountOf(row[at + 1] as string) });
    }
    return [row[0], { used: amountOf(row[1]), slices }];
  }
  return new Map(
    packed.map(({ name, plain, rows }) => [
      name,
      { ...plain, byKey: new Map((JSON.parse(rows) as Row[]).map(entryOf)) },
    ]),
  );
}
