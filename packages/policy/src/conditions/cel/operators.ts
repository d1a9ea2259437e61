import { spend } from "../work-budget.ts";
import { borrow } from "./library.ts";
import { compareCodePoints } from "./text.ts";
import { addTimes, subtractTimes, Time } from "./time.ts";
import { contains, equal, type Failure, isMap, kindOf, type Run } from "./values.ts";

export type Operator = (a: unknown, b: unknown, run: Run) => unknown;

const WORK_PER_JOINED_ITEM = 8;
const WORK_PER_COMPARED_CHARACTER = 15;
const WORK_PER_TIME_SUM = 200;

/** Each takes the result of `compare`. */
const ORDERS = {
  "<": (order: number) => order < 0,
  "<=": (order: number) => order <= 0,
  ">": (order: number) => order > 0,
  ">=": (order: number) => order >= 0,
};

const ARITHMETIC = {
  "+": (a: number, b: number) => a + b,
  "-": (a: number, b: number) => a - b,
  "*": (a: number, b: number) => a * b,
  "/": (a: number, b: number) => a / b,
  "%": (a: number, b: number) => a % b,
};

/** For two values of one kind: negative if `a` comes first, and undefined if that kind has no order. */
function compare(a: unknown, b: unknown, { workBudget }: Run): number | undefined {
  if (typeof a === "number" || typeof a === "boolean") return Number(a) - Number(b);
  if (a instanceof Time) return Number(a.ns - (b as Time).ns);
  if (typeof a !== "string") return undefined;
  spend(workBudget, WORK_PER_COMPARED_CHARACTER * Math.min(a.length, (b as string).length));
  return compareCodePoints(a, b as string);
}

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
        const order = compare(a, b, run);
        return order === undefined ? failure : ORDERS[name](order);
      };
    default:
      return compileArithmetic(name, failure);
  }
}

function compileArithmetic(name: keyof typeof ARITHMETIC, failure: Failure): Operator {
  const onBytes = borrow(`v0 ${name} v1`, failure);
  return (a, b, run) => {
    if (typeof a === "number" && typeof b === "number") {
      const result = ARITHMETIC[name](a, b);
      // Past 2⁵³ the result would be rounded.
      return Math.abs(result) <= Number.MAX_SAFE_INTEGER ? result : failure;
    }
    if (a instanceof Time || b instanceof Time) {
      spend(run.workBudget, WORK_PER_TIME_SUM);
      const onTimes = name === "+" ? addTimes : name === "-" ? subtractTimes : undefined;
      return (a instanceof Time && b instanceof Time && onTimes?.(a, b)) || failure;
    }
    const joins = typeof a === "string" ? typeof b === "string" : Array.isArray(a) && Array.isArray(b);
    if (name !== "+" || !joins) return onBytes([a, b], run);
    const [first, second] = [a as unknown[], b as unknown[]];
    spend(run.workBudget, WORK_PER_JOINED_ITEM * (first.length + second.length));
    return first.concat(second);
  };
}
