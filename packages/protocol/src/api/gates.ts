import * as z from "zod";
import { MaskedCall } from "../entries.ts";
import { ApprovalRequirement, GateCode, GateState } from "../gates.ts";
import { GateId, Name, StandingId, TaskId, Time } from "../names.ts";
import { JsonObject } from "../wire.ts";
import { because } from "./common.ts";

export const Gate = z.object({
  id: GateId,
  state: GateState,
  agent: Name,
  action: z.string(),
  call: z.string(),
  code: GateCode,
  /** Only the same call in this task can spend the approval. */
  task: TaskId.optional(),
  /** With `over_budget`: the budget. */
  budget: Name.optional(),
  tier: z.int(),
  reversible: z.boolean(),
  matched_rule: z.string(),
  policy_version: z.int(),
  demand: ApprovalRequirement,
  approvers: z.array(Name),
  /** Who has seen the exact arguments. */
  revealed_to: z.array(Name).optional(),
  /** The standing approval that covers the call. */
  covered_by: StandingId.optional(),
  rejected_by: Name.optional(),
  /** The reason for the rejection, masked. It is erased with the arguments. */
  rejection: z.string().optional(),
  opened_at: Time,
  expires_at: Time,
  ended_at: Time.optional(),
});
export type Gate = z.infer<typeof Gate>;

/** `masked` names the arguments that hold a mask. */
export const AnsweredGate = Gate.extend({ masked: MaskedCall.shape.masked });
export type AnsweredGate = z.infer<typeof AnsweredGate>;

export const GateView = Gate.extend(MaskedCall.shape).extend({
  /** The arguments were erased, so the gate can no longer be approved. */
  erased: z.boolean(),
  /** The reasons that came with approvals, masked. They are erased with the arguments. */
  approval_reasons: z.array(z.object({ approver: Name, reason: z.string() })),
  /** The last gate whose approval this same call spent. */
  earlier_use: z.object({ id: GateId, at: Time }).nullable(),
});
export type GateView = z.infer<typeof GateView>;

/** A gate's arguments as the agent sent them, with no mask. */
export const RevealedCall = z.object({ id: GateId, args: JsonObject });
export type RevealedCall = z.infer<typeof RevealedCall>;

/** `open` is pending or approved. Gates come newest first; `before` continues after a gate of the last page. */
export const GateQuery = z.object({
  state: z.enum([...GateState.options, "open", "all"]).default("pending"),
  agent: Name.optional(),
  action: z.string().optional(),
  before: GateId.optional(),
  limit: z.coerce.number().int().min(1).max(1000).default(200),
});
export type GateQuery = z.infer<typeof GateQuery>;

/** Pending gates of one agent and action. */
export const GateGroup = z.object({ agent: Name, action: z.string(), tier: z.int(), count: z.int(), expires_at: Time });
export type GateGroup = z.infer<typeof GateGroup>;

/** All of the gates are answered, or none. */
export const AnswerGates = z.strictObject({ ids: z.array(GateId).min(1).max(1000), ...because });
