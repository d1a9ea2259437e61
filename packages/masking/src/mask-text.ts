import { indexByKeyword } from "./keyword-index.ts";
import { maskWords } from "./mask.ts";
import { assignments, valuesBeforeNames } from "./rules/assignments.ts";
import { cardNumbers } from "./rules/cards.ts";
import { COMMAND_RULES } from "./rules/commands.ts";
import { nearbyTokens } from "./rules/nearby.ts";
import { privateKeys } from "./rules/private-keys.ts";
import type { Rule } from "./rules/rule.ts";
import { VENDOR_RULES } from "./rules/vendors.ts";
import { WEB_RULES } from "./rules/web.ts";

export const RULES: readonly Rule[] = [
  assignments,
  valuesBeforeNames,
  privateKeys,
  cardNumbers,
  nearbyTokens,
  ...WEB_RULES,
  ...COMMAND_RULES,
  ...VENDOR_RULES,
];

/** The rules that could find something in a text. */
export const rulesFor = indexByKeyword(RULES);

const ESCAPE = /%[\dA-Fa-f]{2}|\\[nrt]/g;
const spaces = (found: string): string => " ".repeat(found.length);

/** The text with each secret masked. It keeps its length, and every other character keeps its place. */
export function maskText(text: string): string {
  const rules = rulesFor(text);
  if (rules === undefined) return text;
  const spans: [start: number, end: number][] = [];
  const unescaped = text.includes("%") || text.includes("\\") ? text.replace(ESCAPE, spaces) : text;
  for (const rule of rules) rule.find(rule.ignoresEscapes ? unescaped : text, (start, end) => spans.push([start, end]));

  let masked = "";
  let at = 0;
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    if (end <= at) continue;
    const from = Math.max(start, at);
    masked += text.slice(at, from) + maskWords(text.slice(from, end));
    at = end;
  }
  return masked + text.slice(at);
}
