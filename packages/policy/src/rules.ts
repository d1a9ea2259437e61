import type { List, RoleDefinition, Rule } from "@gatehouse/protocol/policy";
import { matches } from "./pattern.ts";
import { indexPatterns, type PatternIndex } from "./pattern-index.ts";
import { compareSelectors, compareText, compileSelector, type Selector } from "./selector.ts";

export const LISTS = ["allow", "deny", "escalate"] as const satisfies List[];

export type CompiledRule = Selector & {
  readonly written: Rule;
  readonly untilMs: number;
  /** The role that the rule is written in; null for an agent's own. */
  readonly role: string | null;
};

export type RuleLists = Readonly<Record<List, PatternIndex<CompiledRule>>>;

/** An agent or a role. */
export type Holder = RuleLists & { readonly roles: readonly string[] };

/** Compiled rules by their text. A fleet repeats few rules many times, and each is compiled and kept once. */
export type RulePool = Map<string, CompiledRule>;

export const patternOf = (rule: Rule): string => (typeof rule === "string" ? rule : rule.action);

/** A plan looks each rule up several times. */
const texts = new WeakMap<object, string>();

function textOf(rule: Rule): string {
  if (typeof rule === "string") return rule;
  if (!texts.has(rule)) texts.set(rule, JSON.stringify(rule));
  return texts.get(rule) as string;
}

export function compileRule(pool: RulePool, written: Rule): CompiledRule {
  const text = textOf(written);
  let rule = pool.get(text);
  if (rule === undefined) {
    const { action, until, ...conditions } = typeof written === "string" ? { action: written } : written;
    const { pattern, conditions: compiled, id } = compileSelector(action, conditions);
    rule = { pattern, conditions: compiled, id, written, untilMs: until ? Date.parse(until) : Infinity, role: null };
    pool.set(text, rule);
  }
  return rule;
}

const NO_ROLES: readonly string[] = [];

export function compileHolder(pool: RulePool, definition: RoleDefinition, role: string | null): Holder {
  const compile = (written: Rule) => {
    const rule = compileRule(pool, written);
    return role === null ? rule : { ...rule, role };
  };
  const list = (rules: Rule[] = []) => indexPatterns(rules.map(compile), compareRules);
  const { roles = NO_ROLES, allow, deny, escalate } = definition;
  return { roles, allow: list(allow), deny: list(deny), escalate: list(escalate) };
}

/** The holder as events and files write it, without empty lists. */
export function definitionOf(holder: Holder): RoleDefinition {
  const definition: RoleDefinition = holder.roles.length > 0 ? { roles: [...holder.roles] } : {};
  for (const list of LISTS) {
    const { items } = holder[list];
    if (items.length > 0) definition[list] = items.map((rule) => rule.written);
  }
  return definition;
}

/** The same for rules that mean the same, however their keys are ordered. */
export const identify = ({ id, untilMs }: CompiledRule): string => (untilMs === Infinity ? id : `${id} ${untilMs}`);

export const compareRules = (a: CompiledRule, b: CompiledRule): number =>
  compareSelectors(a, b) || compareText(a.role ?? "", b.role ?? "") || compareText(identify(a), identify(b));

/** Whether `wide` is sure to be a yes for every call that `narrow` is a yes for, and for as long. */
export const covers = (wide: CompiledRule, narrow: CompiledRule): boolean =>
  wide.untilMs >= narrow.untilMs &&
  matches(wide.pattern, narrow.pattern.text) &&
  wide.conditions.every(({ id }) => narrow.conditions.some((condition) => condition.id === id));
