import type { Call } from "../../call.ts";
import { maybe, no, YES } from "../../match.ts";
import { type Advice, ConditionError } from "../condition-error.ts";
import type { Check } from "../where.ts";
import type { WorkBudget } from "../work-budget.ts";
import { compileExpression } from "./expression.ts";
import { celEnvironment } from "./library.ts";
import { Time } from "./time.ts";
import { Failure, type Run } from "./values.ts";

const FALSE = no("its condition is false");
const NO_BOOLEAN = maybe("its condition gives neither true nor false");

const SPELLINGS: [RegExp, string][] = [
  [/\band\b/i, "&& for and"],
  [/\bor\b/i, "|| for or"],
  [/\bnot\b/i, "! for not"],
  [/[^=!<>]=[^=]/, "== for ="],
];

function adviceOn(source: string): string {
  const unquoted = source.replace(/"[^"]*"|'[^']*'/g, '""');
  const slips = SPELLINGS.filter(([slip]) => slip.test(unquoted)).map(([, advice]) => advice);
  return `write ${slips.join(", ") || "CEL over args"}, such as args.amount <= 500 && args.currency == "EUR"`;
}

const BACKSPACE_IN_PATTERN = /matches\((?:[^,"']*,)?\s*(["'])(?:\\[^b]|(?!\1)[^\\])*?(?:\\b|[\b])/;

/** For a condition that compiles: why it would not hold where its author means it to. */
export function misspeltWhen(source: string): Advice | undefined {
  if (!BACKSPACE_IN_PATTERN.test(source)) return undefined;
  return {
    cause: "in the pattern of matches(), \\b is a backspace and not the edge of a word",
    fix: 'write the pattern as a raw string, such as r"\\bcurl\\b"',
  };
}

const NO_TASK = new Failure("the call is in no task");

/** Gives the expression's type, and its value for a call or why it has none. Throws a `ConditionError`. */
export function compileCel(source: string, what: "condition" | "expression") {
  const { valid, type, error } = celEnvironment().check(source);
  if (!valid) {
    throw new ConditionError(`the ${what} does not compile: ${error?.summary ?? error?.message}`, adviceOn(source));
  }
  const expression = compileExpression(celEnvironment().parse(source).ast, ["args", "agent", "now", "task"]);
  const readsTime = source.includes("now");
  function evaluate({ args = {}, agent, nowMs, task }: Call, workBudget: WorkBudget): Outcome {
    const now = readsTime ? new Time("timestamp", BigInt(Math.floor(nowMs)) * 1_000_000n) : undefined;
    const run: Run = {
      workBudget,
      variables: [args, agent, now, task ? (task.vars ?? {}) : NO_TASK],
      doubt: undefined,
    };
    const value = expression(run);
    const why = run.doubt ?? (value instanceof Failure ? value.why : undefined);
    return why === undefined ? { value } : { why };
  }
  return { type, evaluate };
}

export type Outcome = { readonly value?: unknown; readonly why?: string };

/** Throws a `ConditionError`. */
export function compileWhen(source: string): Check {
  const { type, evaluate } = compileCel(source, "condition");
  if (type !== "bool" && type !== "dyn") {
    throw new ConditionError(`the condition gives a ${type}, not true or false`, "compare it with something");
  }
  return (call, workBudget) => {
    const { value, why } = evaluate(call, workBudget);
    if (why !== undefined) return maybe(`in its condition, ${why}`);
    return value === true ? YES : value === false ? FALSE : NO_BOOLEAN;
  };
}
