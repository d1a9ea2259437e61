import type { ApprovalRequirement } from "@gatehouse/protocol/gates";
import type { Code, Decision, Verdict } from "@gatehouse/protocol/wire";
import type { Classification } from "./catalogue.ts";

/** A verdict with all that explains it: the part of a decision that follows from the policy, the call and the state. */
export type Judgement = Readonly<
  Pick<
    Decision,
    | "verdict"
    | "code"
    | "tier"
    | "reversible"
    | "reason"
    | "matched_rule"
    | "message"
    | "budget"
    | "retry_after_ms"
    | "standing_approval"
    | "enforced"
    | "terminal"
  >
> & {
  /** Who must approve. It is present on ESCALATE, and on the ALLOW that an approval gave. */
  readonly demand?: ApprovalRequirement | undefined;
};

export const judgement = (
  verdict: Verdict,
  code: Code,
  { tier, reversible }: Pick<Classification, "tier" | "reversible">,
  reason: string,
  matched_rule = "default:deny",
): Judgement => ({ verdict, code, tier, reversible, reason, matched_rule });

export const UNCLASSIFIED = { tier: 3, reversible: false };

export const invalidRequest = (cause: string): Judgement => judgement("DENY", "invalid_request", UNCLASSIFIED, cause);

/** Whether an enforcement point runs the tool. */
export const runs = ({ verdict, enforced }: Pick<Judgement, "verdict" | "enforced">): boolean =>
  verdict === "ALLOW" || enforced === false;
