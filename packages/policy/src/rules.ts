import type { List, RoleDefinition, Rule } from "@gatehouse/protocol/policy";
import type { Call } from "./call.ts";
import { type Match, no } from "./match.ts";
import { indexPatterns, type PatternIndex } from "./pattern-index.ts";
import { compareSelectors, compareText, compileSelector, matchSelector, type Selector } from "./selector.ts";

export const LISTS = ["allow", "deny", "escalate", "review"] as const satisfies List[];

export type CompiledRule = Selector & {
  readonly written: Rule;
  readonly untilMs: number;
  /** The role that the rule is written in; null for an agent's own. */
  readonly role: string | null;
};

export type RuleLists = Readonly<Record<List, PatternIndex<CompiledRule>>>;

/** An agent or a role. */
export type Holder = RuleLists & {
  readonly roles: readonly string[];
  readonly owner: string | undefined;
  readonly observeUntil: string | undefined;
};

/** The lists whose rules are grants. */
export const isGranting = (list: List): boolean => list === "allow" || list === "escalate";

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

export function compileRule(pool: RulePool, written: Rule, cached = true): CompiledRule {
  const text = textOf(written);
  let rule = pool.get(text);
  if (rule === undefined) {
    const { action, until, ...conditions } = typeof written === "string" ? { action: written } : written;
    const { pattern, conditions: compiled, id } = compileSelector(action, conditions, cached);
    rule = { pattern, conditions: compiled, id, written, untilMs: until ? Date.parse(until) : Infinity, role: null };
    pool.set(text, rule);
  }
  return rule;
}

export const matchRule = (rule: CompiledRule, call: Call): Match =>
  call.nowMs < rule.untilMs ? matchSelector(rule, call) : no(`it ended at ${new Date(rule.untilMs).toISOString()}`);

const NO_ROLES: readonly string[] = [];

export function compileHolder(pool: RulePool, definition: RoleDefinition, role: string | null): Holder {
  const compile = (written: Rule) => {
    const rule = compileRule(pool, written);
    return role === null ? rule : { ...rule, role };
  };
  const list = (rules: Rule[] = []) => indexPatterns(rules.map(compile), compareRules);
  const { roles = NO_ROLES, allow, deny, escalate, review, owner, observe_until: observeUntil } = definition;
  return {
    roles,
    allow: list(allow),
    deny: list(deny),
    escalate: list(escalate),
    review: list(review),
    owner,
    observeUntil,
  };
}

/** The holder as events and files write it, without empty lists. */
export function definitionOf(holder: Holder): RoleDefinition {
  const definition: RoleDefinition = holder.roles.length > 0 ? { roles: [...holder.roles] } : {};
  if (holder.owner !== undefined) definition.owner = holder.owner;
  if (holder.observeUntil !== undefined) definition.observe_until = holder.observeUntil;
  for (const list of LISTS) {
    const { items } = holder[list];
    if (items.length > 0) definition[list] = items.map((rule) => rule.written);
  }
  return definition;
}

/** What a rule says beside which calls it means. */
export const detailsOf = ({ written }: CompiledRule): Partial<Exclude<Rule, string>> =>
  typeof written === "string" ? {} : written;

/** The same for rules that mean the same, however their keys are ordered. */
export function identify(rule: CompiledRule): string {
  const { approvals, approvers, message } = detailsOf(rule);
  const id = rule.untilMs === Infinity ? rule.id : `${rule.id} ${rule.untilMs}`;
  const hasDetails = (approvals ?? approvers ?? message) !== undefined;
  return hasDetails ? `${id} ${JSON.stringify([approvals, approvers?.toSorted(), message])}` : id;
}

export const compareRules = (a: CompiledRule, b: CompiledRule): number =>
  compareSelectors(a, b) || compareText(a.role ?? "", b.role ?? "") || compareText(identify(a), identify(b));
