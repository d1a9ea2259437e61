// What governance refuses to store.
import type { Remark } from "@gatehouse/protocol/api/policy";
import type { Change, List, RoleDefinition, ToolEntry } from "@gatehouse/protocol/policy";
import { compileEntries } from "../catalogue.ts";
import type { Advice } from "../conditions/condition-error.ts";
import { isGovernance } from "../pattern.ts";
import { EVERYONE } from "../roles.ts";
import { compileRule, isGranting, LISTS, patternOf, type RulePool } from "../rules.ts";
import type { Selector } from "../selector.ts";
import type { Policy } from "../state.ts";
import { misspeltAction } from "./action-spelling.ts";

type Fault = Pick<Remark, "path" | "cause" | "fix">;

const MAX_GATE_TTL_MS = 366 * 86_400_000;

const GOVERNANCE_GRANT = {
  cause: "no agent can be granted an action under governance:",
  fix: "remove the rule; only people change the gate",
};

const faultsOfConditions = ({ conditions }: Selector, at: Fault["path"]): Fault[] =>
  conditions.flatMap((condition) => {
    const fault = condition.fault ?? condition.misspelling();
    return fault ? [{ ...fault, path: [...at, ...fault.path] }] : [];
  });

/** Why a rule for these actions cannot be put in this list, whether by a file or by a command. */
export const problemOfPattern = (list: List, pattern: string): Advice | undefined =>
  isGranting(list) && isGovernance(pattern) ? GOVERNANCE_GRANT : misspeltAction(list, pattern);

function faultsOfHolder(definition: RoleDefinition, pool: RulePool): Fault[] {
  const faults: Fault[] = [];
  for (const list of LISTS) {
    definition[list]?.forEach((rule, i) => {
      if (typeof rule !== "string") faults.push(...faultsOfConditions(compileRule(pool, rule), [list, i]));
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
    if ((entry.written.gate_ttl_ms ?? 0) > MAX_GATE_TTL_MS) {
      faults.push({ path: [i, "gate_ttl"], cause: "a gate cannot live longer than a year", fix: "shorten gate_ttl" });
    }
    return faults;
  });

/** The problems that each definition has on its own. */
export function problemsWithin(definitions: readonly Change[], pool: RulePool = new Map()): Remark[] {
  const seen = new Set<string>();
  return definitions.flatMap(({ kind, name, definition }): Remark[] => {
    const repeated = seen.size === seen.add(`${kind} ${name}`).size;
    if (repeated) return [{ kind, name, path: [], cause: `${kind} ${name} is defined twice`, fix: "keep one" }];
    if (definition === null || kind === "budget") return [];
    const faults = kind === "tool" ? faultsOfTool(name, definition) : faultsOfHolder(definition, pool);
    return faults.map((fault) => ({ kind, name, ...fault }));
  });
}

function unknownRoles(after: Policy, kind: "agent" | "role", name: string): Remark[] {
  const roles = (kind === "agent" ? after.agents : after.roles).get(name)?.roles ?? [];
  return roles.flatMap((role, i) => {
    if (role === EVERYONE || after.roles.has(role)) return [];
    const fix = `correct the name, or add a document that starts with "role: ${role}"`;
    return [{ kind, name, path: ["roles", i], cause: `${kind} ${name} holds the unknown role ${role}`, fix }];
  });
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
export function problemsBetween(after: Policy, changes: readonly Change[]): Remark[] {
  const changed = (kind: Change["kind"]) => changes.filter((change) => change.kind === kind).map(({ name }) => name);
  const roleRemoved = changes.some(({ kind, definition }) => kind === "role" && definition === null);
  const [agents, roles] = roleRemoved
    ? [[...after.agents.keys()], [...after.roles.keys()]]
    : [changed("agent"), changed("role")];
  return [
    ...roles.flatMap((name) => unknownRoles(after, "role", name)),
    ...agents.flatMap((name) => unknownRoles(after, "agent", name)),
    ...cycles(after, changed("role")),
  ];
}
