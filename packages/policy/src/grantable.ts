import type { List } from "@gatehouse/protocol/policy";
import type { Task } from "./call.ts";
import { profileOf, rankOf } from "./catalogue.ts";
import { matches } from "./pattern.ts";
import { rulesFor } from "./roles.ts";
import type { CompiledRule } from "./rules.ts";
import { isFrozen, isObserved, type Policy } from "./state.ts";
import { onlyRulesFor } from "./tasks/only.ts";

/** Whether the tool could run with some arguments. `pin` is that of the most specific entry that has one. */
export function grantable(
  policy: Policy,
  agent: string,
  action: string,
  nowMs: number,
  task?: Task,
): { pin?: string } | undefined {
  const profile = profileOf(policy.catalogue, action);
  if (profile === undefined || profile.governance || isFrozen(policy, agent)) return undefined;
  const holder = policy.agents.get(agent);
  const isLive = (rule: CompiledRule) => nowMs < rule.untilMs;
  const live = (list: List) => rulesFor(policy, holder, list, profile.folded).filter(isLive);
  const namesIt = (rule: CompiledRule) => isLive(rule) && matches(rule.pattern, action);
  if (live("deny").some((rule) => rule.conditions.length === 0)) return undefined;
  if (!isObserved(holder, nowMs) && ![...live("allow"), ...live("escalate")].some(namesIt)) return undefined;
  if (task?.only.some((only) => !onlyRulesFor(only, profile.folded).some(namesIt))) return undefined;
  const pinned = profile.entries.filter((entry) => entry.written.pin !== undefined);
  const pin = pinned.sort((a, b) => rankOf(b) - rankOf(a))[0]?.written.pin;
  return pin === undefined ? {} : { pin };
}
