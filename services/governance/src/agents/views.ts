import { describeBudget, viewRule } from "@gatehouse/policy/describe";
import { EVERYONE, effectiveRules, rolesWithin } from "@gatehouse/policy/roles";
import { LISTS } from "@gatehouse/policy/rules";
import { compareText } from "@gatehouse/policy/selector";
import { isFrozen, isObserved } from "@gatehouse/policy/state";
import type { AgentPage, AgentQuery, AgentSummary, AgentView } from "@gatehouse/protocol/api/agents";
import type { State } from "../state.ts";

function summarise({ policy, grants }: State, agent: string, nowMs: number): AgentSummary {
  const holder = policy.agents.get(agent);
  return {
    agent,
    roles: [...(holder?.roles ?? [])],
    rules: LISTS.reduce((sum, list) => sum + (holder?.[list].items.length ?? 0), 0),
    frozen: isFrozen(policy, agent),
    observe_until: isObserved(holder, nowMs) ? holder?.observeUntil : undefined,
    keys: (policy.keysByAgent.get(agent) ?? []).map((key) => ({
      key,
      kind: key.startsWith("U") ? "nats" : "token",
      revoked: policy.keys.get(key)?.revoked ?? true,
      enrolled_at: grants.enrolledAt.get(key) as string,
    })),
  };
}

export function viewAgent(state: State, agent: string, nowMs: number): AgentView {
  const { policy } = state;
  const summary = summarise(state, agent, nowMs);
  const holder = policy.agents.get(agent);
  const roles = rolesWithin(policy.roles, [...summary.roles, EVERYONE]);
  return {
    ...summary,
    all_roles: [...roles],
    owner: holder?.owner,
    budgets: [...policy.budgets.values()]
      .filter(({ written }) => (written.agent ?? agent) === agent && roles.has(written.role ?? EVERYONE))
      .map(({ name, written }) => ({ budget: name, text: describeBudget(written) }))
      .sort((a, b) => compareText(a.budget, b.budget)),
    effective_rules: LISTS.flatMap((list) =>
      effectiveRules(policy, agent, list).map((rule) => viewRule(list, rule, nowMs)),
    ),
    own_freeze: policy.frozen.has(agent),
    fleet_frozen: policy.fleetFrozen,
    policy_version: policy.version,
  };
}

/** Pages through the agents. Their names are sorted once for each policy version. */
export function agentPager(state: State): (query: AgentQuery) => AgentPage {
  const { policy } = state;
  let sorted = { version: 0, names: [] as string[] };
  return ({ search = "", observed, after = "", limit }) => {
    const nowMs = Date.now();
    if (sorted.version !== policy.version) {
      const names = new Set([...policy.agents.keys(), ...policy.keysByAgent.keys(), ...policy.frozen]);
      sorted = { version: policy.version, names: [...names].sort() };
    }
    const wanted = search.toLowerCase();
    const found = sorted.names
      .filter((name) => name.toLowerCase().includes(wanted))
      .filter((name) => observed === undefined || observed === isObserved(policy.agents.get(name), nowMs));
    const agents = found.filter((name) => name > after).slice(0, limit);
    return {
      agents: agents.map((agent) => summarise(state, agent, nowMs)),
      total: found.length,
      fleet_frozen: policy.fleetFrozen,
    };
  };
}
