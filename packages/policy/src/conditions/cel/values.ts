// CEL's values here are JSON's, with every number a double, plus timestamps, durations, bytes and optionals.
import { spend, type WorkBudget } from "../work-budget.ts";
import { compareCodePoints } from "./text.ts";
import { Time } from "./time.ts";

/** CEL's error value, which `&&`, `||`, `all` and `exists` can absorb. */
export class Failure {
  readonly why: string;

  constructor(why: string) {
    this.why = why;
  }
}

/** What `args.?x` gives. Its value is undefined if there is none. */
export class Optional {
  readonly value: unknown;

  constructor(value?: unknown) {
    this.value = value;
  }
}

/** One evaluation. `doubt` is set by the first comparison of different types, and nothing absorbs it. */
export type Run = { readonly workBudget: WorkBudget; readonly variables: unknown[]; doubt: string | undefined };

export type CelMap = Record<string, unknown>;

export const WORK_PER_NODE = 40;
const WORK_PER_KEY = 400;

export function isMap(value: unknown): value is CelMap {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export function kindOf(value: unknown): string {
  if (typeof value !== "object") return typeof value;
  if (value === null) return "null";
  if (Array.isArray(value)) return "list";
  if (isMap(value)) return "map";
  if (value instanceof Uint8Array) return "bytes";
  if (value instanceof Optional) return "optional";
  return value instanceof Time ? value.kind : "type";
}

/** The value of `type(x)` and of a type's name. */
export class CelType {
  readonly kind: string;

  constructor(kind: string) {
    this.kind = kind;
  }
}

export function keysOf(map: CelMap, { workBudget }: Run): string[] {
  const keys = Object.keys(map);
  spend(workBudget, keys.length * WORK_PER_KEY);
  // The ledger may keep keys in another order than they were sent in, and a replay must walk them alike.
  return keys.sort();
}

/** Undefined when the two, or two items within them, are of different types. */
export function equal(a: unknown, b: unknown, run: Run): boolean | undefined {
  spend(
    run.workBudget,
    WORK_PER_NODE + (typeof a === "string" && typeof b === "string" && a.length === b.length ? a.length / 4 : 0),
  );
  const kind = kindOf(a);
  if (kind !== kindOf(b)) return undefined;
  if (typeof a !== "object" || a === null) return a === b;
  if (a instanceof CelType) return a.kind === (b as CelType).kind;
  if (a instanceof Time) return a.ns === (b as Time).ns;
  if (a instanceof Optional) {
    const [mine, other] = [a.value, (b as Optional).value];
    return mine === undefined || other === undefined ? mine === other : equal(mine, other, run);
  }
  if (isMap(a)) {
    const [keys, other] = [keysOf(a, run), b as CelMap];
    if (keys.length !== keysOf(other, run).length || !keys.every((key) => Object.hasOwn(other, key))) return false;
    return equalItems(
      keys.map((key) => a[key]),
      keys.map((key) => other[key]),
      run,
    );
  }
  return equalItems(a as ArrayLike<unknown>, b as ArrayLike<unknown>, run);
}

function equalItems(a: ArrayLike<unknown>, b: ArrayLike<unknown>, run: Run): boolean | undefined {
  if (a.length !== b.length) return false;
  let same = true;
  for (let i = 0; i < a.length; i++) {
    const result = equal(a[i], b[i], run);
    if (result === undefined) return undefined;
    same &&= result;
  }
  return same;
}

/** Undefined when the item is not found and some member is of another type. */
export function contains(members: readonly unknown[], item: unknown, run: Run): boolean | undefined {
  let result: false | undefined = false;
  for (const member of members) {
    const same = equal(item, member, run);
    if (same) return true;
    if (same === undefined) result = undefined;
  }
  return result;
}

/** For two values of one kind: negative if `a` comes first, and undefined if that kind has no order. */
export function compare(a: unknown, b: unknown): number | undefined {
  if (typeof a === "number" || typeof a === "boolean") return Number(a) - Number(b);
  if (a instanceof Time) return Number(a.ns - (b as Time).ns);
  return typeof a === "string" ? compareCodePoints(a, b as string) : undefined;
}

/** Roughly how many characters and items a function must go through. */
export function weigh(value: unknown): number {
  if (typeof value === "string" || value instanceof Uint8Array) return value.length;
  if (!Array.isArray(value)) return 1;
  return value.reduce<number>((sum, item) => sum + 8 + (typeof item === "string" ? item.length : 0), 1);
}
