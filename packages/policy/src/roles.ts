import type { List } from "@gatehouse/protocol/policy";
import { collect, indexPatterns } from "./pattern-index.ts";
import { type CompiledRule, compareRules, type Holder, type RuleLists } from "./rules.ts";
import type { Policy } from "./state.ts";

/** The role that every agent holds. */
export const EVERYONE = "everyone";

/** The named roles and all that they hold in turn, nearest first. */
export function rolesWithin(roles: ReadonlyMap<string, Holder>, names: readonly string[]): Set<string> {
  const reached = new Set(names);
  for (const name of reached) for (const held of roles.get(name)?.roles ?? []) reached.add(held);
  return reached;
}

/** `within` names the role and all that it holds. */
export type FlatRole = RuleLists & { readonly within: ReadonlySet<string> };

/** A role's rules with those of the roles within it, so that depth costs a call nothing. */
export function flattened(policy: Policy, name: string): FlatRole {
  let lists = policy.flatRoles.get(name);
  if (lists === undefined) {
    const within = rolesWithin(policy.roles, [name]);
    const holders = [...within].flatMap((role) => policy.roles.get(role) ?? []);
    const merge = (list: List) =>
      indexPatterns(
        holders.flatMap((holder) => holder[list].items),
        compareRules,
      );
    lists = {
      allow: merge("allow"),
      deny: merge("deny"),
      escalate: merge("escalate"),
      review: merge("review"),
      within,
    };
    policy.flatRoles.set(name, lists);
  }
  return lists;
}

export const holdsRole = (policy: Policy, agent: string, role: string): boolean =>
  [EVERYONE, ...(policy.agents.get(agent)?.roles ?? [])].some((held) => flattened(policy, held).within.has(role));

/** The rules of one list, own or from a role, whose pattern matches the action when case is ignored. */
export function rulesFor(policy: Policy, agent: Holder | undefined, list: List, folded: string): CompiledRule[] {
  const found: CompiledRule[] = [];
  if (agent !== undefined) {
    collect(agent[list], folded, found);
    for (const role of agent.roles) collect(flattened(policy, role)[list], folded, found);
  }
  if (policy.roles.size > 0) collect(flattened(policy, EVERYONE)[list], folded, found);
  // Two roles that hold a third both bring its rules.
  return found.length > 1 ? [...new Set(found)].sort(compareRules) : found;
}

/** Every rule of one list that binds the agent, its own first. */
export function effectiveRules(policy: Policy, agent: string, list: List): CompiledRule[] {
  const holder = policy.agents.get(agent);
  const roles = rolesWithin(policy.roles, [...(holder?.roles ?? []), EVERYONE]);
  return [holder, ...[...roles].map((role) => policy.roles.get(role))].flatMap((each) => each?.[list].items ?? []);
}
