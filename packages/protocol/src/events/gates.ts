import * as z from "zod";
import { ApprovalRequirement, GateCode } from "../gates.ts";
import { Action, GateId, Name, StandingId, TaskId, Time } from "../names.ts";
import { Tier } from "../policy.ts";
import { event, typesOf } from "./event.ts";

export const GateEvent = z.discriminatedUnion("type", [
  event("GateOpened", {
    gate: GateId,
    agent: Name,
    action: Action,
    /** A keyed hash of the agent, the action and the real arguments. */
    call: z.string(),
    demand: ApprovalRequirement,
    expires_at: Time,
    code: GateCode,
    /** Only the same call in this task can spend the approval. */
    task: TaskId.optional(),
    /** With `over_budget`: the budget. */
    budget: Name.optional(),
    tier: Tier,
    reversible: z.boolean(),
    matched_rule: z.string(),
    policy_version: z.int(),
  }),
  /** `passed` tells whether this approval met the demand. */
  event("GateApproved", { gate: GateId, approver: Name, passed: z.boolean() }),
  /** The demand or the reason changed, or an approver lost the role. The gate is pending, with the approvals that still count. */
  event("GateRevised", {
    gate: GateId,
    demand: ApprovalRequirement,
    approvers: z.array(Name),
    expires_at: Time,
    /** Why the call waits, where that has changed. */
    why: z.object({ code: GateCode, matched_rule: z.string(), budget: Name.optional() }).optional(),
  }),
  /** Only events of the first release hold `reason`. It is stored with the gate's payload, where it can be erased. */
  event("GateRejected", { gate: GateId, approver: Name, reason: z.string().optional() }),
  /** The approver was given the exact arguments, with no mask. The gate stays as it was. */
  event("GateRevealed", { gate: GateId, approver: Name }),
  /** A standing approval seems to cover the call, so its agent should ask again. That next call decides. */
  event("GateCovered", { gate: GateId, standing: StandingId }),
  event("GateUsed", { gate: GateId, approvers: z.array(Name), policy_version: z.int() }),
  event("GateExpired", { gate: GateId }),
  event("GateCancelled", { gate: GateId }),
]);
export type GateEvent = z.infer<typeof GateEvent>;

export const GATE_TYPES = typesOf(GateEvent);

export const GATE_ENDING_TYPES: ReadonlySet<string> = new Set([
  "GateRejected",
  "GateUsed",
  "GateExpired",
  "GateCancelled",
]);
