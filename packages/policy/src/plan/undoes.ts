import type { Plan } from "@gatehouse/protocol/api/policy";
import type { List } from "@gatehouse/protocol/policy";
import { covers } from "../covers.ts";
import { matches } from "../pattern.ts";
import { rulesFor } from "../roles.ts";
import { isGranting } from "../rules.ts";
import type { Override, Policy } from "../state.ts";

/** The revokes and bans made by command that would no longer hold, even by way of a wildcard or a role. */
export function undoneOverrides(before: Policy, after: Policy, nowMs: number): Plan["undoes"] {
  function isUndone(agent: string, { kind, list, pattern }: Override): boolean {
    const rules = (policy: Policy, from: List) =>
      rulesFor(policy, policy.agents.get(agent), from, pattern.toLowerCase()).filter(
        (rule) => nowMs < rule.untilMs && matches(rule.pattern, pattern),
      );
    if (kind === "ban") {
      const bans = rules(before, list).filter((rule) => rule.role === null && rule.pattern.text === pattern);
      return bans.some((ban) => !rules(after, list).some((kept) => covers(kept, ban, "restricts")));
    }
    const lists: List[] = isGranting(list) ? ["allow", "escalate"] : [list];
    return lists.some((from) => {
      const held = rules(before, from);
      const isBack =
        from === list && after.overrides.get(agent)?.every((left) => left.list !== list || left.pattern !== pattern);
      return (
        isBack ||
        (isGranting(list) && rules(after, from).some((rule) => !held.some((old) => covers(old, rule, "grants"))))
      );
    });
  }
  return [...before.overrides].flatMap(([agent, overrides]) =>
    overrides.filter((override) => isUndone(agent, override)).map((override) => ({ agent, ...override })),
  );
}

export const describeUndo = ({ agent, kind, list, pattern }: Plan["undoes"][number]): string =>
  kind === "ban" ? `the ban on ${pattern} for ${agent}` : `the revoke of ${list} ${pattern} from ${agent}`;
