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
