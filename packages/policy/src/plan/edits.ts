import type { Budget, Change, List, Rule, ToolEntry } from "@gatehouse/protocol/policy";
import { describeBudget, describeEntry, describeRule } from "../describe.ts";
import { compileRule, identify, LISTS, type RulePool } from "../rules.ts";
import { compileSelector } from "../selector.ts";

type Item =
  | { readonly part: List; readonly rule: Rule }
  | { readonly part: "role" | "owner" | "observe_until"; readonly value: string }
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

const asSet = (items: readonly string[] = []): string[] => [...new Set(items)].sort();

/** The same text for the same keys and values, in whatever order the keys were written. */
const inKeyOrder = (details: object): string => JSON.stringify(details, Object.keys(details).sort());

const identifyEntry = ({ where, when, approvers, mask, marks, terminal = false, ...details }: ToolEntry): string =>
  inKeyOrder({ ...details, terminal, approvers: asSet(approvers), mask: asSet(mask), marks: asSet(marks) }) +
  compileSelector("*", { where, when }).id;

const identifyBudget = ({ action, where, when, after, approvers, past = "deny", ...details }: Budget): string =>
  inKeyOrder({ ...details, past, approvers: asSet(approvers) }) + compileSelector(action, { where, when, after }).id;

const isBudget = (definition: Change["definition"]): definition is Budget => definition !== null && "max" in definition;

const asList = (value: string | undefined) => (value === undefined ? undefined : [value]);

/** What differs between two definitions of one name. Order and repetition are no difference. */
export function editsBetween(before: Change["definition"], after: Change["definition"], pool: RulePool): Edit[] {
  if (Array.isArray(before) || Array.isArray(after)) {
    const [old, next] = [before, after].map((entries) => (Array.isArray(entries) ? entries : []));
    return compare(old, next, identifyEntry, (sign, entry) => ({ sign, part: "entries", entry }));
  }
  if (isBudget(before) || isBudget(after)) {
    const [old, next] = [before, after].map((budget) => (isBudget(budget) ? [budget] : []));
    return compare(old, next, identifyBudget, (sign, budget) => ({ sign, part: "budget", budget }));
  }
  const identity = (rule: Rule) => (typeof rule === "string" ? rule : identify(compileRule(pool, rule)));
  return compare(before?.roles, after?.roles, String, (sign, value) => ({ sign, part: "role", value })).concat(
    ...(["owner", "observe_until"] as const).map((part) =>
      compare(asList(before?.[part]), asList(after?.[part]), String, (sign, value) => ({ sign, part, value })),
    ),
    ...LISTS.map((part) => compare(before?.[part], after?.[part], identity, (sign, rule) => ({ sign, part, rule }))),
  );
}

export function describeEdit(edit: Edit): string {
  if (edit.part === "budget") return `${edit.sign} ${describeBudget(edit.budget)}`;
  if (edit.part === "entries") return `${edit.sign} ${describeEntry(edit.entry)}`;
  return `${edit.sign} ${edit.part} ${"rule" in edit ? describeRule(edit.rule) : edit.value}`;
}
