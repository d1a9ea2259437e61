import { LISTS } from "@gatehouse/policy/rules";
import type { Budget, Change, RoleDefinition, Rule, ToolEntry } from "@gatehouse/protocol/policy";
import type { Path } from "./problem.ts";
import type { Document, Entry, Budget as TypedBudget } from "./schema.ts";
import type { Advice } from "./shape-advice.ts";
import { adviceOnTest } from "./tests.ts";

const HOLDER_KEYS = ["roles", "owner", "observe_until", ...LISTS] as const;

/** What the schema cannot say about a document. */
export function adviceOnDocument(document: Document): Advice[] {
  const { agent, role } = document;
  if (agent !== undefined && role !== undefined) {
    const fix = `write "roles: [${role}]" to give the agent that role, or put a line of --- between two documents`;
    return [{ path: ["role"], cause: "one document defines both an agent and a role", fix }];
  }
  const stray = (agent ?? role) === undefined && HOLDER_KEYS.find((key) => document[key]?.length);
  if (stray)
    return [{ path: [stray], cause: `${stray} belongs to no agent or role`, fix: 'add "agent: NAME" or "role: NAME"' }];
  const tierless = Object.entries(document.tools ?? {}).flatMap(([name, entries]) =>
    entries.flatMap(({ tier, reversible }, i) =>
      reversible && tier === undefined
        ? [{ path: ["tools", name, i], cause: `${name} is reversible and has no tier`, fix: "add tier: 0, 1 or 2" }]
        : [],
    ),
  );
  return [...tierless, ...(document.tests ?? []).flatMap((test, i) => adviceOnTest(test, ["tests", i]))];
}

const toEntry = ({ tier = 3, gate_ttl, standing, ...rest }: Entry): ToolEntry =>
  ({
    tier,
    ...rest,
    ...(gate_ttl && { gate_ttl_ms: gate_ttl }),
    ...(standing && { standing_ms: standing }),
  }) as ToolEntry;

const toBudget = ({ per, ...rest }: TypedBudget): Budget => ({ ...rest, ...(per && { per_ms: per }) }) as Budget;

const toRule = (rule: Rule): Rule => (typeof rule !== "string" && Object.keys(rule).length === 1 ? rule.action : rule);

/** The definitions of a document, each with the path to it. */
export function definitionsIn(document: Document): { change: Change; path: Path }[] {
  const found = Object.entries(document.tools ?? {}).map(([name, entries]): { change: Change; path: Path } => ({
    change: { kind: "tool", name, definition: entries.map(toEntry) },
    path: ["tools", name],
  }));
  for (const [name, budget] of Object.entries(document.budgets ?? {})) {
    found.push({ change: { kind: "budget", name, definition: toBudget(budget) }, path: ["budgets", name] });
  }
  for (const [name, definition] of Object.entries(document.programs ?? {})) {
    found.push({ change: { kind: "program", name, definition }, path: ["programs", name] });
  }
  const name = document.agent ?? document.role;
  if (name === undefined) return found;
  const definition: RoleDefinition = document.roles?.length ? { roles: document.roles } : {};
  if (document.owner !== undefined) definition.owner = document.owner;
  if (document.observe_until !== undefined) definition.observe_until = document.observe_until;
  for (const list of LISTS) if (document[list]?.length) definition[list] = (document[list] as Rule[]).map(toRule);
  return [...found, { change: { kind: document.agent ? "agent" : "role", name, definition }, path: [] }];
}
