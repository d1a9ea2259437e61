// Least privilege: which grants no call of a period needed, and which calls found none.
import { openCall, type Task } from "@gatehouse/policy/call";
import { rulesFor } from "@gatehouse/policy/roles";
import { type CompiledRule, definitionOf, type Holder, matchRule } from "@gatehouse/policy/rules";
import type { Policy } from "@gatehouse/policy/state";
import type { Found } from "@gatehouse/protocol/api/audit";
import type { RoleDefinition, Rule } from "@gatehouse/protocol/policy";
import { onStoredArguments, watch } from "../replay/watched.ts";

/** An agent chooses what it asks for, so only its most frequent wishes are kept. */
const ASKED_SHOWN = 20;
const ASKED_KEPT = 1000;

export type Suggestion = {
  kind: "agent" | "role";
  name: string;
  definition: RoleDefinition;
  unused: { allow: Rule[]; escalate: Rule[] };
  /** `limited`: a grant names the action, and the calls were outside its limits or its time. */
  asked: { action: string; calls: number; limited: boolean }[];
};

const NOTHING: Pick<Suggestion, "definition" | "unused"> = { definition: {}, unused: { allow: [], escalate: [] } };

export function suggester(policy: Policy) {
  // Agents share the compiled rules that they wrote alike, so use is kept for each holder.
  const used = new Map<Holder | undefined, Set<CompiledRule>>();
  const asked = new Map<string, Map<string, number>>();

  const grantsFor = (holder: Holder | undefined, action: string): CompiledRule[] =>
    (["allow", "escalate"] as const).flatMap((list) => rulesFor(policy, holder, list, action.toLowerCase()));

  function take(found: Found): void {
    if (found.kind !== "decision" || found.agent === null || found.action === null) return;
    const { agent, action, code } = found;
    const holder = policy.agents.get(agent);
    // A grant reads only the vars of a task, so the rest of it need not be looked up.
    let readErasedVars = false;
    const vars = found.erased ? watch({}, () => (readErasedVars = true)) : found.vars;
    const { task: id } = found;
    const task: Task | undefined =
      id === undefined ? undefined : { id, agent, path: [id], tree: id, only: [], vars, expiresAtMs: Infinity };
    // In doubt a rule counts as needed, so that following the suggestion breaks no call of the period.
    const covers = (rule: CompiledRule): boolean => {
      readErasedVars = false;
      const { result, blind } = onStoredArguments(found.erased ? undefined : found, (args) => {
        return matchRule(rule, openCall(agent, { action, args, nowMs: Date.parse(found.at) }, task)).answer === "yes";
      });
      return result || blind || readErasedVars;
    };
    const covering = grantsFor(holder, action).filter(covers);
    for (const rule of covering) {
      const owner = rule.role === null ? holder : policy.roles.get(rule.role);
      used.set(owner, (used.get(owner) ?? new Set()).add(rule));
    }
    if (code !== "not_granted" || covering.length > 0 || !policy.keysByAgent.has(agent)) return;
    const wishes = asked.get(agent) ?? new Map<string, number>();
    if (wishes.size < ASKED_KEPT || wishes.has(action)) wishes.set(action, (wishes.get(action) ?? 0) + 1);
    asked.set(agent, wishes);
  }

  function review(holder: Holder): typeof NOTHING {
    const unused = (list: "allow" | "escalate") =>
      holder[list].items.filter((rule) => !used.get(holder)?.has(rule)).map((rule) => rule.written);
    return { definition: definitionOf(holder), unused: { allow: unused("allow"), escalate: unused("escalate") } };
  }

  function suggest(kind: Suggestion["kind"], name: string, holder: Holder | undefined): Suggestion {
    const wishes = kind === "agent" ? [...(asked.get(name) ?? [])].sort(([, a], [, b]) => b - a) : [];
    const frequent = wishes.slice(0, ASKED_SHOWN).map(([action, calls]) => {
      return { action, calls, limited: grantsFor(holder, action).length > 0 };
    });
    return { kind, name, ...(holder ? review(holder) : NOTHING), asked: frequent };
  }

  function finish(): Suggestion[] {
    const agents = [...new Set([...policy.agents.keys(), ...asked.keys()])].sort();
    return [
      ...[...policy.roles.keys()].sort().map((name) => suggest("role", name, policy.roles.get(name))),
      ...agents.map((name) => suggest("agent", name, policy.agents.get(name))),
    ].filter(({ unused, asked }) => unused.allow.length + unused.escalate.length + asked.length > 0);
  }
  return { take, finish };
}

/** A policy file that only narrows as it stands: what is unused is commented out, and so is what was asked for. */
export function suggestionLines({ kind, name, definition, unused, asked }: Suggestion): string[] {
  const text = (value: unknown) => JSON.stringify(value);
  const list = (key: string, lines: string[]) => (lines.length === 0 ? [] : [`${key}:`, ...lines]);
  const { allow = [], deny = [], escalate = [], review = [], ...settings } = definition;
  const [idle, idleGates] = [new Set(unused.allow), new Set(unused.escalate)];
  return [
    "---",
    `${kind}: ${text(name)}`,
    ...Object.entries(settings).map(([key, value]) => `${key}: ${text(value)}`),
    ...list("allow", [
      ...allow.map((rule) => (idle.has(rule) ? `  # - ${text(rule)}  # unused` : `  - ${text(rule)}`)),
      ...asked.map(({ action, calls, limited }) => {
        const warning = limited ? "; this line would lift the limits of a grant" : "";
        return `  # - ${text(action)}  # asked for and denied: ${calls}${warning}`;
      }),
    ]),
    ...list(
      "deny",
      deny.map((rule) => `  - ${text(rule)}`),
    ),
    ...list(
      "escalate",
      escalate.map((rule) => `  - ${text(rule)}${idleGates.has(rule) ? "  # unused; it may also hold a gate" : ""}`),
    ),
    ...list(
      "review",
      review.map((rule) => `  - ${text(rule)}`),
    ),
  ];
}
