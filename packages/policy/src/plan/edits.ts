import type { Budget, Change, List, RoleDefinition, Rule, ToolEntry } from "@gatehouse/protocol/policy";
import type { Program } from "@gatehouse/protocol/programs";
import { describeBudget, describeEntry, describeRule } from "../describe.ts";
import { compileRule, identify, LISTS, type RulePool } from "../rules.ts";
import { compileSelector } from "../selector.ts";
import { factsOf } from "./programs.ts";

type Item =
  | { readonly part: List; readonly rule: Rule }
  | { readonly part: "role" | "owner" | "observe_until"; readonly value: string }
  | { readonly part: "program"; readonly fact: string }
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

const asList = (value: string | undefined) => (value === undefined ? undefined : [value]);

/** A whole description would fill a page, so one that comes or goes is a single line. */
function editsOfProgram(before: Program | null, after: Program | null): Edit[] {
  const facts = (program: Program | null, other: Program | null) =>
    program === null ? [] : other === null ? ["its description"] : factsOf(program);
  return compare(facts(before, after), facts(after, before), String, (sign, fact) => ({ sign, part: "program", fact }));
}

/** What differs between an old definition and a change of the same name. Order and repetition are no difference. */
export function editsBetween(old: Change["definition"], change: Change, pool: RulePool): Edit[] {
  if (change.kind === "program") return editsOfProgram(old as Program | null, change.definition);
  if (change.kind === "tool") {
    const [before, after] = [(old as ToolEntry[] | null) ?? [], change.definition ?? []];
    return compare(before, after, identifyEntry, (sign, entry) => ({ sign, part: "entries", entry }));
  }
  if (change.kind === "budget") {
    const [before, after] = [old as Budget | null, change.definition].map((budget) => (budget ? [budget] : []));
    return compare(before, after, identifyBudget, (sign, budget) => ({ sign, part: "budget", budget }));
  }
  const [before, after] = [old as RoleDefinition | null, change.definition];
  const identity = (rule: Rule) => (typeof rule === "string" ? rule : identify(compileRule(pool, rule)));
  return compare(before?.roles, after?.roles, String, (sign, value) => ({ sign, part: "role", value })).concat(
    ...(["owner", "observe_until"] as const).map((part) =>
      compare(asList(before?.[part]), asList(after?.[part]), String, (sign, value) => ({ sign, part, value })),
    ),
    ...LISTS.map((part) => compare(before?.[part], after?.[part], identity, (sign, rule) => ({ sign, part, rule }))),
  );
}

export function describeEdit(edit: Edit): string {
  if (edit.part === "program") return `${edit.sign} ${edit.fact}`;
  if (edit.part === "budget") return `${edit.sign} ${describeBudget(edit.budget)}`;
  if (edit.part === "entries") return `${edit.sign} ${describeEntry(edit.entry)}`;
  return `${edit.sign} ${edit.part} ${"rule" in edit ? describeRule(edit.rule) : edit.value}`;
}
