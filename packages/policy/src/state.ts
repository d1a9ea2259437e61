import type { RecordedPolicyEvent } from "@gatehouse/protocol/events";
import type { PolicyEvent } from "@gatehouse/protocol/events/policy";
import type { Change, List, RoleDefinition } from "@gatehouse/protocol/policy";
import type { Program } from "@gatehouse/protocol/programs";
import { type CompiledBudget, compileBudget } from "./budgets/budget.ts";
import { buildCatalogue, type Catalogue, type CompiledEntry, compileEntries } from "./catalogue.ts";
import { indexPatterns } from "./pattern-index.ts";
import type { FlatRole } from "./roles.ts";
import {
  type CompiledRule,
  compareRules,
  compileHolder,
  compileRule,
  type Holder,
  patternOf,
  type RulePool,
} from "./rules.ts";

/** A revoke or a ban made by command, which files may undo only when told to. */
export type Override = { readonly kind: "revoke" | "ban"; readonly list: List; readonly pattern: string };

export type Policy = {
  version: number;
  readonly agents: Map<string, Holder>;
  readonly roles: Map<string, Holder>;
  readonly tools: Map<string, readonly CompiledEntry[]>;
  readonly budgets: Map<string, CompiledBudget>;
  readonly programs: Map<string, Program>;
  readonly keys: Map<string, { readonly agent: string; readonly revoked: boolean }>;
  /** Each agent's keys, revoked ones included. */
  readonly keysByAgent: Map<string, string[]>;
  readonly frozen: Set<string>;
  fleetFrozen: boolean;
  readonly overrides: Map<string, readonly Override[]>;
  /** The parts of a version whose last part has not arrived. */
  heldBack: PolicyEvent[];
  // The rest is derived from the above, for speed.
  catalogue: Catalogue;
  readonly flatRoles: Map<string, FlatRole>;
  readonly pool: RulePool;
};

/** Where a policy keeps each kind of definition. */
export const TABLES = {
  tool: "tools",
  role: "roles",
  agent: "agents",
  budget: "budgets",
  program: "programs",
} as const;

export const createPolicy = (): Policy => ({
  version: 0,
  agents: new Map(),
  roles: new Map(),
  tools: new Map(),
  budgets: new Map(),
  programs: new Map(),
  keys: new Map(),
  keysByAgent: new Map(),
  frozen: new Set(),
  fleetFrozen: false,
  overrides: new Map(),
  heldBack: [],
  catalogue: buildCatalogue(new Map(), new Map()),
  flatRoles: new Map(),
  pool: new Map(),
});

export const isFrozen = (policy: Policy, agent: string): boolean => policy.fleetFrozen || policy.frozen.has(agent);

export const isObserved = (agent: Holder | undefined, nowMs: number): boolean =>
  agent?.observeUntil !== undefined && nowMs < Date.parse(agent.observeUntil);

/** Whether a definition, a key or a freeze names the agent. */
export const isKnown = (policy: Policy, agent: string): boolean =>
  policy.agents.has(agent) || policy.keysByAgent.has(agent) || policy.frozen.has(agent);

/** Folds one event into the policy. A version takes effect whole, with its last part. */
export function evolve(policy: Policy, event: RecordedPolicyEvent): void {
  const { version, part, parts } = event.policy;
  if (part === 1) policy.heldBack = [];
  policy.heldBack.push(event);
  if (part < parts) return;
  enact(policy, policy.heldBack);
  policy.heldBack = [];
  policy.version = version;
}

/** A copy of the policy with these changes made, for plans and what-ifs. The original stays as it is. */
export function withChanges(policy: Policy, changes: Change[]): Policy {
  const copy: Policy = {
    ...policy,
    agents: new Map(policy.agents),
    roles: new Map(policy.roles),
    tools: new Map(policy.tools),
    budgets: new Map(policy.budgets),
    programs: new Map(policy.programs),
    overrides: new Map(policy.overrides),
    heldBack: [],
    flatRoles: new Map(),
    pool: new Map(policy.pool),
  };
  enact(copy, [{ type: "PolicyApplied", data: { changes } }]);
  return copy;
}

/** Makes events take effect at once, outside any version. */
export function enact(policy: Policy, events: readonly PolicyEvent[]): void {
  for (const event of events) enactEvent(policy, event);
  const changed = (kind: Change["kind"]) =>
    events.some((event) => event.type === "PolicyApplied" && event.data.changes.some((change) => change.kind === kind));
  if (changed("tool") || changed("budget")) policy.catalogue = buildCatalogue(policy.tools, policy.budgets);
  if (changed("role")) policy.flatRoles.clear();
}

function enactEvent(policy: Policy, { type, data }: PolicyEvent): void {
  switch (type) {
    case "PolicyApplied":
      for (const change of data.changes) replace(policy, change);
      break;
    case "RuleGranted":
      editList(policy, data.agent, data.list, (rules) =>
        withRule(rules, data.list, compileRule(policy.pool, data.rule)),
      );
      setOverride(policy, data.agent, data.list, patternOf(data.rule), data.list === "deny" ? "ban" : undefined);
      break;
    case "RuleRevoked":
      editList(policy, data.agent, data.list, (rules) => rules.filter((rule) => rule.pattern.text !== data.pattern));
      setOverride(policy, data.agent, data.list, data.pattern, "revoke");
      break;
    case "AgentFrozen":
      if (data.agent === null) policy.fleetFrozen = true;
      else policy.frozen.add(data.agent);
      break;
    case "AgentUnfrozen":
      if (data.agent === null) policy.fleetFrozen = false;
      else policy.frozen.delete(data.agent);
      break;
    case "KeysEnrolled":
      for (const { agent, key } of data.keys) {
        policy.keys.set(key, { agent, revoked: false });
        const others = policy.keysByAgent.get(agent);
        if (others) others.push(key);
        else policy.keysByAgent.set(agent, [key]);
      }
      break;
    case "KeyRevoked":
      policy.keys.set(data.key, { agent: data.agent, revoked: true });
      break;
    case "AgentRetired":
      for (const key of policy.keysByAgent.get(data.agent) ?? []) {
        policy.keys.set(key, { agent: data.agent, revoked: true });
      }
      defineAgent(policy, data.agent, null);
      break;
    default:
      // Skipping an event from a newer Gatehouse could skip a ban.
      throw new Error(`This version of Gatehouse does not know the policy event ${type satisfies never}. Upgrade it.`);
  }
}

function replace(policy: Policy, { kind, name, definition }: Change): void {
  if (kind === "agent") defineAgent(policy, name, definition);
  else if (definition === null) policy[TABLES[kind]].delete(name);
  else if (kind === "role") policy.roles.set(name, compileHolder(policy.pool, definition, name));
  else if (kind === "budget") policy.budgets.set(name, compileBudget(name, definition));
  else if (kind === "program") policy.programs.set(name, definition);
  else policy.tools.set(name, compileEntries(name, definition));
}

function defineAgent(policy: Policy, agent: string, definition: RoleDefinition | null): void {
  const holder = definition === null ? undefined : compileHolder(policy.pool, definition, null);
  if (holder === undefined) policy.agents.delete(agent);
  else policy.agents.set(agent, holder);
  const overrides = policy.overrides.get(agent);
  if (overrides === undefined) return;
  const stands = ({ kind, list, pattern }: Override) =>
    (holder?.[list].items.some((rule) => rule.pattern.text === pattern) ?? false) === (kind === "ban");
  policy.overrides.set(agent, overrides.filter(stands));
}

const isUnconditional = ({ conditions }: CompiledRule): boolean => conditions.length === 0;

/** A new allow rule replaces an unconditional one of the same pattern, so that its `until` holds. Other lists only grow. */
function withRule(rules: readonly CompiledRule[], list: List, rule: CompiledRule): CompiledRule[] {
  const isLike = (old: CompiledRule) =>
    old.pattern.text === rule.pattern.text && isUnconditional(old) && isUnconditional(rule);
  return [...rules.filter((old) => list !== "allow" || !isLike(old)), rule];
}

function editList(
  policy: Policy,
  agent: string,
  list: List,
  edit: (rules: readonly CompiledRule[]) => CompiledRule[],
): void {
  const holder = policy.agents.get(agent) ?? compileHolder(policy.pool, {}, null);
  policy.agents.set(agent, { ...holder, [list]: indexPatterns(edit(holder[list].items), compareRules) });
}

/** A command decides only the override of its own list and pattern. */
function setOverride(policy: Policy, agent: string, list: List, pattern: string, kind?: Override["kind"]): void {
  const overrides = (policy.overrides.get(agent) ?? []).filter((old) => old.pattern !== pattern || old.list !== list);
  if (kind !== undefined) overrides.push({ kind, list, pattern });
  if (overrides.length > 0 || policy.overrides.has(agent)) policy.overrides.set(agent, overrides);
}
