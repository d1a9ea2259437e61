// A task's `only` comes from an agent, so what it may cost to compile and to keep has a bound.
import { MAX_TASK_ONLY_BYTES } from "@gatehouse/protocol/limits";
import type { PlainRule } from "@gatehouse/protocol/policy";
import { LRUCache } from "lru-cache";
import { braceExpand } from "minimatch";
import { collect, indexPatterns, type PatternIndex } from "../pattern-index.ts";
import { type CompiledRule, compareRules, compileRule } from "../rules.ts";

/** A unit is about one character of a pattern once its braces and repeats are written out. */
const MAX_COST = 20_000;
/** RE2 refuses repeats that multiply to more. */
const MAX_REPEAT = 1000;
const COST_PER_GLOB = 40;

function costOf(rule: PlainRule): number {
  if (typeof rule === "string") return rule.length;
  const { action, where = {}, when = "" } = rule;
  const patterns = Object.values(where).flatMap((test) =>
    "glob" in test
      ? test.glob.map(
          (glob) =>
            (glob.length + COST_PER_GLOB) * braceExpand(glob, { braceExpandMax: MAX_COST / COST_PER_GLOB }).length,
        )
      : Object.values(test).flatMap((texts) => texts.map((text) => text.length)),
  );
  // An escape could spell a repeat that this search does not see.
  const repeats = /\\[xuU0-7]/.test(when)
    ? [MAX_REPEAT]
    : [...when.matchAll(/\{(\d*,)?(\d+),?\}/g)].map(([, , n]) => Number(n) || 1);
  const repeat = when.includes("matches")
    ? Math.min(
        MAX_REPEAT,
        repeats.reduce((all, n) => all * n, 1),
      )
    : 1;
  return patterns.reduce((sum, cost) => sum + cost, action.length + when.length * repeat);
}

const costOfAll = (only: readonly PlainRule[]): number => only.reduce((sum, rule) => sum + costOf(rule), 1);

/** Tasks of one kind are opened with the same rules over and over. */
const byText = new LRUCache<string, PatternIndex<CompiledRule>>({ max: 10_000, maxSize: 100 * MAX_COST });
const texts = new WeakMap<readonly PlainRule[], string>();

function compileOnly(only: readonly PlainRule[]): PatternIndex<CompiledRule> {
  const text = texts.get(only) ?? JSON.stringify(only);
  texts.set(only, text);
  let compiled = byText.get(text);
  if (compiled === undefined) {
    compiled = indexPatterns(
      only.map((rule) => compileRule(new Map(), rule, false)),
      compareRules,
    );
    byText.set(text, compiled, { size: costOfAll(only) });
  }
  return compiled;
}

/** The rules whose pattern matches the action when case is ignored. */
export function onlyRulesFor(only: readonly PlainRule[], folded: string): CompiledRule[] {
  const found: CompiledRule[] = [];
  collect(compileOnly(only), folded, found);
  return found.sort(compareRules);
}

/** Why a task cannot be opened with these rules, if so. */
export function faultOfOnly(only: readonly PlainRule[]): string | undefined {
  if (Buffer.byteLength(JSON.stringify(only)) > MAX_TASK_ONLY_BYTES) {
    return `only is larger than the limit of ${MAX_TASK_ONLY_BYTES} bytes`;
  }
  if (costOfAll(only) > MAX_COST) {
    return "only is too intricate; use fewer alternatives in braces and smaller repeats in regular expressions";
  }
  for (const [i, { conditions }] of compileOnly(only).items.entries()) {
    const problem = conditions.map(({ fault, misspelling }) => fault ?? misspelling()).find(Boolean);
    if (problem) return `only.${i}.${problem.path.join(".")}: ${problem.cause}; ${problem.fix}`;
  }
  return undefined;
}
