import { maybe, no, YES } from "../../match.ts";
import { type Advice, ConditionError } from "../condition-error.ts";
import type { Check } from "../where.ts";
import { compileExpression } from "./expression.ts";
import { celEnvironment } from "./library.ts";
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

/** Throws a `ConditionError`. */
export function compileWhen(source: string): Check {
  const { valid, type, error } = celEnvironment().check(source);
  if (!valid) {
    throw new ConditionError(`the condition does not compile: ${error?.summary ?? error?.message}`, adviceOn(source));
  }
  if (type !== "bool" && type !== "dyn") {
    throw new ConditionError(`the condition gives a ${type}, not true or false`, "compare it with something");
  }
  const expression = compileExpression(celEnvironment().parse(source).ast, ["args"]);
  return (args, workBudget) => {
    const run: Run = { workBudget, variables: [args], doubt: undefined };
    const result = expression(run);
    const doubt = run.doubt ?? (result instanceof Failure ? result.why : undefined);
    if (doubt !== undefined) return maybe(`in its condition, ${doubt}`);
    return result === true ? YES : result === false ? FALSE : NO_BOOLEAN;
  };
}
