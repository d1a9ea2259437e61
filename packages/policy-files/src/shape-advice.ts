import { meantRule } from "@gatehouse/policy/plan/action-spelling";
import { LISTS } from "@gatehouse/policy/rules";
import { FlagKind } from "@gatehouse/protocol/programs";
import { closest, distance } from "fastest-levenshtein";
import type * as z from "zod";
import type { Path, Problem } from "./problem.ts";
import { KEYS } from "./schema.ts";
import { NO_COMMENT } from "./syntax-advice.ts";
import { testKeysAt } from "./tests-schema.ts";

export type Advice = Pick<Problem, "cause" | "fix"> & { readonly path: Path };
type Issue = z.core.$ZodIssue;

const MAX_QUOTED = 80;
const MAX_TYPOS = 2;

const KINDS: Record<string, string> = {
  string: "text",
  array: "a list",
  object: "keys with values",
  record: "keys with values",
  boolean: "true or false",
  number: "a whole number",
  int: "a whole number",
};

export const isMapping = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const valueAt = (root: unknown, path: Path): unknown =>
  path.reduce((value, step) => (value as Record<PropertyKey, unknown> | undefined)?.[step], root);

const quote = (text: string): string =>
  JSON.stringify(text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text);

function isWrongKind([first, second]: readonly Issue[]): boolean {
  if (second !== undefined || first?.path.length !== 0) return false;
  return first.code === "invalid_type" || (first.code === "invalid_union" && first.errors.every(isWrongKind));
}

function keysAt(path: Path): string[] {
  if (path.length === 0) return KEYS.document;
  if (path.at(-2) === "where" && path.length > 2) return KEYS.test;
  if (path[0] === "budgets") return KEYS.budget;
  if (path[0] === "programs") return path.at(-1) === "flags" ? FlagKind.options : KEYS.program;
  return path[0] === "tools" ? KEYS.tool : path[0] === "tests" ? testKeysAt(path) : KEYS.rule;
}

function unknownKey(key: string, path: Path): Advice {
  if (/^\/[/*] /.test(key)) return { path: [...path, key], ...NO_COMMENT };
  if (path[0] === "budgets" && /^\d[\d.]*$/.test(key)) {
    const cause = `YAML ends a value at a comma, and reads the ${quote(key)} after it as a key`;
    return { path: [...path, key], cause, fix: "write max without a comma, such as 1000 or 12.5" };
  }
  const known = keysAt(path);
  const typed = key.slice(0, MAX_QUOTED).toLowerCase();
  const near = closest(typed, known);
  const fix =
    distance(typed, near) <= MAX_TYPOS ? `write ${near}` : `use one of ${known.join(", ")}, or check the indentation`;
  return { path: [...path, key], cause: `unknown key ${quote(key)}`, fix };
}

/** `- read: docs` is a mapping to YAML, where its writer meant the pattern read:docs. */
function splitPattern(value: unknown, path: Path): Advice | undefined {
  const [pair, other] = isMapping(value) && keysAt(path) === KEYS.rule ? Object.entries(value) : [];
  if (pair === undefined || other !== undefined || path.length > 2 || KEYS.rule.includes(pair[0])) return undefined;
  const [key, rest] = pair;
  if (isMapping(rest)) {
    return {
      path,
      cause: `the rule ${quote(key)} has no action`,
      fix: `write "action: ${key}", with its other keys beside it`,
    };
  }
  const joined = `${key}:${rest ?? ""}`;
  const cause = `YAML reads ${quote(`${key}: ${rest ?? ""}`.trim())} as a key and a value, not as a pattern`;
  return { path, cause, fix: `write ${quote(joined)}, with no space after the colon` };
}

function adviceOn(issue: Issue, document: unknown, within: Path): Advice[] {
  const path = [...within, ...issue.path];
  const value = valueAt(document, path);
  const key = path.findLast((step) => typeof step === "string") ?? "the document";
  const name = typeof path.at(-1) === "number" ? `an item of ${key}` : key;
  const one = (cause: string, fix: string) => [{ path, cause, fix }];
  if (issue.code === "unrecognized_keys") return issue.keys.map((unknown) => unknownKey(unknown, path));
  if (issue.code === "invalid_key")
    return one(`${quote(key)} cannot name a ${String(path[0]).replace(/s$/, "")}`, issue.issues[0]?.message ?? "");
  if (value === undefined) return one(`${name} is missing`, "add it");
  if (value === null || (issue.code === "too_small" && issue.origin !== "number")) {
    return one(`${name} is empty`, "give it a value, or remove it");
  }
  const isSequence = path[0] === "tests" && path.length === 2 && isMapping(value) && "calls" in value;
  const meant =
    issue.code === "invalid_union" &&
    (isSequence ? issue.errors[1] : issue.errors.find((branch) => !isWrongKind(branch)));
  if (meant) return adviceOnShape(meant, document, path);
  const shown = typeof value === "string" ? quote(value) : Array.isArray(value) ? "a list" : "as it is written";
  const cause = `${name} cannot be ${shown}`;
  if (issue.code === "invalid_union") return one(cause, "write one item, or a flat list of them");
  if (issue.code === "invalid_type" && keysAt(path) === KEYS.test) {
    return one(
      cause,
      "name the test: { glob: [/srv/**] }, { host: [example.com] }, { email: [ana@example.com] } or { shell: [ls *] }",
    );
  }
  if (issue.code === "invalid_type") return one(cause, `write ${KINDS[issue.expected] ?? issue.expected}`);
  if (issue.code === "too_big") return one(cause, `write at most ${issue.maximum}`);
  if (issue.code === "too_small") return one(cause, `write at least ${issue.minimum}`);
  if (issue.code === "invalid_value") return one(cause, `write one of ${issue.values.join(", ")}`);
  const rule = issue.code === "invalid_format" && keysAt(path) === KEYS.rule && meantRule(String(value));
  if (rule) return one(cause, `write the rule as ${rule}`);
  const several = issue.code === "invalid_format" && /\S[\s,;]+\S/.test(String(value));
  return one(cause, several ? `${issue.message}; write several as a list, [a, b]` : issue.message);
}

/** zod's issues with one document, as causes and fixes. */
export function adviceOnShape(issues: readonly Issue[], document: unknown, within: Path = []): Advice[] {
  const seen = new Set<string>();
  return issues.flatMap((issue) => {
    const rule = [...within, ...issue.path].slice(0, typeof [...within, ...issue.path][1] === "number" ? 2 : 1);
    const split = LISTS.some((list) => list === rule[0]) && splitPattern(valueAt(document, rule), rule);
    if (!split) return adviceOn(issue, document, within);
    return seen.size < seen.add(rule.join()).size ? [split] : [];
  });
}
