import type { Call } from "../call.ts";
import { type Match, maybe, no, YES } from "../match.ts";
import { type ArgumentPath, parseKey, valuesAt } from "./argument-path.ts";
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
  /** For a part of a shell line: the match of what stands for the argument `name`, if something does. */
  readonly matchPart?: (
    patterns: readonly Compiled[],
    name: string,
    workBudget: WorkBudget,
    call: Call,
  ) => Match | undefined;
  /** Empty text means that the argument is left out, as with `cc`. An empty path could mean the working folder. */
  readonly emptyIsAbsent?: boolean;
  /** The one text that a tool could take a whole list for. */
  readonly join?: (items: readonly string[]) => string;
};

export type Check = (call: Call, workBudget: WorkBudget) => Match;

const WORK_PER_ITEM = 250;

/** What a call holds at one path. It is a text or a list of texts, if the call is as the rule expects. */
type Found = { readonly argument: string; readonly value: unknown };

const itemsOf = ({ value }: Found): unknown[] => (Array.isArray(value) ? value : [value]);

/** Of several arguments, a call may leave out all but one. */
function find(paths: readonly ArgumentPath[], emptyIsAbsent: boolean, call: Call, workBudget: WorkBudget) {
  const isAbsent = (value: unknown) =>
    value === null || (emptyIsAbsent && value === "") || (Array.isArray(value) && value.length === 0);
  const found: Found[] = [];
  for (const path of paths) {
    const values = valuesAt(path, call.args ?? {}, workBudget);
    if (!Array.isArray(values)) return values;
    if (paths.length > 1 && !path.steps.includes(null) && values.every(isAbsent)) continue;
    const argument = `the argument ${path.text}`;
    for (const value of values) found.push({ argument, value });
  }
  return found;
}

export function compileWhere<Reading, Compiled>(
  test: TextTest<Reading, Compiled>,
  name: string,
  patterns: readonly string[],
): Check {
  const compiled = patterns.map(test.compile);
  const paths = parseKey(name);
  const key = `${test.kind} ${name}`;
  const whole = paths.length > 1 ? `the arguments ${name}` : `the argument ${name}`;
  const missing = maybe(`${whole} ${paths.length > 1 ? "are all" : "is"} missing`);
  return (call, workBudget) => {
    const ofPart = call.part && test.matchPart?.(compiled, name, workBudget, call);
    if (ofPart !== undefined) return ofPart;
    const { found, readings } = remember(workBudget, key, () => ({
      found: find(paths, test.emptyIsAbsent ?? false, call, workBudget),
      readings: [] as Reading[],
    }));
    if (!Array.isArray(found)) return found;
    // Every rule with this key and kind of test reads the same texts in the same order, so each is parsed once.
    let position = 0;
    function matchNext(text: () => string): Match {
      readings[position] ??= test.read(text(), workBudget);
      return test.match(compiled, readings[position++] as Reading, workBudget, call);
    }
    let first: Match | undefined;
    for (const each of found) {
      const items = itemsOf(each);
      if (items.length === 0) return maybe(`${each.argument} is empty`);
      const about = items === each.value ? `an item of ${each.argument}` : each.argument;
      for (const item of items) {
        spend(workBudget, WORK_PER_ITEM);
        if (typeof item !== "string") return maybe(`${about} is not text`);
        if (item === "") return maybe(`${about} is empty`);
        const match = matchNext(() => item);
        if (match.answer === "maybe") return maybe(`${about} ${match.why}`);
        first ??= match.answer === "no" ? no(`${about} ${match.why}`) : YES;
        if (first.answer !== match.answer) return maybe(`only some items of ${whole} match`);
      }
    }
    const { join } = test;
    if (first?.answer !== "no" || join === undefined) return first ?? missing;
    const lists = found.map(itemsOf) as string[][];
    const commands = (lists.length > 1 ? [...lists, lists.flat()] : lists).filter((words) => words.length > 1);
    const joins = commands.some((words) => matchNext(() => join(words)).answer !== "no");
    return joins ? maybe(`${whole} could match as the words of one command`) : first;
  };
}
