import Big from "big.js";
import { spend } from "../work-budget.ts";
import { type Extension, type Extensions, isWhole } from "./extension.ts";
import { compare, equal, kindOf, Optional, type Run, WORK_PER_NODE, weigh } from "./values.ts";

const WORK_PER_SORTED_CHARACTER = 6;
const WORK_PER_SUMMED_ITEM = 1500;
const WORK_PER_SUMMED_DIGIT = 30;

export const DIFFERENT_TYPES = "a function of lists compares values of different types";

export const onList = (
  signatures: string | string[],
  evaluate: (list: readonly unknown[], operands: readonly unknown[], run: Run) => unknown,
): Extension => ({
  signatures: [signatures].flat(),
  evaluate: ([list, ...operands], run) => (Array.isArray(list) ? evaluate(list, operands, run) : undefined),
});

const hasOrder = (list: readonly unknown[]): boolean =>
  list.every((item) => kindOf(item) === kindOf(list[0]) && compare(item, item) !== undefined);

const order = (a: unknown, b: unknown): number => compare(a, b) as number;

function sort(list: readonly unknown[], _: unknown, { workBudget }: Run): unknown[] | undefined {
  // The worst case is charged, since the real number of comparisons depends on the version of Node.
  spend(workBudget, weigh(list) * WORK_PER_SORTED_CHARACTER * (32 - Math.clz32(list.length)));
  return hasOrder(list) ? list.toSorted(order) : undefined;
}

/** The greatest item for a `sign` of 1, and the least for -1. */
export const extreme = (list: readonly unknown[], sign: 1 | -1): unknown =>
  list.length > 0 && hasOrder(list)
    ? list.reduce((best, item) => (sign * order(item, best) > 0 ? item : best))
    : undefined;

/** As decimals, like a budget's total, so that 0.1 and 0.2 are within a limit of 0.3. */
function sum(list: readonly unknown[], _: unknown, { workBudget }: Run): number | undefined {
  let total = new Big(0);
  for (const item of list) {
    if (typeof item !== "number" || !Number.isFinite(item)) return undefined;
    total = total.plus(item);
    spend(workBudget, WORK_PER_SUMMED_ITEM + total.c.length * WORK_PER_SUMMED_DIGIT);
    if (total.e > 15) return undefined;
  }
  return total.abs().lte(Number.MAX_SAFE_INTEGER) ? total.toNumber() : undefined;
}

function flatten(
  list: readonly unknown[],
  [depth = 1]: readonly unknown[],
  { workBudget }: Run,
): unknown[] | undefined {
  if (!isWhole(depth) || depth < 0) return undefined;
  let flat = [...list];
  for (let left = depth; left > 0 && flat.some(Array.isArray); left--) {
    const length = flat.reduce<number>((all, item) => all + 1 + (Array.isArray(item) ? item.length : 0), 0);
    spend(workBudget, 2 * WORK_PER_NODE * length);
    flat = flat.flat();
  }
  return flat;
}

const search =
  (method: "findIndex" | "findLastIndex") =>
  (list: readonly unknown[], [wanted, start]: readonly unknown[], run: Run): number | undefined => {
    if (start !== undefined) return undefined;
    let mixed = false;
    const index = list[method]((item) => {
      const same = equal(item, wanted, run);
      mixed ||= same === undefined;
      return same;
    });
    if (mixed) run.doubt ??= DIFFERENT_TYPES;
    return index;
  };

function range([length]: readonly unknown[], { workBudget }: Run): number[] | undefined {
  if (!isWhole(length) || length < 0) return undefined;
  spend(workBudget, 2 * WORK_PER_NODE * length);
  return Array.from({ length }, (_, i) => i);
}

export const LISTS: Extensions = {
  first: onList("list.first(): optional<dyn>", (list) => new Optional(list[0])),
  last: onList("list.last(): optional<dyn>", (list) => new Optional(list.at(-1))),
  slice: onList("list.slice(dyn, dyn): list", (list, [from, to]) =>
    isWhole(from) && isWhole(to) && from >= 0 && from <= to && to <= list.length ? list.slice(from, to) : undefined,
  ),
  flatten: onList(["list.flatten(): list", "list.flatten(dyn): list"], flatten),
  sort: onList("list.sort(): list", sort),
  isSorted: onList("list.isSorted(): bool", (list) =>
    hasOrder(list) ? list.every((item, i) => i === 0 || order(list[i - 1], item) <= 0) : undefined,
  ),
  sum: onList("list.sum(): dyn", sum),
  min: onList("list.min(): dyn", (list) => extreme(list, -1)),
  max: onList("list.max(): dyn", (list) => extreme(list, 1)),
  indexOf: onList("list.indexOf(dyn): int", search("findIndex")),
  lastIndexOf: onList("list.lastIndexOf(dyn): int", search("findLastIndex")),
  "lists.range": { signatures: ["listsNamespace.range(dyn): list<int>"], evaluate: range },
};
