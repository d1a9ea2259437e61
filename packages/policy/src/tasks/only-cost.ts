// What the rules of a task cost to check and compile, told from their text. A unit is at most about a microsecond.
import type { PlainRule } from "@gatehouse/protocol/policy";
import { braceExpand } from "minimatch";
import { TASK_FOLDER } from "../conditions/glob-spelling.ts";
import { costOfWhen } from "./only-cel-cost.ts";

export const MAX_COST = 20_000;
/** Some parsers and spelling checks take quadratic time, so each text has a limit of its own. */
const MAX_PATTERN_LENGTH = 512;
const MAX_BRACKETS = 16;

const COST_PER_RULE = 10;
const COST_PER_PATTERN = 25;
const COST_PER_HOST = 85;
const COST_PER_WILD_STEP = 100;
const COST_PER_WILD_CHARACTER = 8;
const COST_PER_NAMED_CLASS = 2000;

const sum = <Item>(items: readonly Item[], costOf: (item: Item) => number): number =>
  items.reduce((all, item) => all + costOf(item), 0);

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** A step with a wildcard becomes a regular expression. */
const costOfStep = (step: string): number =>
  step !== "**" && /[*?[]/.test(step)
    ? COST_PER_WILD_STEP + step.length * COST_PER_WILD_CHARACTER + count(step, /\[:/g) * COST_PER_NAMED_CLASS
    : 2 + step.length / 4;

function costOfGlob(glob: string): number {
  const rest = glob.replace(TASK_FOLDER, "");
  // A range such as {1..9} is padded to the length of its ends.
  if (/\d{10}\.\.|\.\.-?\d{10}/.test(rest)) throw new Error("a range in braces is too long");
  const alternatives = braceExpand(rest, { braceExpandMax: MAX_COST / COST_PER_PATTERN + 1 });
  const cost = sum(alternatives, (each) => COST_PER_PATTERN + sum(each.split("/"), costOfStep));
  // It is compiled a second time with case and Unicode form ignored, in which one character can become many.
  return /[^\0-@[-\x7f]/.test(rest) ? cost * (1 + Math.max(1, rest.normalize("NFKC").length / rest.length)) : cost;
}

function costOfPattern(kind: string, pattern: string): number {
  if (pattern.length > MAX_PATTERN_LENGTH) throw new Error(`a pattern is longer than ${MAX_PATTERN_LENGTH} characters`);
  if (count(pattern, /[{[(`]/g) > MAX_BRACKETS) throw new Error(`a pattern has more than ${MAX_BRACKETS} brackets`);
  if (kind === "glob") return pattern.length / 2 + costOfGlob(pattern);
  // A shell parser reads what follows an open substitution once for each thing that it could be.
  const readings = kind === "shell" ? 2 ** count(pattern, /[$<>]\(|\$[{[]|\(\(/g) : 1;
  return (
    ((kind === "host" ? COST_PER_HOST : COST_PER_PATTERN) + pattern.length + 4 * count(pattern, /[^\0-\x7f]/g)) *
    readings
  );
}

function costOfRule(rule: PlainRule, left: number): number {
  if (typeof rule === "string") return COST_PER_RULE + rule.length / 4;
  let cost = costOfRule(rule.action, left);
  for (const [key, test] of Object.entries(rule.where ?? {})) {
    if (key.length > MAX_PATTERN_LENGTH) throw new Error(`a key is longer than ${MAX_PATTERN_LENGTH} characters`);
    cost += COST_PER_PATTERN + key.length + count(key, /[.[,]/g) ** 2;
    for (const [kind, patterns] of Object.entries(test)) {
      // Expanding braces takes time too, so the count stops at the limit.
      for (const pattern of patterns) if (cost <= left) cost += costOfPattern(kind, pattern);
    }
  }
  return rule.when === undefined || cost > left ? cost : cost + costOfWhen(rule.when);
}

const TOO_INTRICATE =
  "the rules up to here are too intricate; use fewer patterns, fewer alternatives in braces and smaller repeats in regular expressions";

/** `excess` says which limit the rules pass, if any. */
export function costOfOnly(only: readonly PlainRule[]): { readonly cost: number; readonly excess?: string } {
  let cost = 1;
  for (const [i, rule] of only.entries()) {
    try {
      cost += Math.ceil(costOfRule(rule, MAX_COST - cost));
      if (!(cost <= MAX_COST)) throw new Error(TOO_INTRICATE);
    } catch (error) {
      return { cost: MAX_COST, excess: `only.${i}: ${(error as Error).message}` };
    }
  }
  return { cost };
}
