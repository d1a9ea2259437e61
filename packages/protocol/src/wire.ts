// What agents send and receive, over NATS and HTTP alike.
import * as z from "zod";
import { GateState } from "./gates.ts";
import { MAX_TASK_ONLY_RULES, MAX_TASK_TTL_MS } from "./limits.ts";
import { Action, GateId, Name, TaskId } from "./names.ts";
import { PlainRule } from "./policy.ts";

export type JsonObject = Record<string, unknown>;

// z.record would copy the object and drop a `__proto__` key, and so judge another call than was sent.
export const JsonObject = z
  .unknown()
  .refine((value) => typeof value === "object" && value !== null && !Array.isArray(value), "expected a JSON object")
  .meta({ type: "object" }) as z.ZodType<JsonObject, JsonObject>;

export const DecideRequest = z.strictObject({
  action: Action,
  args: JsonObject.optional(),
  context: JsonObject.optional(),
  task: TaskId.optional(),
  /** The caller will really show a prompt to the person at its terminal. */
  terminal: z.boolean().optional(),
});
export type DecideRequest = z.infer<typeof DecideRequest>;

export const Verdict = z.enum(["ALLOW", "DENY", "ESCALATE"]);
export type Verdict = z.infer<typeof Verdict>;

export const Code = z.enum([
  "invalid_request",
  "revoked",
  "frozen",
  "self_widening",
  "task_ended",
  "explicit_deny",
  "not_granted",
  "outside_task",
  "over_budget",
  "review_rule",
  "irreversible",
  "escalate_rule",
  "rejected",
  "too_many_gates",
  "granted",
  "approved",
  "standing_approval",
]);
export type Code = z.infer<typeof Code>;

export const Decision = z.object({
  /** Null when the key belongs to no agent. */
  agent: z.string().nullable(),
  /** Null when the request names no valid action. */
  action: z.string().nullable(),
  verdict: Verdict,
  code: Code,
  tier: z.number(),
  reversible: z.boolean(),
  reason: z.string(),
  matched_rule: z.string(),
  human_gate_id: z.string().nullable(),
  /** Where a person answers the gate; on ESCALATE only. */
  human_gate_url: z.string().optional(),
  policy_version: z.number(),
  audit_ref: z.string(),
  at: z.string(),
  task: z.string().optional(),
  /** From the ban that denied the call: what to do instead. */
  message: z.string().optional(),
  /** On `over_budget`: the budget, and how long until the call would fit, where waiting helps. */
  budget: z.string().optional(),
  retry_after_ms: z.number().optional(),
  standing_approval: z.string().optional(),
  /** The agent is being observed, and the tool runs in spite of this verdict. */
  enforced: z.literal(false).optional(),
  /** On ESCALATE: no human gate opened, and the person at the terminal answers instead. */
  terminal: z.literal(true).optional(),
});
export type Decision = z.infer<typeof Decision>;

export const WaitRequest = z.strictObject({ human_gate_id: GateId, timeout_ms: z.int().min(0).optional() });
export type WaitRequest = z.infer<typeof WaitRequest>;

export const WaitReply = z.object({ state: GateState });
export type WaitReply = z.infer<typeof WaitReply>;

export const Outcome = z.enum(["succeeded", "failed"]);
export type Outcome = z.infer<typeof Outcome>;

export const ReportRequest = z.strictObject({ audit_ref: z.string().max(256), outcome: Outcome });
export type ReportRequest = z.infer<typeof ReportRequest>;

export type ReportReply = { audit_ref: string };

/** Asks which of these actions the agent could be granted with some arguments. It is no verdict. */
export const GrantableRequest = z.strictObject({ actions: z.array(Action).max(4096), task: TaskId.optional() });
export type GrantableRequest = z.infer<typeof GrantableRequest>;

export type GrantableReply = { actions: { action: string; pin?: string }[] };

export const TaskRequest = z.strictObject({
  name: Name.optional(),
  parent: TaskId.optional(),
  vars: JsonObject.optional(),
  only: z.array(PlainRule).max(MAX_TASK_ONLY_RULES).optional(),
  ttl_ms: z
    .int()
    .min(1)
    .max(MAX_TASK_TTL_MS, `a task lives ${MAX_TASK_TTL_MS / 86_400_000} days at most`)
    .optional(),
});
export type TaskRequest = z.infer<typeof TaskRequest>;

export type TaskReply = { task: string; token: string; expires_at: string };

export const EndRequest = z.strictObject({ task: TaskId });
export type EndRequest = z.infer<typeof EndRequest>;

export type EndReply = { task: string; ended: true };

export const ErrorCode = z.enum([
  "unavailable",
  "busy",
  "invalid_request",
  "not_found",
  "unauthorized",
  "task_ended",
  "too_many_tasks",
]);
export type ErrorCode = z.infer<typeof ErrorCode>;
export type ErrorReply = { error: { code: ErrorCode; message: string } };
