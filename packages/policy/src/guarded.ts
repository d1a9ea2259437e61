import type { GuardedReply, GuardedRequest } from "@gatehouse/protocol/guarded";
import type { List } from "@gatehouse/protocol/policy";
import { openCall, type Task } from "./call.ts";
import { profileOf } from "./catalogue.ts";
import { TASK_FOLDER } from "./conditions/glob-spelling.ts";
import { openWorkBudget } from "./conditions/work-budget.ts";
import { rulesFor } from "./roles.ts";
import { detailsOf, matchRule } from "./rules.ts";
import { isObserved, type Policy } from "./state.ts";

/** Those of the paths that a rule about `path` would deny or send to a person, if a call named them. */
export function guarded(
  policy: Policy,
  agent: string,
  { action, paths, bans_only }: GuardedRequest,
  nowMs: number,
  task?: Task & { readonly marks?: readonly string[] | undefined },
): GuardedReply {
  const holder = policy.agents.get(agent);
  const folded = profileOf(policy.catalogue, action)?.folded ?? action;
  const lists: List[] = bans_only || isObserved(holder, nowMs) ? ["deny"] : ["deny", "escalate", "review"];
  // Any other rule is about the call as a whole, and the call's own verdict takes care of it.
  const rules = lists
    .flatMap((list) => rulesFor(policy, holder, list, folded))
    .filter((rule) => {
      const { where, when } = detailsOf(rule);
      return where?.path !== undefined || /\bpath\b/.test(when ?? "");
    });

  // All paths share one work budget, so a request costs no more than a call. Past it, a path counts as guarded.
  const workBudget = openWorkBudget();
  function isGuarded(path: string): boolean {
    workBudget.memo.clear();
    const call = { ...openCall(agent, { action, args: { path }, nowMs }, task, task?.marks), workBudget };
    return rules.some((rule) => matchRule(rule, call).answer !== "no");
  }
  const globs = rules.flatMap((rule) => {
    const test = detailsOf(rule).where?.path;
    return test && "glob" in test ? [test.glob].flat().map((glob) => glob.replace(TASK_FOLDER, "/**")) : [];
  });
  return { paths: paths.filter(isGuarded), globs };
}
