import type { Remark } from "@gatehouse/protocol/api/policy";
import type { Change, List } from "@gatehouse/protocol/policy";
import type { CompiledEntry } from "../catalogue.ts";
import type { Advice } from "../conditions/condition-error.ts";
import { shellTest } from "../conditions/shell/shell.ts";
import { covers } from "../covers.ts";
import { describeSource, viewRule } from "../describe.ts";
import { compilePattern, matches, meet } from "../pattern.ts";
import { type CompiledRule, compileRule, LISTS } from "../rules.ts";
import type { Policy } from "../state.ts";
import { meantAction } from "./action-spelling.ts";
import { memo } from "./memo.ts";
import { entriesNear } from "./near.ts";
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

/** What is odd about a rule wherever it stands. */
function adviceOn(policy: Policy, list: List, rule: CompiledRule, nowMs: number): Advice[] {
  const name = `${list} ${rule.pattern.text}`;
  if (rule.untilMs <= nowMs) return [{ cause: `${name} has ended`, fix: "remove it, or move its until" }];
  const tests = typeof rule.written === "string" ? [] : Object.values(rule.written.where ?? {});
  const advice = tests
    .flatMap((test) => ("shell" in test ? test.shell : []))
    .flatMap((pattern) => shellTest.compile(pattern).literalOnly ?? [])
    .map((word) => ({
      cause: `in ${name}, the shell word ${word} stands only for itself${list === "deny" ? "" : " and grants nothing"}`,
      fix: "write each word out; only a last, lone * stands for others",
    }));
  if (isCatalogued(policy, rule) || (list === "deny" && !hasCataloguedKin(policy, rule))) return advice;
  const effect = list === "deny" ? "it may ban nothing" : "each such call will wait for a person";
  const cause = `${name} names no catalogued tool, so ${effect}`;
  const meant = meantAction(rule.pattern.text);
  return [...advice, { cause, fix: `${meant ? `write "${meant}"` : "correct the name"}, or add it under tools` }];
}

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
    return [...advice, { cause, fix: "remove the grant, or narrow the ban" }];
  };
}

/** Each warning is given once, where it first applies. */
export function* warningsAbout(after: Policy, definitions: readonly Change[], nowMs: number): Steps<Remark[]> {
  const advise = adviser(after, nowMs);
  const found = new Map<string, { first: Remark; others: number }>();
  for (const change of definitions) {
    if (change.kind === "tool" || change.kind === "budget") continue;
    yield;
    for (const list of LISTS) {
      change.definition?.[list]?.forEach((rule, i) => {
        for (const advice of advise(change, list, compileRule(after.pool, rule))) {
          const earlier = found.get(advice.cause);
          if (earlier) earlier.others++;
          else
            found.set(advice.cause, {
              first: { kind: change.kind, name: change.name, path: [list, i], ...advice },
              others: 0,
            });
        }
      });
    }
  }
  return [...found.values()].map(({ first, others }) =>
    others === 0 ? first : { ...first, cause: `${first.cause} (here and ${others} more)` },
  );
}
