import type { Call } from "../call.ts";
import { type Match, maybe, no, YES } from "../match.ts";
import type { Advice } from "./condition-error.ts";
import { remember, spend, type WorkBudget } from "./work-budget.ts";

/** One kind of `where` test. Its `why` texts go on from the argument's name: "`path` is not absolute". */
export type TextTest<Reading, Compiled> = {
  readonly kind: string;
  /** Throws a `ConditionError`. */
  readonly compile: (pattern: string) => Compiled;
  /** For a pattern that compiles: why it would not match what its author means. */
  readonly misspelt: (pattern: string) => Advice | undefined;
  readonly read: (text: string, workBudget: WorkBudget) => Reading;
  readonly match: (patterns: readonly Compiled[], reading: Reading, workBudget: WorkBudget, call: Call) => Match;
  /** The one text that a tool could take a whole list for. */
  readonly join?: (items: readonly string[]) => string;
};

export type Check = (call: Call, workBudget: WorkBudget) => Match;

const WORK_PER_ITEM = 250;

export function compileWhere<Reading, Compiled>(
  test: TextTest<Reading, Compiled>,
  name: string,
  patterns: readonly string[],
): Check {
  const compiled = patterns.map(test.compile);
  const key = `${test.kind} ${name}`;
  const argument = `the argument ${name}`;
  return (call, workBudget) => {
    const { args = {} } = call;
    if (!Object.hasOwn(args, name)) return maybe(`${argument} is missing`);
    const value = args[name];
    const items: unknown[] = Array.isArray(value) ? value : [value];
    if (items.length === 0) return maybe(`${argument} is empty`);
    const about = items === value ? `an item of ${argument}` : argument;
    const readings = remember<Reading[]>(workBudget, key, () => []);
    let first: Match | undefined;
    for (const [i, item] of items.entries()) {
      spend(workBudget, WORK_PER_ITEM);
      if (typeof item !== "string") return maybe(`${about} is not text`);
      if (item === "") return maybe(`${about} is empty`);
      readings[i] ??= test.read(item, workBudget);
      const match = test.match(compiled, readings[i], workBudget, call);
      if (match.answer === "maybe") return maybe(`${about} ${match.why}`);
      first ??= match;
      if (first.answer !== match.answer) return maybe(`only some items of ${argument} match`);
    }
    if (first?.answer !== "no") return YES;
    if (test.join && items.length > 1) {
      readings[items.length] ??= test.read(test.join(items as string[]), workBudget);
      const joined = test.match(compiled, readings[items.length] as Reading, workBudget, call);
      if (joined.answer !== "no") return maybe(`${argument} could match as the words of one command`);
    }
    return no(`${about} ${first.why}`);
  };
}
