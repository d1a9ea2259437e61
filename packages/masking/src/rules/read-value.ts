// Where a value ends in a command line, a configuration file or source code.
import { looksRandom } from "../values.ts";
import { type Found, matchAt, type Rule } from "./rule.ts";

export type Value = { readonly text: string; readonly start: number; readonly quoted: boolean };

/** A quote that white space or an operator follows closes a string, as in `grep "password=" file`. */
const OPENING_QUOTE = /(?:[bfr$]?(\\?["'])|(`)(?=[^\s`]{8,512}`))(?![\s;,)])/y;
const QUOTED: Record<string, RegExp> = {
  '"': /(?:[^"\\\n]|\\.){0,4096}/y,
  "'": /[^'\n]{0,4096}/y,
  "`": /[^`]*/y,
  '\\"': /(?:[^"\\\n]|\\[^"]){0,4096}/y,
  "\\'": /[^'\\\n]{0,4096}/y,
};
/** A comma belongs to a word unless it ends it or another setting follows, as in `token=x,replicas=0`. */
const WORD = /(?:[^\s"'`;&|<>(){}\\,]+|,(?![\w.-]{1,64}[=:]|[\s"']|$)){0,64}/y;
const OPERATOR = /[;&|<>(){}]{1,2}(?![\w.-]{1,64}=[^=\s])/y;
const MOST_OPERATORS = 8;

export function readValue(text: string, at: number): Value {
  const opening = matchAt(OPENING_QUOTE, text, at);
  if (opening !== null) {
    const start = at + opening[0].length;
    const inside = matchAt(QUOTED[opening[1] ?? "`"] as RegExp, text, start)?.[0] ?? "";
    if (opening[1] !== undefined || looksRandom(inside)) return { text: inside, start, quoted: true };
  }
  const wordAt = (start: number) => matchAt(WORD, text, start)?.[0] ?? "";
  let end = at + wordAt(at).length;
  // What follows an operator is more of the password if it looks random, and otherwise it may be a command.
  for (let count = 0; end > at && count < MOST_OPERATORS; count++) {
    const operator = matchAt(OPERATOR, text, end)?.[0];
    const rest = operator === undefined ? "" : wordAt(end + operator.length);
    if (operator === undefined || /^[~.]*\//.test(rest) || !looksRandom(rest)) break;
    end += operator.length + rest.length;
  }
  return { text: text.slice(at, end), start: at, quoted: false };
}

const WHOLLY_A_REFERENCE = /^(?:\$[a-z_]{1,32}|\$\d|\$env:\w+|%\w+%|<[\w -]+>|\{\{.*\}\}|\{[\w.]+\}|\*+)$/;
/** What a shell replaces stays in sight: a variable's name, and everything from a substitution on. */
const EXPANSION_OR_LITERAL = /\$[A-Z_][A-Z_\d]+(?![a-z])|\$\{[^}]{0,128}\}+|(?:\$\(|`).*|([^$`]+)/gs;

/** Reports the parts of a value that are literal text. No secret has a `..` step, which says where a path leads. */
export function reportValue({ text, start }: Omit<Value, "quoted">, found: Found): void {
  if (WHOLLY_A_REFERENCE.test(text) || text.includes("/../")) return;
  for (const { 1: literal, index } of text.matchAll(EXPANSION_OR_LITERAL)) {
    if (literal !== undefined) found(start + index, start + index + literal.length);
  }
}

/** A rule for the value that follows each match of `lead`. */
export function valueAfter(keywords: readonly string[], lead: string, accepts = (_value: string) => true): Rule {
  const pattern = new RegExp(lead, "gi");
  return {
    keywords,
    find(text, found) {
      pattern.lastIndex = 0;
      while (pattern.test(text)) {
        const value = readValue(text, pattern.lastIndex);
        if (accepts(value.text)) reportValue(value, found);
        pattern.lastIndex = value.start + value.text.length;
      }
    },
  };
}
