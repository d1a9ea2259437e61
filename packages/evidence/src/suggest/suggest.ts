// Drafts a policy from the ledger: grants for what observed agents did, without the grants that no call needed.
import { EVERYONE, rolesWithin } from "@gatehouse/policy/roles";
import { definitionOf } from "@gatehouse/policy/rules";
import type { JudgedPart } from "@gatehouse/policy/shell-parts/by-parts";
import { evolve, type Policy } from "@gatehouse/policy/state";
import type { Found } from "@gatehouse/protocol/api/audit";
import type { RecordedEvent, RecordedPolicyEvent } from "@gatehouse/protocol/events";
import type { RoleDefinition } from "@gatehouse/protocol/policy";
import type { PastCall } from "../review/rerun.ts";
import { catalogueDraft, type ProgramSuggestion, type ToolSuggestion } from "./catalogue.ts";
import { gateHabits, type StandingDraft } from "./gates.ts";
import { grantsFor, grantUse, type Unused } from "./grant-use.ts";
import { addUngranted, type Observed, openObserved } from "./observed.ts";
import { judgeWhole, partsOfLine, reopen } from "./past-call.ts";
import { type SharedRole, sharedRoles } from "./roles.ts";
import { openRoom, reserve } from "./room.ts";
import { type DraftedAction, draftAction } from "./rules.ts";

/** An agent chooses what it asks for, so only its most frequent wishes are shown. */
const ASKED_SHOWN = 20;
const ASKED_KEPT = 1000;

export type HolderSuggestion = {
  kind: "agent" | "role";
  name: string;
  /** Today's rules, with the roles and the `observe_until` of the draft. */
  definition: RoleDefinition;
  unused: Unused;
  /** `limited`: a grant names the action, and the calls were outside its limits or its time. */
  asked: { action: string; calls: number; limited: boolean }[];
  /** From the calls that ran while the agent was observed. */
  drafted: DraftedAction[];
  /** The new role that holds some of the drafted rules, or that this is. */
  shared?: SharedRole | undefined;
  standing: StandingDraft[];
  /** Observed calls that there was no room to remember. The agent then stays observed. */
  overflow: number;
};
export type Suggestion = HolderSuggestion | ToolSuggestion | ProgramSuggestion;

type Scope = { agent?: string | undefined; since?: string };

/** Give it every event, and then the period's decisions. With `agent`, roles stay as they are, as others hold them too. */
export function suggester(policy: Policy, { agent: only, since = "1970-01-01" }: Scope = {}, room = openRoom()) {
  // Denied calls have room of their own, so that they cannot crowd out a draft.
  const roomForDenied = { left: 24 * 2 ** 20 };
  const [grants, catalogue, gates] = [grantUse(policy), catalogueDraft(policy, room), gateHabits(room, since)];
  const asked = new Map<string, Map<string, number>>();
  const observed = new Map<string, Observed>();

  function observe(past: PastCall, parts: readonly JudgedPart[], seen: Observed): void {
    // A policy file cannot name this action.
    if (past.action === "__proto__") return;
    if (parts.some(({ judged }) => judged.code === "explicit_deny")) return;
    for (const part of parts) {
      catalogue.take(part);
      if (part.judged.code === "not_granted") addUngranted(seen, past, part.call, room);
    }
  }

  function ask({ agent, action }: PastCall): void {
    const wishes = asked.get(agent) ?? new Map<string, number>();
    const fits = wishes.has(action) || (wishes.size < ASKED_KEPT && reserve(roomForDenied, 60 + action.length));
    if (fits) asked.set(agent, wishes.set(action, (wishes.get(action) ?? 0) + 1));
  }

  function take(found: Found): void {
    if (found.kind === "event") {
      if (found.policy) evolve(policy, found as RecordedPolicyEvent);
      gates.event(found as RecordedEvent);
    }
    if (found.kind !== "decision" || found.agent === null || found.action === null) return;
    // The hook asks for such an action only to put a refusal of its own on record.
    if (found.action.startsWith("hook:")) return;
    const past = found as PastCall;
    const call = reopen(past, past.args, past.vars);
    const parts = partsOfLine(policy, call);
    const granted = grants.take(past, parts);
    if (past.code === "approved" && !past.erased) gates.approved(past, parts ?? judgeWhole(policy, call));
    // Once a person has ended observing, what they left out of the policy is not drafted again.
    if (policy.agents.get(past.agent)?.observeUntil !== undefined) {
      const seen = observed.get(past.agent) ?? openObserved();
      observed.set(past.agent, seen);
      if (past.enforced === false) {
        observe(past, parts ?? judgeWhole(policy, call), seen);
        return;
      }
    }
    if (past.code === "not_granted" && !granted && policy.keysByAgent.has(past.agent)) ask(past);
  }

  function suggest(kind: HolderSuggestion["kind"], name: string): HolderSuggestion {
    const holder = (kind === "agent" ? policy.agents : policy.roles).get(name);
    const definition = holder ? definitionOf(holder) : {};
    const nothing = { kind, name, definition, asked: [], drafted: [], standing: [], overflow: 0 };
    if (kind === "role") return { ...nothing, unused: grants.unusedOf(holder) };
    const { actions, overflow = 0 } = observed.get(name) ?? {};
    if (actions !== undefined && overflow === 0) delete definition.observe_until;
    const wishes = [...(asked.get(name) ?? [])].sort(([, a], [, b]) => b - a).slice(0, ASKED_SHOWN);
    const drafted = [...(actions ?? [])].sort(([a], [b]) => (a < b ? -1 : 1)).map((each) => draftAction(name, ...each));
    actions?.clear();
    return {
      ...nothing,
      unused: grants.unusedOf(holder),
      asked: wishes.map(([action, calls]) => ({
        action,
        calls,
        limited: grantsFor(policy, holder, action).length > 0,
      })),
      drafted,
      standing: gates.draftsFor(name),
      overflow,
    };
  }

  const isNews = ({ kind, name, unused, asked, standing }: HolderSuggestion): boolean =>
    unused.allow.length + unused.escalate.length + asked.length + standing.length > 0 ||
    (kind === "agent" && observed.has(name));

  function finish(): Suggestion[] {
    const names = only === undefined ? new Set([...policy.agents.keys(), ...asked.keys(), ...gates.agents()]) : [only];
    const agents = [...names].sort().map((name) => suggest("agent", name));
    // A role that was chosen for a rollout has had too little time to show which of its grants are needed.
    const onTrial = rolesWithin(
      policy.roles,
      [...observed.keys()].flatMap((name) => policy.agents.get(name)?.roles ?? []),
    );
    const reviewed = only === undefined ? [...policy.roles.keys()].filter((name) => !onTrial.has(name)) : [];
    const roles = reviewed.sort().map((name) => suggest("role", name));
    const drafts = new Map(agents.map(({ name, drafted }) => [name, drafted]));
    const shared = sharedRoles(drafts, new Set([EVERYONE, ...policy.roles.keys()]));
    const roleOf = new Map(shared.flatMap((role) => role.agents.map((agent) => [agent, role])));
    for (const agent of agents) {
      const role = roleOf.get(agent.name);
      if (role === undefined) continue;
      agent.shared = { ...role, agents: [agent.name] };
      agent.definition.roles = [...(agent.definition.roles ?? []), role.name];
    }
    const added = shared.map((role) => ({ ...suggest("role", role.name), shared: role }));
    return [...roles.filter(isNews), ...added, ...agents.filter(isNews), ...catalogue.finish()];
  }
  return { take, finish };
}
