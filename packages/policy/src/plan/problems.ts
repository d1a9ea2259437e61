// What governance refuses to store.
import type { Remark } from "@gatehouse/protocol/api/policy";
import { MAX_OBSERVE_MS } from "@gatehouse/protocol/limits";
import type { Change, List, RoleDefinition, Rule, ToolEntry } from "@gatehouse/protocol/policy";
import { compileEntries } from "../catalogue.ts";
import type { Advice } from "../conditions/condition-error.ts";
import { tableOf } from "../definitions.ts";
import { isGovernance } from "../pattern.ts";
import { EVERYONE } from "../roles.ts";
import { compileRule, isGranting, LISTS, patternOf, type RulePool } from "../rules.ts";
import type { Policy } from "../state.ts";
import { misspeltAction } from "./action-spelling.ts";
import { faultsOfBudget } from "./budget-problems.ts";
import { type Fault, faultsOfConditions, givenKeys } from "./fault.ts";
import { faultsOfProgram } from "./programs.ts";

const YEAR_MS = 366 * 86_400_000;

const GOVERNANCE_GRANT = {
  cause: "no agent can be granted an action under governance:",
  fix: "remove the rule; only people change the gate",
};

/** Why a rule for these actions cannot be put in this list, whether by a file or by a command. */
export const problemOfPattern = (list: List, pattern: string): Advice | undefined =>
  isGranting(list) && isGovernance(pattern) ? GOVERNANCE_GRANT : misspeltAction(list, pattern);

/** The keys of a rule that have no meaning in its list. */
function misplacedKeys(list: List, rule: Exclude<Rule, string>, i: number): Fault[] {
  const faults: Fault[] = [];
  const refuse = (key: string, cause: string, fix: string) => faults.push({ path: [list, i, key], cause, fix });
  if (rule.after !== undefined && isGranting(list)) {
    const cause = `after cannot stand in ${list}: an agent sets marks by its own calls, so a mark must never grant`;
    refuse("after", cause, "grant the action without after, and put the rule with after in review or deny");
  }
  if (rule.message !== undefined && list !== "deny") {
    refuse(
      "message",
      `message means nothing in ${list}, since only a ban passes one on`,
      "remove it, or make it a comment",
    );
  }
  for (const key of list === "allow" || list === "deny" ? givenKeys(rule, "approvals", "approvers") : []) {
    refuse(
      key,
      `${key} means nothing in ${list}, which asks nobody`,
      `move the rule to escalate or review, or remove ${key}`,
    );
  }
  return faults;
}

function faultsOfHolder(kind: "agent" | "role", definition: RoleDefinition, pool: RulePool): Fault[] {
  const faults: Fault[] = (kind === "role" ? givenKeys(definition, "owner", "observe_until") : []).map((key) => ({
    path: [key],
    cause: `a role cannot have ${key}`,
    fix: "write it in each agent's own document",
  }));
  for (const list of LISTS) {
    definition[list]?.forEach((rule, i) => {
      if (typeof rule !== "string")
        faults.push(...faultsOfConditions(compileRule(pool, rule), [list, i]), ...misplacedKeys(list, rule, i));
      const problem = problemOfPattern(list, patternOf(rule));
      if (problem) faults.push({ path: [list, i], ...problem });
    });
  }
  return faults;
}

const faultsOfTool = (name: string, entries: readonly ToolEntry[]): Fault[] =>
  compileEntries(name, entries).flatMap((entry, i) => {
    const faults = faultsOfConditions(entry, [i]);
    if (entry.written.tier === 3 && entry.written.reversible) {
      const fix = "lower the tier, or write reversible: false";
      faults.push({ path: [i, "reversible"], cause: "tier 3 cannot be reversible", fix });
    }
    if ((entry.written.gate_ttl_ms ?? 0) > YEAR_MS) {
      faults.push({ path: [i, "gate_ttl"], cause: "a gate cannot live longer than a year", fix: "shorten gate_ttl" });
    }
    if ((entry.written.standing_ms ?? 0) > YEAR_MS) {
      const cause = "a standing approval cannot live longer than a year";
      faults.push({ path: [i, "standing"], cause, fix: "shorten standing" });
    }
    return faults;
  });

/** The problems that each definition has on its own. */
export function problemsWithin(definitions: readonly Change[], pool: RulePool = new Map()): Remark[] {
  const seen = new Set<string>();
  return definitions.flatMap(({ kind, name, definition }): Remark[] => {
    const repeated = seen.size === seen.add(`${kind} ${name}`).size;
    if (repeated) return [{ kind, name, path: [], cause: `${kind} ${name} is defined twice`, fix: "keep one" }];
    if (definition === null) return [];
    if (kind === "program") return faultsOfProgram(definition).map((fault) => ({ kind, name, ...fault }));
    const faults =
      kind === "tool"
        ? faultsOfTool(name, definition)
        : kind === "budget"
          ? faultsOfBudget(name, definition)
          : faultsOfHolder(kind, definition, pool);
    return faults.map((fault) => ({ kind, name, ...fault }));
  });
}

function unknownRoles(after: Policy, kind: "agent" | "role" | "budget", name: string, removed: Set<string>): Remark[] {
  const named =
    kind === "budget"
      ? [after.budgets.get(name)?.written.role ?? EVERYONE]
      : ((kind === "agent" ? after.agents : after.roles).get(name)?.roles ?? []);
  return named.flatMap((role, i) => {
    if (role === EVERYONE || after.roles.has(role)) return [];
    const [path, verb] = kind === "budget" ? [["role"], "counts"] : [["roles", i], "holds"];
    const cause = `${kind} ${name} ${verb} the unknown role ${role}${removed.has(role) ? ", which would be removed" : ""}`;
    const fix = removed.has(role)
      ? `take the role from ${name} first, or keep it`
      : `correct the name, or add a document that starts with "role: ${role}"`;
    return [{ kind, name, path, cause, fix }];
  });
}

function observedTooLong(after: Policy, name: string, nowMs: number): Remark[] {
  const until = after.agents.get(name)?.observeUntil;
  if (until === undefined || Date.parse(until) <= nowMs + MAX_OBSERVE_MS) return [];
  const latest = new Date(nowMs + MAX_OBSERVE_MS).toISOString().slice(0, 10);
  const cause = `${name} would be observed for more than 30 days from now`;
  return [{ kind: "agent", name, path: ["observe_until"], cause, fix: `write ${latest} or earlier` }];
}

/** A depth-first search with its own stack, since roles may be nested deeper than calls can. */
function cycles({ roles }: Policy, starts: readonly string[]): Remark[] {
  const found: Remark[] = [];
  const progress = new Map<string, "open" | "done">();
  for (const start of starts) {
    const trail = progress.has(start) ? [] : [{ name: start, next: 0 }];
    for (let top = trail.at(-1); top !== undefined; top = trail.at(-1)) {
      const held = roles.get(top.name)?.roles[top.next++];
      progress.set(top.name, held === undefined ? "done" : "open");
      if (held === undefined) trail.pop();
      else if (!progress.has(held)) trail.push({ name: held, next: 0 });
      else if (progress.get(held) === "open") {
        const cause = `role ${top.name} holds itself${held === top.name ? "" : `, by way of ${held}`}`;
        found.push({
          kind: "role",
          name: top.name,
          path: ["roles", top.next - 1],
          cause,
          fix: "remove one of the links",
        });
      }
    }
  }
  return found;
}

/** The problems of the whole, once the changes are made. */
export function problemsBetween(after: Policy, changes: readonly Change[], nowMs: number): Remark[] {
  const changed = (kind: Change["kind"]) => changes.filter((change) => change.kind === kind).map(({ name }) => name);
  const removed = new Set(changed("role").filter((role) => !after.roles.has(role)));
  return [
    ...(["role", "agent", "budget"] as const).flatMap((kind) =>
      (removed.size > 0 ? [...tableOf(after, kind).keys()] : changed(kind)).flatMap((name) =>
        unknownRoles(after, kind, name, removed),
      ),
    ),
    ...changed("agent").flatMap((name) => observedTooLong(after, name, nowMs)),
    ...cycles(after, changed("role")),
  ];
}
