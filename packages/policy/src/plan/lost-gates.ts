import type { Plan } from "@gatehouse/protocol/api/policy";
import type { Change, List } from "@gatehouse/protocol/policy";
import { covers } from "../covers.ts";
import { compilePattern, matches, meet, type Pattern } from "../pattern.ts";
import { EVERYONE, effectiveRules, flattened, rulesFor } from "../roles.ts";
import type { CompiledRule } from "../rules.ts";
import { SHELL } from "../shell-parts/parts.ts";
import type { Policy } from "../state.ts";
import { memo } from "./memo.ts";
import { byCatalogue, classificationsOf, distinct, narrow, type Sides, turnsReversible } from "./probes.ts";
import { flatMapInSteps, type Steps } from "./steps.ts";

/** The lists whose rules send a call to a person. */
const GATING = ["escalate", "review"] as const;

const textOf = (probe: Pattern): string => probe.text;
const patternsOf = (rules: readonly CompiledRule[]): Pattern[] => rules.map((rule) => rule.pattern);
const isKept = (rule: CompiledRule, rules: readonly CompiledRule[]) =>
  rules.some((other) => covers(other, rule, "restricts"));

/** Tells whether a call of the agent under the probe could turn from ESCALATE to ALLOW. */
function gateTester({ before, after, nowMs }: Sides, describesAnew: boolean) {
  const reversible = memo(textOf, (probe) =>
    classificationsOf(after, probe).classifications.some((classification) => classification.reversible),
  );
  const turns = memo(
    textOf,
    (probe) => (describesAnew && probe.text === SHELL) || turnsReversible(before, after, probe),
  );
  return (agent: string, probe: Pattern): boolean => {
    if (!reversible(probe)) return false;
    const live = (rule: CompiledRule) => nowMs < rule.untilMs;
    const rules = (policy: Policy, list: List) =>
      rulesFor(policy, policy.agents.get(agent), list, probe.text.toLowerCase()).filter(live);
    const stops = (rule: CompiledRule) => rule.conditions.length === 0;
    if (rules(before, "deny").some(stops) || rules(after, "deny").some(stops)) return false;
    const gatesOf = (policy: Policy) => GATING.flatMap((list) => rules(policy, list));
    const gates = gatesOf(after);
    const lost = gatesOf(before).some((rule) => !isKept(rule, gates));
    if (!lost && (!turns(probe) || gates.some(stops))) return false;
    if (gates.some((rule) => stops(rule) && rule.untilMs === Infinity)) return false;
    const grants = (list: List) =>
      rules(before, list).some((rule) => matches(rule.pattern, probe.text)) ||
      (probe.wild && effectiveRules(before, agent, list).some((rule) => live(rule) && meet(rule.pattern, probe)));
    return grants("allow") || grants("escalate");
  };
}

/** Gives the probes under which an agent is allowed something afterwards and a gate may have gone. */
function suspectFinder({ before, after, nowMs }: Sides, turned: readonly Pattern[]) {
  const spread = memo(textOf, (probe) => byCatalogue(probe, after));
  const live = (rules: readonly CompiledRule[] = []) => rules.filter((rule) => nowMs < rule.untilMs);
  const dropped = (old: readonly CompiledRule[], next: readonly CompiledRule[]) => {
    const same = new Set(next.map((rule) => rule.written));
    return patternsOf(old.filter((rule) => !same.has(rule.written))).flatMap(spread);
  };
  const rolesOf = (policy: Policy, agent: string) => [...(policy.agents.get(agent)?.roles ?? []), EVERYONE];
  const byRoles = memo(
    (agent: string) => `${rolesOf(before, agent)} ${rolesOf(after, agent)}`,
    (agent) => {
      const held = (policy: Policy, list: List) =>
        live(rolesOf(policy, agent).flatMap((role) => flattened(policy, role)[list].items));
      const probes = distinct([...turned, ...GATING.flatMap((list) => dropped(held(before, list), held(after, list)))]);
      const allowed = patternsOf(held(after, "allow"));
      const under = memo(textOf, (pattern) => narrow(probes, [pattern]));
      return { any: probes.length > 0, allowed, under, suspects: distinct(narrow(probes, allowed)) };
    },
  );
  return (agent: string): Pattern[] => {
    const { any, allowed, under, suspects } = byRoles(agent);
    const [old, next] = [before.agents.get(agent), after.agents.get(agent)];
    const own =
      old === next ? [] : GATING.flatMap((list) => dropped(live(old?.[list].items), live(next?.[list].items)));
    if (!any && own.length === 0) return [];
    const ownAllowed = patternsOf(live(next?.allow.items));
    const byOwn = own.length > 0 ? narrow(own, [...ownAllowed, ...allowed]) : [];
    return distinct([...suspects, ...ownAllowed.flatMap(under), ...byOwn]);
  };
}

export function* lostGates(sides: Sides, changes: readonly Change[]): Steps<Plan["lost_gates"]> {
  const { before, after } = sides;
  const existing = new Set([...before.agents.keys(), ...before.keysByAgent.keys()]);
  if (existing.size === 0) return [];
  const turned = distinct(
    changes.flatMap(({ kind, name }) => (kind === "tool" ? byCatalogue(compilePattern(name), before, after) : [])),
  ).filter((probe) => turnsReversible(before, after, probe));
  // Another description of a program can lift the doubt that sent its commands to a person.
  const describesAnew = changes.some(({ kind }) => kind === "program");
  if (describesAnew) turned.push(compilePattern(SHELL));
  const shared = turned.length > 0 || changes.some(({ kind }) => kind === "role");
  const agents = shared
    ? [...existing]
    : changes.flatMap(({ kind, name }) => (kind === "agent" && existing.has(name) ? [name] : []));
  const [suspectsOf, losesGate] = [suspectFinder(sides, turned), gateTester(sides, describesAnew)];
  return yield* flatMapInSteps(agents.sort(), (agent) => {
    const actions = suspectsOf(agent).filter((probe) => losesGate(agent, probe));
    return actions.length > 0 ? [{ agent, actions: actions.map(textOf).sort() }] : [];
  });
}
