import * as z from "zod";
import { GateId, Name } from "./names.ts";

export const GateCode = z.enum(["irreversible", "escalate_rule", "review_rule", "over_budget"]);
export type GateCode = z.infer<typeof GateCode>;

export const GateState = z.enum(["pending", "approved", "rejected", "used", "expired", "cancelled"]);
export type GateState = z.infer<typeof GateState>;

/** What a call needs to pass: `approvals` distinct people, and that many from each of `groups`. */
export const ApprovalRequirement = z.object({
  approvals: z.int().positive(),
  groups: z.array(z.string()),
  /** This person must be among them. */
  owner: Name.optional(),

  ttl_ms: z.int().positive(),
});
export type ApprovalRequirement = z.infer<typeof ApprovalRequirement>;

/** Governance's answer for one call that needs a human. */
export const GateAnswer = z.discriminatedUnion("state", [
  z.object({ state: z.literal("pending"), id: GateId, url: z.string().optional() }),
  z.object({ state: z.literal("used"), id: GateId, approvers: z.array(Name) }),
  z.object({ state: z.literal("rejected"), id: GateId, reason: z.string().optional() }),
  z.object({ state: z.literal("too_many") }),
]);
export type GateAnswer = z.infer<typeof GateAnswer>;
