import type { Budget, Change, List, Rule, ToolEntry } from "@gatehouse/protocol/policy";
import { describeEntry, describeRule } from "../describe.ts";
import { compileRule, identify, LISTS, type RulePool } from "../rules.ts";
import { compileSelector } from "../selector.ts";

type Item =
  | { readonly part: List; readonly rule: Rule }
  | { readonly part: "roles"; readonly role: string }
  | { readonly part: "budget"; readonly budget: Budget }
  | { readonly part: "entries"; readonly entry: ToolEntry };

/** One item that a definition gains or loses. */
export type Edit = Item & { readonly sign: "+" | "-" };

function compare<Value>(
  before: readonly Value[] = [],
  after: readonly Value[] = [],
  identity: (value: Value) => string,
  edit: (sign: Edit["sign"], value: Value) => Edit,
): Edit[] {
  if (before.length === after.length && before.every((value, i) => value === after[i])) return [];
  const only = (these: readonly Value[], others: readonly Value[], sign: Edit["sign"]) => {
    const seen = new Set(others.map(identity));
    return these.filter((value) => seen.size < seen.add(identity(value)).size).map((value) => edit(sign, value));
  };
  return [...only(before, after, "-"), ...only(after, before, "+")];
}

const identifyEntry = ({ where, when, approvers = [], ...details }: ToolEntry): string =>
  describeEntry({ ...details, approvers: approvers.toSorted() }) + compileSelector("*", { where, when }).id;

const isBudget = (definition: Change["definition"]): definition is Budget => definition !== null && "max" in definition;

/** What differs between two definitions of one name. Order and repetition are no difference. */
export function editsBetween(before: Change["definition"], after: Change["definition"], pool: RulePool): Edit[] {
  if (Array.isArray(before) || Array.isArray(after)) {
    const [old, next] = [before, after].map((entries) => (Array.isArray(entries) ? entries : []));
    return compare(old, next, identifyEntry, (sign, entry) => ({ sign, part: "entries", entry }));
  }
  if (isBudget(before) || isBudget(after)) {
    const [old, next] = [before, after].map((budget) => (isBudget(budget) ? [budget] : []));
    return compare(old, next, JSON.stringify, (sign, budget) => ({ sign, part: "budget", budget }));
  }
  const identity = (rule: Rule) => (typeof rule === "string" ? rule : identify(compileRule(pool, rule)));
  return compare(before?.roles, after?.roles, String, (sign, role) => ({ sign, part: "roles", role })).concat(
    ...LISTS.map((part) => compare(before?.[part], after?.[part], identity, (sign, rule) => ({ sign, part, rule }))),
  );
}

export function describeEdit(edit: Edit): string {
  if (edit.part === "roles") return `${edit.sign} role ${edit.role}`;
  if (edit.part === "budget") return `${edit.sign} ${JSON.stringify(edit.budget)}`;
  if (edit.part === "entries") return `${edit.sign} ${describeEntry(edit.entry)}`;
  return `${edit.sign} ${edit.part} ${describeRule(edit.rule)}`;
}
