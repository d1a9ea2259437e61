import { spend } from "../work-budget.ts";
import type { Extension, Extensions } from "./extension.ts";
import { DIFFERENT_TYPES, onList } from "./lists.ts";
import { contains, kindOf, type Run } from "./values.ts";

type List = readonly unknown[];

const WORK_PER_LOOKUP = 300;

/** Answers as `in` does, but finds a text, a number or a boolean without going through all members. */
function setOf(members: List, run: Run) {
  const [scalars, kinds, others] = [new Set<string>(), new Set<string>(), [] as unknown[]];
  // Numbers become text, because V8 hashes a number without a seed and a caller could make them all collide.
  function keyOf(item: unknown): string | undefined {
    spend(run.workBudget, WORK_PER_LOOKUP);
    return typeof item === "object" && item !== null ? undefined : `${typeof item} ${item}`;
  }
  function add(item: unknown): void {
    const key = keyOf(item);
    if (key === undefined) others.push(item);
    else scalars.add(key);
    kinds.add(kindOf(item));
  }
  function has(item: unknown): boolean {
    const key = keyOf(item);
    const found = key === undefined ? contains(others, item, run) : scalars.has(key);
    if (found) return true;
    if (found === undefined || kinds.size > Number(kinds.has(kindOf(item)))) run.doubt ??= DIFFERENT_TYPES;
    return false;
  }
  members.forEach(add);
  return { add, has };
}

function distinct(list: List, _: unknown, run: Run): unknown[] {
  const seen = setOf([], run);
  return list.filter((item) => {
    if (seen.has(item)) return false;
    seen.add(item);
    return true;
  });
}

const onTwo = (signature: string, evaluate: (a: List, b: List, run: Run) => unknown): Extension =>
  onList(signature, (a, [b], run) => (Array.isArray(b) ? evaluate(a, b, run) : undefined));

const isSubset = (a: List, b: List, run: Run): boolean => a.every(setOf(b, run).has);
const intersects = (a: List, b: List, run: Run): boolean => a.some(setOf(b, run).has);

function except(a: List, b: List, run: Run): unknown[] {
  const { has } = setOf(b, run);
  return a.filter((item) => !has(item));
}

export const SETS: Extensions = {
  distinct: onList("list.distinct(): list", distinct),
  "sets.contains": onTwo("setsNamespace.contains(list, list): bool", (a, b, run) => isSubset(b, a, run)),
  "sets.intersects": onTwo("setsNamespace.intersects(list, list): bool", intersects),
  "sets.equivalent": onTwo(
    "setsNamespace.equivalent(list, list): bool",
    (a, b, run) => isSubset(a, b, run) && isSubset(b, a, run),
  ),
  // Cerbos's names.
  isSubset: onTwo("list.isSubset(list): bool", isSubset),
  hasIntersection: onTwo("hasIntersection(list, list): bool", intersects),
  intersect: onTwo("intersect(list, list): list", (a, b, run) => a.filter(setOf(b, run).has)),
  except: onTwo("list.except(list): list", except),
};
