// What the console and the command line both say of a gate.
import type { Gate } from "./gates.ts";

export function whyAPerson({ code, budget }: Pick<Gate, "code" | "budget">): string {
  switch (code) {
    case "irreversible":
      return "It counts as irreversible.";
    case "escalate_rule":
      return "An escalate rule covers it.";
    case "review_rule":
      return "A review rule covers it, so it needs a person each time.";
    case "over_budget":
      return `It would go past the budget ${budget}.`;
  }
}

/** Whether a number of approvals passes the gate. With several groups or an owner, it also matters who gave them. */
export const countDecides = ({ approvals, groups, owner }: Gate["demand"]): boolean =>
  owner === undefined ? groups.length <= 1 : approvals === 1 && groups.length === 0;
