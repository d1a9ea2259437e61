import type { Remark } from "@gatehouse/protocol/api/policy";
import type { Budget, Change, List, ToolEntry } from "@gatehouse/protocol/policy";
import type { CompiledEntry } from "../catalogue.ts";
import type { Advice } from "../conditions/condition-error.ts";
import { shellTest } from "../conditions/shell/shell.ts";
import { covers } from "../covers.ts";
import { describeSource, viewRule } from "../describe.ts";
import { compilePattern, matches, meet } from "../pattern.ts";
import { type CompiledRule, compileRule, detailsOf, isGranting, LISTS } from "../rules.ts";
import { compileSelector, type Selector } from "../selector.ts";
import { isKnown, type Policy } from "../state.ts";
import { meantAction } from "./action-spelling.ts";
import type { Fault } from "./fault.ts";
import { memo } from "./memo.ts";
import { entriesNear } from "./near.ts";
import { ownerAskerFinder } from "./owner-warnings.ts";
import type { Steps } from "./steps.ts";
import { rulesOver } from "./widening.ts";

function isCatalogued({ catalogue }: Policy, { pattern }: CompiledRule): boolean {
  // An entry such as `*:purge` shares an action with every `x:*`, and makes none of them usable.
  const names = ({ pattern: tool, written }: CompiledEntry) =>
    matches(tool, pattern.text) || matches(pattern, tool.text) || (written.reversible && meet(tool, pattern));
  return entriesNear(catalogue, pattern).some(names);
}

/** Bans often name what nobody has catalogued. One that stands among catalogued tools, as `crm:delte`, is likelier a slip. */
function hasCataloguedKin({ catalogue }: Policy, { pattern }: CompiledRule): boolean {
  const family = pattern.head.slice(0, pattern.head.lastIndexOf(":") + 1);
  if (family === "") return false;
  return entriesNear(catalogue, compilePattern(`${family}*`)).some((entry) => entry.pattern.head.startsWith(family));
}

const marksSet = new WeakMap<Policy["catalogue"], Set<string>>();

function unsetMarks({ catalogue }: Policy, name: string, after: readonly string[] = []): Advice[] {
  if (after.length === 0) return [];
  const set = marksSet.get(catalogue) ?? new Set(catalogue.index.items.flatMap(({ written }) => written.marks ?? []));
  marksSet.set(catalogue, set);
  return after
    .filter((mark) => !set.has(mark))
    .map((mark) => ({
      cause: `${name} waits for the mark ${mark}, which no tool sets, so it never applies in a task`,
      fix: `correct the mark, or add marks: [${mark}] to a tool`,
    }));
}

const uncatalogued = (name: string, { pattern }: CompiledRule, effect: string): Advice => {
  const meant = meantAction(pattern.text);
  return {
    cause: `${name} names no catalogued tool, so ${effect}`,
    fix: `${meant ? `write "${meant}"` : "correct the name"}, or add it under tools`,
  };
};

const EFFECTS: Partial<Record<List, string>> = { deny: "it may ban nothing", review: "it may hold nothing" };

const adviceOnConditions = ({ conditions }: Selector): Advice[] =>
  conditions.flatMap((condition) => condition.advice?.() ?? []);

/** What is odd about a rule wherever it stands. */
function adviceOn(policy: Policy, list: List, rule: CompiledRule, nowMs: number): Advice[] {
  const name = `${list} ${rule.pattern.text}`;
  if (rule.untilMs <= nowMs) return [{ cause: `${name} has ended`, fix: "remove it, or move its until" }];
  const tests = typeof rule.written === "string" ? [] : Object.values(rule.written.where ?? {});
  const advice = tests
    .flatMap((test) => ("shell" in test ? test.shell : []))
    .flatMap((pattern) => shellTest.compile(pattern).literalOnly ?? [])
    .map((word) => ({
      cause: `in ${name}, the shell word ${word} stands only for itself${isGranting(list) ? " and grants nothing" : ""}`,
      fix: "write each word out; only a last, lone * stands for others",
    }));
  advice.push(...unsetMarks(policy, name, detailsOf(rule).after), ...adviceOnConditions(rule));
  if (isCatalogued(policy, rule) || (!isGranting(list) && !hasCataloguedKin(policy, rule))) return advice;
  return [...advice, uncatalogued(name, rule, EFFECTS[list] ?? "each such call will wait for a person")];
}

const adviceOnWhen = ({ when }: Pick<ToolEntry, "when">, path: Fault["path"]): Fault[] =>
  adviceOnConditions(compileSelector("*", { when })).map((advice) => ({ path: [...path, "when"], ...advice }));

function adviceOnBudget(policy: Policy, name: string, budget: Budget): Fault[] {
  const { action, agent, after } = budget;
  const [subject, rule] = [`budget ${name}`, compileRule(policy.pool, action)];
  const advice: Fault[] = unsetMarks(policy, subject, after).map((each) => ({ path: ["after"], ...each }));
  advice.push(...adviceOnWhen(budget, []));
  if (!isCatalogued(policy, rule))
    advice.push({ path: ["action"], ...uncatalogued(subject, rule, "it may count nothing") });
  if (agent !== undefined && !isKnown(policy, agent)) {
    const cause = `${subject} counts the calls of ${agent}, and there is no such agent`;
    advice.push({ path: ["agent"], cause, fix: "correct the name, or write role: for a role" });
  }
  return advice;
}

const adviceOnTool = (name: string, entries: readonly ToolEntry[]): Fault[] =>
  entries.flatMap(({ terminal, approvals = 1, approvers = [], when }, i) => {
    const advice = adviceOnWhen({ when }, [i]);
    if (!terminal || (approvals === 1 && approvers.length === 0)) return advice;
    const cause = `terminal has no effect on ${name}, which needs several approvals or certain approvers`;
    return [...advice, { path: [i, "terminal"], cause, fix: "remove one or the other" }];
  });

/** Gives the warnings about one rule of an agent or a role in the policy. */
export function adviser(policy: Policy, nowMs: number) {
  const anywhere = LISTS.map((list) =>
    memo(
      (rule: CompiledRule) => rule,
      (rule) => adviceOn(policy, list, rule, nowMs),
    ),
  );
  return (holder: Change, list: List, rule: CompiledRule): Advice[] => {
    const advice = anywhere[LISTS.indexOf(list)]?.(rule) ?? [];
    const ban = list !== "deny" && rulesOver(policy, holder, "deny", rule).find((wide) => covers(wide, rule, "grants"));
    if (!ban) return advice;
    const cause = `${list} ${rule.pattern.text} has no effect under ${describeSource(viewRule("deny", ban, nowMs))}`;
    return [...advice, { cause, fix: `remove the ${isGranting(list) ? "grant" : "rule"}, or narrow the ban` }];
  };
}

/** Each warning is given once, where it first applies. */
export function* warningsAbout(after: Policy, definitions: readonly Change[], nowMs: number): Steps<Remark[]> {
  const advise = adviser(after, nowMs);
  const found = new Map<string, { first: Remark; others: number }>();
  function note({ kind, name }: Pick<Change, "kind" | "name">, fault: Fault, key = fault.cause): void {
    const earlier = found.get(key);
    if (earlier) earlier.others++;
    else found.set(key, { first: { kind, name, ...fault }, others: 0 });
  }
  for (const change of definitions) {
    yield;
    if (change.definition === null || change.kind === "program") continue;
    if (change.kind === "tool" || change.kind === "budget") {
      const { kind, name, definition } = change;
      const faults = kind === "tool" ? adviceOnTool(name, definition) : adviceOnBudget(after, name, definition);
      for (const fault of faults) note(change, fault);
      continue;
    }
    const { observe_until: until } = change.definition;
    if (until !== undefined && Date.parse(until) <= nowMs) {
      note(change, { path: ["observe_until"], cause: "observing has ended", fix: "remove observe_until" });
    }
    for (const list of LISTS) {
      change.definition[list]?.forEach((rule, i) => {
        for (const advice of advise(change, list, compileRule(after.pool, rule)))
          note(change, { path: [list, i], ...advice });
      });
    }
  }

  const askerOf = ownerAskerFinder(after);
  const agentsOnly = definitions.every(({ kind }) => kind === "agent");
  for (const name of agentsOnly ? definitions.map((change) => change.name) : after.agents.keys()) {
    yield;
    const asker = askerOf(name);
    if (asker === undefined) continue;
    const cause = `agent ${name} has no owner, so nobody can approve its calls as $owner under ${asker}`;
    note({ kind: "agent", name }, { path: [], cause, fix: 'add "owner: NAME" to the agent' }, `$owner ${asker}`);
  }
  return [...found.values()].map(({ first, others }) =>
    others === 0 ? first : { ...first, cause: `${first.cause} (here and ${others} more)` },
  );
}
