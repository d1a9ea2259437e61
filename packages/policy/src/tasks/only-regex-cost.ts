// What a regular expression costs to compile, read from its text: once RE2 could tell, the time is spent.

const COST_PER_REGEX = 150;
const COST_PER_INSTRUCTION = 4;
/** `\pL` alone is some 700 ranges, which each repeat goes through again. */
const COST_PER_UNICODE_CLASS = 1000;
const COST_PER_REPEATED_UNICODE_CLASS = 60;
/** To ignore case, RE2 goes through each character of a range. */
const COST_PER_FOLDED_CHARACTER = 0.5;
/** For an anchored expression, RE2 lists at each choice all characters that could come next. */
const COST_PER_CHOICE = 40;
const COST_PER_CHOICE_AND_CHARACTER = 1;

const ESCAPE = String.raw`\\[pPx]\{[^{}]*\}|\\[pP].|\\x..|\\.`;
const TOKEN = new RegExp(
  String.raw`\\Q.*?(?:\\E|$)|${ESCAPE}|\[\^?\]?(?:\[:\^?[a-z]+:\]|\\.|[^\]])*\]?|\{\d+(?:,\d*)?\}|\(\?[a-zA-Z-]*\)|.`,
  "gsu",
);
const CHARACTER = new RegExp(`${ESCAPE}|.`, "gsu");
const RANGE = new RegExp(`(${ESCAPE}|.)(?=-(${ESCAPE}|.))|${ESCAPE}`, "gsu");

/** An escape that is not in hexadecimal stands for a character below 512, and counts as `otherwise`. */
const codeOf = (written: string, otherwise: number): number =>
  written.startsWith("\\x")
    ? Number.parseInt(written.replace(/[\\x{}]/g, ""), 16) || 0
    : /^\\[\0-\x7f]/.test(written)
      ? otherwise
      : ([...written].at(-1)?.codePointAt(0) ?? 0);

const spanOf = (characterClass: string): number =>
  [...characterClass.matchAll(RANGE)].reduce(
    (all, [, from, to]) => all + (from && to ? Math.max(0, codeOf(to, 512) - codeOf(from, 0)) : 0),
    0,
  );

export function costOfRegex(source: string): number {
  const ignoresCase = /\(\?[a-zA-Z]*i/.test(source);
  const outer: number[] = [];
  // `group` is the cost of the open group so far, and `last` that of the part which a repeat would repeat.
  let [once, group, last] = [COST_PER_REGEX + source.length, 0, 0];
  for (const token of source.match(TOKEN) ?? []) {
    if (token === "(") {
      outer.push(group);
      [group, last] = [2 * COST_PER_INSTRUCTION, 0];
    } else if (token === ")") {
      [group, last] = [group + (outer.pop() ?? 0), group];
    } else if (/^\{\d/.test(token)) {
      const times = Math.max(1, ...(token.match(/\d+/g) ?? []).map(Number));
      const repeated = (last + COST_PER_INSTRUCTION) * times;
      [group, last] = [group - last + repeated, repeated];
    } else if (/^([*+?]|\(\?.*|\\Q(\\E)?)$/.test(token)) {
      [group, last] = [group + COST_PER_INSTRUCTION, last + COST_PER_INSTRUCTION];
    } else {
      const unicodeClasses = token.match(/\\[pP]/g)?.length ?? 0;
      once += unicodeClasses * COST_PER_UNICODE_CLASS * (ignoresCase ? 2 : 1);
      if (ignoresCase && token.startsWith("[")) once += spanOf(token) * COST_PER_FOLDED_CHARACTER;
      last = token.startsWith("\\Q") ? token.length * COST_PER_INSTRUCTION : COST_PER_INSTRUCTION + (token.length >> 3);
      last += unicodeClasses * COST_PER_REPEATED_UNICODE_CLASS;
      group += last;
    }
  }
  const choices = /\^|\\A/.test(source) ? (source.match(/[?*|{]/g)?.length ?? 0) : 0;
  once += choices * (COST_PER_CHOICE + new Set(source.match(CHARACTER)).size * COST_PER_CHOICE_AND_CHARACTER);
  return outer.reduce((all, cost) => all + cost, once + group);
}
