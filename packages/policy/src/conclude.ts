// Words the verdict of a call once the shared state is known.
import type { GateAnswer } from "@gatehouse/protocol/gates";
import type { Claim } from "@gatehouse/protocol/governance-requests";
import type { Budget } from "@gatehouse/protocol/policy";
import type { Balance, Reading } from "@gatehouse/protocol/state";
import type { Verdict } from "@gatehouse/protocol/wire";
import type { Classification } from "./catalogue.ts";
import * as reasons from "./reasons.ts";
import type { Step } from "./shared-state/next-step.ts";
import { type Judgement, judgement } from "./verdict.ts";

export const overBudget = (
  verdict: Verdict,
  classification: Pick<Classification, "tier" | "reversible">,
  budget: string,
  reason: string,
): Judgement => ({ ...judgement(verdict, "over_budget", classification, reason, `budget:${budget}`), budget });

/** The verdicts that do not stop an agent while it is observed. */
export const isUnenforced = ({ verdict, code }: Judgement): boolean =>
  verdict === "ESCALATE" || code === "not_granted" || code === "over_budget";

export const relax = (judged: Judgement): Judgement => (isUnenforced(judged) ? { ...judged, enforced: false } : judged);

/** `judged` is the verdict of the rules alone. */
export function conclude(
  { action }: Claim,
  judged: Judgement,
  step: Step,
  { reading, gate }: { readonly reading: Reading; readonly gate?: GateAnswer | undefined },
  budgetOf: (name: string) => Budget,
): Judgement {
  if (step.kind === "denied") return judged;
  if (gate?.state === "rejected") {
    return judgement("DENY", "rejected", judged, `a person rejected this ${action}`, judged.matched_rule);
  }
  if (step.kind === "allowed") return judged;

  const past = (verdict: Verdict, balance: Balance): Judgement => ({
    ...overBudget(
      verdict,
      judged,
      balance.budget,
      reasons.pastBudget(action, verdict, balance, budgetOf(balance.budget)),
    ),
    retry_after_ms: balance.retry_after_ms,
  });
  if (step.kind === "over_budget") return past("DENY", step.balance);

  const { demand } = step;
  const asked = step.balance === undefined ? judged : past("ESCALATE", step.balance);
  const { matched_rule } = asked;
  if (gate?.state === "used") {
    return {
      ...judgement("ALLOW", "approved", judged, reasons.approved(action, gate.approvers), matched_rule),
      demand,
    };
  }
  if (step.kind === "standing") {
    const reason = `${action} is covered by the standing approval ${reading.standing}`;
    return {
      ...judgement("ALLOW", "standing_approval", judged, reason, matched_rule),
      standing_approval: reading.standing,
      demand,
    };
  }
  if (gate?.state === "too_many")
    return judgement("DENY", "too_many_gates", judged, reasons.tooManyGates(action), matched_rule);
  return { ...asked, demand, terminal: step.kind === "terminal" || undefined };
}
