import type { Call } from "./call.ts";
import { compileAfter } from "./conditions/after.ts";
import { type Condition, type Conditions, compileConditions } from "./conditions/compile.ts";
import { type Match, maybe, YES } from "./match.ts";
import { compilePattern, matches, type Pattern } from "./pattern.ts";

/** What a rule or a catalogue entry applies to. */
export type Selector = {
  readonly pattern: Pattern;
  readonly conditions: readonly Condition[];
  /** The same for selectors that are written alike. */
  readonly id: string;
};

export function compileSelector(
  pattern: string,
  { where, when, after = [] }: Conditions & { after?: string[] | undefined },
  cached = true,
): Selector {
  // Marks come last: that one is absent has to be read afresh, which a call that fails another condition is spared.
  const conditions = [...compileConditions({ where, when }, cached), ...[...new Set(after)].sort().map(compileAfter)];
  const id = conditions.length === 0 ? pattern : `${pattern} ${conditions.map((condition) => condition.id).join(" ")}`;
  return { pattern: compilePattern(pattern), conditions, id };
}

const OTHER_CASE = maybe("the action matches only when letter case is ignored");

export const matchAction = ({ pattern }: Selector, action: string): Match =>
  matches(pattern, action) ? YES : OTHER_CASE;

/** For a selector whose pattern matches the action at least when case is ignored. */
export function matchSelector(selector: Selector, call: Call): Match {
  let result = matchAction(selector, call.action);
  for (const condition of selector.conditions) {
    const match = condition.test(call);
    if (match.answer === "no") return match;
    if (result === YES) result = match;
  }
  return result;
}

export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/**
 * The order in which selectors are tried, so that the order in a file decides nothing, not even which rule is named.
 * Those without conditions come first, because they settle a call without reading its arguments.
 */
export const compareSelectors = (a: Selector, b: Selector): number =>
  a.conditions.length - b.conditions.length ||
  Number(a.pattern.wild) - Number(b.pattern.wild) ||
  b.pattern.text.length - a.pattern.text.length ||
  compareText(a.id, b.id);
