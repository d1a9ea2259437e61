import type { Change, List } from "@gatehouse/protocol/policy";
import { covers } from "../covers.ts";
import { compilePattern, meet } from "../pattern.ts";
import { collect } from "../pattern-index.ts";
import { effectiveRules, rulesFor } from "../roles.ts";
import { type CompiledRule, compileRule } from "../rules.ts";
import type { Policy } from "../state.ts";
import type { Edit } from "./edits.ts";
import { byCatalogue, gateWeakens, type Sides, turnsReversible } from "./probes.ts";

/** The rules of a list that bind an agent or a role and could cover this rule. */
export function rulesOver(policy: Policy, { kind, name }: Change, list: List, rule: CompiledRule): CompiledRule[] {
  const folded = rule.pattern.text.toLowerCase();
  const found = rulesFor(policy, kind === "agent" ? policy.agents.get(name) : undefined, list, folded);
  // Not those of the roles within it: flattening each role of a long chain would take quadratic time.
  const own = kind === "role" && policy.roles.get(name);
  if (own) collect(own[list], folded, found);
  return found;
}

/** Tells of each edit of a change whether it could let more through. In doubt, it could. */
export function wideningIn({ before, after, nowMs }: Sides, change: Change): (edit: Edit) => boolean {
  if (change.kind === "tool") {
    const probes = byCatalogue(compilePattern(change.name), before, after);
    const weakens = probes.some((probe) => gateWeakens(before, after, probe));
    const turns = probes.some((probe) => turnsReversible(before, after, probe));
    return (edit) => weakens || (turns && edit.part === "entries" && edit.entry.reversible === (edit.sign === "+"));
  }
  // An agent that is removed keeps its keys, and with them the role `everyone`.
  const gone = change.kind === "agent" && change.definition === null && !before.keysByAgent.has(change.name);
  return (edit) => {
    if (edit.part === "budget") return edit.sign === "-";
    if (gone || edit.part === "entries") return false;
    if (edit.part === "roles") {
      const role = (edit.sign === "+" ? after : before).roles.get(edit.role);
      if (role === undefined) return false;
      return [role.roles, role[edit.sign === "+" ? "allow" : "deny"].items, role.escalate.items].some(
        (all) => all.length > 0,
      );
    }
    const rule = compileRule(after.pool, edit.rule);
    const coveredIn = (policy: Policy, list: List) =>
      rulesOver(policy, change, list, rule).some((wide) =>
        covers(wide, rule, edit.sign === "+" ? "grants" : "restricts"),
      );
    if (rule.untilMs <= nowMs) return false;
    if (edit.sign === "+") {
      return (
        edit.part !== "deny" &&
        !coveredIn(before, "allow") &&
        !(edit.part === "escalate" && coveredIn(before, "escalate"))
      );
    }
    if (edit.part === "allow" || coveredIn(after, "deny") || coveredIn(after, edit.part)) return false;
    // Without an allow rule beneath it, an escalate rule was the grant itself.
    if (edit.part === "deny" || change.kind === "role") return true;
    return effectiveRules(after, change.name, "allow").some(({ pattern }) => meet(pattern, rule.pattern));
  };
}
