// Which edits could let more through. `plan` shows this, and governance records it for every command.
import type { Difference } from "@gatehouse/protocol/api/policy";
import type { Change, List, ToolEntry } from "@gatehouse/protocol/policy";
import { entriesFor } from "../catalogue.ts";
import { asksAsMuch, conditionsCover, covers, type Sense } from "../covers.ts";
import { currentDefinition } from "../definitions.ts";
import { compilePattern, meet } from "../pattern.ts";
import { collect } from "../pattern-index.ts";
import { effectiveRules, rulesFor } from "../roles.ts";
import { type CompiledRule, compileRule, detailsOf, isGranting } from "../rules.ts";
import type { Policy } from "../state.ts";
import { howBudgetWidens } from "./budget-widening.ts";
import { describeEdit, type Edit, editsBetween } from "./edits.ts";
import { byCatalogue, gateWeakens, type Sides, turnsReversible } from "./probes.ts";
import { factNarrows } from "./programs.ts";

/** The rules of a list that bind an agent or a role and could cover this rule. */
export function rulesOver(policy: Policy, { kind, name }: Change, list: List, rule: CompiledRule): CompiledRule[] {
  const folded = rule.pattern.text.toLowerCase();
  const found = rulesFor(policy, kind === "agent" ? policy.agents.get(name) : undefined, list, folded);
  // Not those of the roles within it: flattening each role of a long chain would take quadratic time.
  const own = kind === "role" && policy.roles.get(name);
  if (own) collect(own[list], folded, found);
  return found;
}

/** Marks and masks come from every entry that meets a call, however specific, so any entry may take them over. */
function losesMarkOrMask({ catalogue }: Policy, name: string, removed: ToolEntry): boolean {
  const others = entriesFor(catalogue, name.toLowerCase()).map((entry) => entry.written);
  const stillMarks = (mark: string) =>
    others.some((other) => other.marks?.includes(mark) && conditionsCover(other, removed, "restricts"));
  const stillMasks = (argument: string) => others.some((other) => other.mask?.includes(argument));
  return !(removed.marks ?? []).every(stillMarks) || !(removed.mask ?? []).every(stillMasks);
}

function toolWidening({ before, after }: Sides, name: string): (edit: Edit) => boolean {
  const probes = byCatalogue(compilePattern(name), before, after);
  const weakens = probes.some((probe) => gateWeakens(before, after, probe));
  const turns = probes.some((probe) => turnsReversible(before, after, probe));
  return (edit) =>
    edit.part === "entries" &&
    (weakens ||
      (turns && edit.entry.reversible === (edit.sign === "+")) ||
      (edit.sign === "-" && losesMarkOrMask(after, name, edit.entry)));
}

const budgetedRoles = new WeakMap<Policy["catalogue"], Set<string | undefined>>();

function hasBudget({ catalogue }: Policy, role: string): boolean {
  const roles = budgetedRoles.get(catalogue) ?? new Set(catalogue.budgets.items.map(({ written }) => written.role));
  budgetedRoles.set(catalogue, roles);
  return roles.has(role);
}

/** A role that holds other roles counts as widening either way, so that no chain of them has to be followed. */
function roleWidens({ before, after, standingRoles }: Sides, name: string, gained: boolean): boolean {
  if (gained ? standingRoles.has(name) : hasBudget(before, name)) return true;
  const role = (gained ? after : before).roles.get(name);
  const lists: List[] = gained ? ["allow", "escalate"] : ["deny", "escalate", "review"];
  return role !== undefined && (role.roles.length > 0 || lists.some((list) => role[list].items.length > 0));
}

const inLowerCase = ({ pattern }: CompiledRule) =>
  pattern.folded === pattern.parts ? pattern : compilePattern(pattern.text.toLowerCase());

function ruleWidens({ before, after }: Sides, change: Change, list: List, rule: CompiledRule, added: boolean): boolean {
  const covering = (policy: Policy, from: List, sense: Sense) =>
    rulesOver(policy, change, from, rule).filter((wide) => covers(wide, rule, sense));
  if (added) {
    const wasGranted = (from: List) => covering(before, from, "grants").length > 0;
    return isGranting(list) && !wasGranted("allow") && !(list === "escalate" && wasGranted("escalate"));
  }
  if (list === "allow" || covering(after, "deny", "restricts").length > 0) return false;
  if (list === "deny") return true;
  const stillAsks = (from: List) =>
    covering(after, from, "restricts").some((wide) => asksAsMuch(detailsOf(wide), detailsOf(rule)));
  if (stillAsks("review") || (list === "escalate" && stillAsks("escalate"))) return false;
  if (list === "review" || change.kind === "role") return true;
  // Where nothing else grants the call, an escalate rule was the grant itself, and the call is now denied.
  const stillGrants = (from: List) =>
    effectiveRules(after, change.name, from).some((grant) => meet(inLowerCase(grant), inLowerCase(rule)));
  return stillGrants("allow") || (!asksAsMuch({}, detailsOf(rule)) && stillGrants("escalate"));
}

function holderWidening(sides: Sides, change: Change): (edit: Edit) => boolean {
  const { before, after, nowMs } = sides;
  // An agent that is removed keeps its keys, and with them the role `everyone`.
  if (change.kind === "agent" && change.definition === null && !before.keysByAgent.has(change.name)) return () => false;
  return (edit) => {
    const added = edit.sign === "+";
    if ("rule" in edit) {
      const rule = compileRule(after.pool, edit.rule);
      return nowMs < rule.untilMs && ruleWidens(sides, change, edit.part, rule, added);
    }
    if (edit.part === "role") return roleWidens(sides, edit.value, added);
    if (edit.part !== "observe_until") return added;
    const observedUntil = before.agents.get(change.name)?.observeUntil;
    return added && Date.parse(edit.value) > Math.max(nowMs, observedUntil ? Date.parse(observedUntil) : 0);
  };
}

function wideningOf(sides: Sides, change: Change): (edit: Edit) => boolean {
  if (change.kind === "budget") return () => change.definition === null;
  if (change.kind === "program") return (edit) => edit.part === "program" && !factNarrows(edit.sign, edit.fact);
  return change.kind === "tool" ? toolWidening(sides, change.name) : holderWidening(sides, change);
}

/** How one definition differs, with the lines that could let more through set apart. In doubt, a line could. */
export function differenceOf(sides: Sides, change: Change): Difference {
  const { kind, name, definition } = change;
  const old = currentDefinition(sides.before, kind, name).definition;
  const effect = old === null ? "add" : definition === null ? "remove" : "change";
  const budget = change.kind === "budget" && sides.before.budgets.get(name)?.written;
  const inWords = budget && change.definition ? howBudgetWidens(budget, change.definition) : [];
  const widens = wideningOf(sides, change);
  const difference: Difference = { kind, name, effect, widening: inWords, other: [] };
  for (const edit of editsBetween(old, change, sides.after.pool)) {
    difference[widens(edit) ? "widening" : "other"].push(describeEdit(edit));
  }
  return difference;
}
