// A task's `only` comes from an agent, so what it may cost to compile and to keep has a bound.
import { MAX_TASK_ONLY_BYTES } from "@gatehouse/protocol/limits";
import type { PlainRule } from "@gatehouse/protocol/policy";
import { LRUCache } from "lru-cache";
import { collect, indexPatterns, type PatternIndex } from "../pattern-index.ts";
import { type CompiledRule, compareRules, compileRule } from "../rules.ts";
import { costOfOnly, MAX_COST } from "./only-cost.ts";

/** Tasks of one kind are opened with the same rules over and over. */
const byText = new LRUCache<string, PatternIndex<CompiledRule>>({ max: 10_000, maxSize: 50 * MAX_COST });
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
    byText.set(text, compiled, { size: costOfOnly(only).cost });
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
  const { excess } = costOfOnly(only);
  if (excess !== undefined) return excess;
  for (const [i, { conditions }] of compileOnly(only).items.entries()) {
    const problem = conditions.map(({ fault, misspelling }) => fault ?? misspelling()).find(Boolean);
    if (problem) return `only.${i}.${problem.path.join(".")}: ${problem.cause}; ${problem.fix}`;
  }
  return undefined;
}
