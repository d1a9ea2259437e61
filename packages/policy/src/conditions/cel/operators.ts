import type { ASTNode } from "@marcbachmann/cel-js";
import { spend } from "../work-budget.ts";
import { borrow } from "./library.ts";
import { addTimes, subtractTimes, Time } from "./time.ts";
import { compare, contains, equal, type Failure, isMap, kindOf, Optional, type Run } from "./values.ts";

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

const isNull = (node: ASTNode): boolean => node.op === "value" && node.args === null;

export type OperatorName = keyof typeof ORDERS | keyof typeof ARITHMETIC | "==" | "!=" | "in";

/** `source` is the operation as the policy writes it. */
export function compileOperator(
  name: OperatorName,
  operands: readonly ASTNode[],
  source: string,
  failure: Failure,
): Operator {
  const doubted = (result: boolean | undefined, run: Run): boolean => {
    if (result === undefined) run.doubt ??= `\`${source}\` compares values of different types`;
    return result ?? false;
  };
  // Whoever writes null expects the other value to be of another type, so that is no cause for doubt.
  if (operands.some(isNull) && (name === "==" || name === "!=")) {
    // An optional is never null, even when it is empty, so `args.?x != null` would hold for every call.
    return (a, b) => (a instanceof Optional || b instanceof Optional ? failure : (a === b) === (name === "=="));
  }
  const [left, right] = operands as [ASTNode, ASTNode];
  const listsNull = isNull(left) || (right.op === "list" && right.args.some(isNull));
  switch (name) {
    case "==":
      return (a, b, run) => doubted(equal(a, b, run), run);
    case "!=":
      return (a, b, run) => !doubted(equal(a, b, run), run);
    case "in":
      return (a, b, run) => {
        if (Array.isArray(b) && listsNull) {
          spend(run.workBudget, WORK_PER_JOINED_ITEM * b.length);
          return a === null
            ? b.includes(null)
            : doubted(
                contains(
                  b.filter((item) => item !== null),
                  a,
                  run,
                ),
                run,
              );
        }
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
        if (typeof a === "string") {
          spend(run.workBudget, WORK_PER_COMPARED_CHARACTER * Math.min(a.length, (b as string).length));
        }
        const order = compare(a, b);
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
