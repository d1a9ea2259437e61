import { covers } from "@gatehouse/policy/covers";
import { KINDS, tableOf } from "@gatehouse/policy/definitions";
import { describeRule, viewRule } from "@gatehouse/policy/describe";
import { meet } from "@gatehouse/policy/pattern";
import { makePlan, type Planned } from "@gatehouse/policy/plan/plan";
import { problemOfPattern } from "@gatehouse/policy/plan/problems";
import { describeUndo } from "@gatehouse/policy/plan/undoes";
import { adviser } from "@gatehouse/policy/plan/warnings";
import { effectiveRules } from "@gatehouse/policy/roles";
import { type CompiledRule, compileRule, identify } from "@gatehouse/policy/rules";
import { isKnown, type Policy } from "@gatehouse/policy/state";
import type { ApplyRequest, EffectiveRule, Grant, Plan, Revoke } from "@gatehouse/protocol/api/policy";
import type { List } from "@gatehouse/protocol/policy";
import { unknownAgent } from "../agents/deciders.ts";
import { accept, type Outcome, refuse } from "../outcome.ts";
import { inParts } from "./parts.ts";

const NAMED_IN_A_REFUSAL = 10;

function some(items: readonly string[]): string {
  const more = items.length - NAMED_IN_A_REFUSAL;
  return items.slice(0, NAMED_IN_A_REFUSAL).join("; ") + (more > 0 ? `; and ${more} more` : "");
}

/** `ahead` spares the planning if it was made at this policy version, and knew of all the roles with a standing approval. */
export function apply(
  policy: Policy,
  request: ApplyRequest,
  nowMs: number,
  ahead?: Planned,
  standingRoles: ReadonlySet<string> = new Set(),
): Outcome<{ plan: Plan }> {
  const { expected_version: expected = policy.version } = request;
  if (expected !== policy.version) {
    const moved = `The plan was made at policy version ${expected}, and the policy is at ${policy.version}.`;
    return refuse("conflict", `${moved} Nothing was applied. Plan again.`);
  }
  // A failed export leaves an empty file.
  if (request.prune && request.definitions.length === 0 && KINDS.some((kind) => tableOf(policy, kind).size > 0)) {
    return refuse(
      "invalid",
      "Nothing was applied: the files define nothing, so --prune would remove the whole policy.",
    );
  }
  const holds =
    ahead?.plan.policy_version === policy.version && [...standingRoles].every((role) => ahead.standingRoles.has(role));
  const { plan, changes, widens } = holds ? ahead : makePlan(policy, request, nowMs, standingRoles);
  if (plan.problems.length > 0) {
    const problems = plan.problems.map(({ kind, name, cause, fix }) => `${kind} ${name}: ${cause} (${fix})`);
    return refuse("invalid", `Nothing was applied: ${some(problems)}.`);
  }
  if (plan.undoes.length > 0 && !request.overwrite) {
    const undone = `This would undo what was done by command: ${some(plan.undoes.map(describeUndo))}.`;
    return refuse("conflict", `${undone} Nothing was applied. Bring the files in line, or apply with --overwrite.`);
  }
  return {
    ...accept(inParts(changes).map((part) => ({ type: "PolicyApplied", data: { changes: part } }))),
    plan,
    planned: widens,
  };
}

export function grant(policy: Policy, request: Grant, nowMs: number): Outcome<{ warnings: string[] }> {
  const { agent, list, pattern, until } = request;
  const problem = problemOfPattern(list, pattern);
  if (problem) return refuse("invalid", `Nothing was changed: ${problem.cause} (${problem.fix}).`);
  if (until !== undefined && Date.parse(until) <= nowMs)
    return refuse("invalid", `The rule would end in the past, at ${until}.`);
  const written = until === undefined ? pattern : { action: pattern, until };
  const rule = compileRule(new Map(), written);
  const own = policy.agents.get(agent)?.[list].items ?? [];
  const held = own.some((old) => identify(old) === identify(rule));
  // In `allow`, the event replaces every rule of its pattern that has no conditions.
  const cutShort =
    list === "allow" && !held ? own.filter((old) => old.id === rule.id && old.untilMs > rule.untilMs) : [];
  if (cutShort.some((old) => old.untilMs === Infinity)) {
    const cause = `${agent} already has allow ${pattern} with no end`;
    return refuse(
      "conflict",
      `Nothing was changed: ${cause}. To give it one, revoke it and then grant it with --until.`,
    );
  }
  const advice = adviser(policy, nowMs)({ kind: "agent", name: agent, definition: null }, list, rule);
  const warnings = advice.map(({ cause }) => cause);
  for (const old of cutShort) warnings.push(`this replaces allow ${describeRule(old.written)}, which ended later`);
  if (!isKnown(policy, agent)) warnings.unshift(`${agent} is a new agent, with no key yet`);
  return { ...accept(held ? [] : [{ type: "RuleGranted", data: { agent, list, rule: written } }]), warnings };
}

export function revoke(policy: Policy, request: Revoke, nowMs: number): Outcome<{ remaining: EffectiveRule[] }> {
  const { agent, pattern, list } = request;
  if (!isKnown(policy, agent)) return unknownAgent(agent);
  const granting: List[] = ["allow", "escalate"];
  const revoked = compileRule(new Map(), pattern);
  const isNamed = (rule: CompiledRule) => rule.role === null && rule.pattern.text === pattern;
  const banned =
    list !== "deny" && effectiveRules(policy, agent, "deny").some((ban) => covers(ban, revoked, "restricts"));
  const meeting = (from: List) =>
    banned
      ? []
      : effectiveRules(policy, agent, from).filter(
          (rule) => nowMs < rule.untilMs && meet(rule.pattern, revoked.pattern),
        );
  // While another rule allows the call, taking the escalate rule would only take its human gate away.
  const lists: List[] = list ? [list] : meeting("allow").every(isNamed) ? granting : ["allow"];
  const emptied = lists.filter((from) => policy.agents.get(agent)?.[from].items.some(isNamed));
  const remaining = (list === undefined || list === "allow" ? granting : [list]).flatMap((from) =>
    meeting(from)
      .filter((rule) => !(emptied.includes(from) && isNamed(rule)))
      .map((rule) => viewRule(from, rule, nowMs)),
  );
  return {
    ...accept(emptied.map((from) => ({ type: "RuleRevoked", data: { agent, list: from, pattern } }))),
    remaining,
  };
}

/** A name that is mistyped must not pass for an emergency stop, so an unknown agent is refused. */
export function setFrozen(policy: Policy, agent: string | null, frozen: boolean): Outcome {
  if (agent !== null && !isKnown(policy, agent)) return unknownAgent(agent);
  const already = (agent === null ? policy.fleetFrozen : policy.frozen.has(agent)) === frozen;
  return accept(already ? [] : [{ type: frozen ? "AgentFrozen" : "AgentUnfrozen", data: { agent } }]);
}
