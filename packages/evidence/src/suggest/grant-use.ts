// Which grants no call of the period needed. In doubt a rule counts as needed, so that removing the rest breaks no call.
import type { Call } from "@gatehouse/policy/call";
import { rulesFor } from "@gatehouse/policy/roles";
import { type CompiledRule, type Holder, matchRule } from "@gatehouse/policy/rules";
import type { JudgedPart } from "@gatehouse/policy/shell-parts/by-parts";
import { PART_ACTIONS, SHELL } from "@gatehouse/policy/shell-parts/parts";
import type { Policy } from "@gatehouse/policy/state";
import type { Rule } from "@gatehouse/protocol/policy";
import { onStoredArguments, watch } from "../replay/watched.ts";
import type { PastCall } from "../review/rerun.ts";
import { reopen } from "./past-call.ts";

export type Unused = { allow: Rule[]; escalate: Rule[] };

export const grantsFor = (policy: Policy, holder: Holder | undefined, action: string): CompiledRule[] => [
  ...rulesFor(policy, holder, "allow", action.toLowerCase()),
  ...rulesFor(policy, holder, "escalate", action.toLowerCase()),
];

const isYes = (rule: CompiledRule, call: Call): boolean =>
  matchRule(rule, { ...call, workBudget: undefined }).answer === "yes";

function mayCover(rule: CompiledRule, past: PastCall): boolean {
  let readErasedVars = false;
  const vars = past.erased ? watch({}, () => (readErasedVars = true)) : past.vars;
  const { result, blind } = onStoredArguments(past.erased ? undefined : past, (args) =>
    isYes(rule, reopen(past, args, vars)),
  );
  return result || blind || readErasedVars;
}

export function grantUse(policy: Policy) {
  // Agents share the compiled rules that they wrote alike, so use is kept for each holder.
  const used = new Map<Holder | undefined, Set<CompiledRule>>();

  /** Gives whether today's grants cover the call. */
  function take(past: PastCall, parts: readonly JudgedPart[] | undefined): boolean {
    const holder = policy.agents.get(past.agent);
    function use(action: string, covers: (rule: CompiledRule) => boolean): boolean {
      const covering = grantsFor(policy, holder, action).filter(covers);
      for (const rule of covering) {
        const owner = rule.role === null ? holder : policy.roles.get(rule.role);
        used.set(owner, (used.get(owner) ?? new Set()).add(rule));
      }
      return covering.length > 0;
    }
    // A line that cannot be read whole could have touched any file or address.
    if (past.action === SHELL && policy.programs.size > 0 && (past.erased || past.masked?.includes("command"))) {
      for (const action of PART_ACTIONS) use(action, () => true);
    }
    if (parts === undefined) return use(past.action, (rule) => mayCover(rule, past));
    return parts.map(({ call }) => use(call.action, (rule) => isYes(rule, call))).every(Boolean);
  }

  function unusedOf(holder: Holder | undefined): Unused {
    const unused = (list: keyof Unused) =>
      (holder?.[list].items ?? []).filter((rule) => !used.get(holder)?.has(rule)).map((rule) => rule.written);
    return { allow: unused("allow"), escalate: unused("escalate") };
  }
  return { take, unusedOf };
}
