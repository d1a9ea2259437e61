import { spend } from "../work-budget.ts";
import { borrow } from "./library.ts";
import { contains, equal, type Failure, isMap, kindOf, type Run } from "./values.ts";

export type Operator = (a: unknown, b: unknown, run: Run) => unknown;

const WORK_PER_JOINED_ITEM = 8;

type Ordered = number | string;

const ORDERS = {
  "<": (a: Ordered, b: Ordered) => a < b,
  "<=": (a: Ordered, b: Ordered) => a <= b,
  ">": (a: Ordered, b: Ordered) => a > b,
  ">=": (a: Ordered, b: Ordered) => a >= b,
};

const ARITHMETIC = {
  "+": (a: number, b: number) => a + b,
  "-": (a: number, b: number) => a - b,
  "*": (a: number, b: number) => a * b,
  "/": (a: number, b: number) => a / b,
  "%": (a: number, b: number) => a % b,
};

const ORDERED_KINDS = new Set(["number", "string", "boolean", "timestamp", "duration"]);

export type OperatorName = keyof typeof ORDERS | keyof typeof ARITHMETIC | "==" | "!=" | "in";

/** `source` is the operation as the policy writes it. */
export function compileOperator(name: OperatorName, source: string, failure: Failure): Operator {
  const doubted = (result: boolean | undefined, run: Run): boolean => {
    if (result === undefined) run.doubt ??= `\`${source}\` compares values of different types`;
    return result ?? false;
  };
  switch (name) {
    case "==":
      return (a, b, run) => doubted(equal(a, b, run), run);
    case "!=":
      return (a, b, run) => !doubted(equal(a, b, run), run);
    case "in":
      return (a, b, run) => {
        if (Array.isArray(b)) return doubted(contains(b, a, run), run);
        if (!isMap(b)) return failure;
        if (typeof a !== "string") return doubted(undefined, run);
        spend(run.workBudget, a.length);
        return Object.hasOwn(b, a);
      };
    case "<":
    case "<=":
    case ">":
    case ">=":
      return (a, b, run) => {
        if (kindOf(a) !== kindOf(b)) return doubted(undefined, run);
        if (typeof a === "string") spend(run.workBudget, Math.min(a.length, (b as string).length));
        return ORDERED_KINDS.has(kindOf(a)) ? ORDERS[name](a as Ordered, b as Ordered) : failure;
      };
    default:
      return compileArithmetic(name, failure);
  }
}

function compileArithmetic(name: keyof typeof ARITHMETIC, failure: Failure): Operator {
  const onTimes = borrow(`v0 ${name} v1`, failure);
  return (a, b, run) => {
    if (typeof a === "number" && typeof b === "number") {
      const result = ARITHMETIC[name](a, b);
      // Past 2⁵³ the result would be rounded.
      return Math.abs(result) <= Number.MAX_SAFE_INTEGER ? result : failure;
    }
    const joins = typeof a === "string" ? typeof b === "string" : Array.isArray(a) && Array.isArray(b);
    if (name !== "+" || !joins) return onTimes([a, b], run);
    const [first, second] = [a as unknown[], b as unknown[]];
    spend(run.workBudget, WORK_PER_JOINED_ITEM * (first.length + second.length));
    return first.concat(second);
  };
}
