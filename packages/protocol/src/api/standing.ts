import * as z from "zod";
import { StandingEnd } from "../events/standing.ts";
import { ApprovalRequirement } from "../gates.ts";
import { DEFAULT_STANDING_CALLS } from "../limits.ts";
import { GateId, Name, StandingId, TaskId, Time } from "../names.ts";
import { PlainRule } from "../policy.ts";
import { StandingScope } from "../state.ts";
import { because } from "./common.ts";

export const AddStanding = z.strictObject({
  /** It needs one of these two. */
  agent: Name.optional(),
  role: Name.optional(),
  rule: PlainRule,
  /** It covers only this task and those below it, and ends with it. */
  task: TaskId.optional(),
  for_ms: z.int().positive(),
  max_calls: z.int().positive().default(DEFAULT_STANDING_CALLS),
  ...because,
});
export type AddStanding = z.infer<typeof AddStanding>;

export const StandingState = z.enum(["pending", "active", "ended"]);

export const StandingView = StandingScope.omit({ standing: true }).extend({
  id: StandingId,
  state: StandingState,
  /** The rule on one line. */
  text: z.string(),
  author: z.string(),
  reason: z.string().optional(),
  approvers: z.array(Name),
  /** The approval requirements of its calls that its approvers do not meet. It does not count for those calls. */
  unmet: z.array(ApprovalRequirement),
  calls: z.int(),
  max_calls: z.int(),
  proposed_at: Time,
  expires_at: Time,
  cause: StandingEnd.optional(),
  ended_at: Time.optional(),
  ended_by: z.string().optional(),
});
export type StandingView = z.infer<typeof StandingView>;

/** `live` is pending or active. They come newest first; `before` continues after one of the last page. */
export const StandingQuery = z.object({
  state: z.enum(["pending", "active", "live", "all"]).default("live"),
  before: StandingId.optional(),
  limit: z.coerce.number().int().min(1).max(1000).default(200),
});
export type StandingQuery = z.infer<typeof StandingQuery>;

/** Without `for_ms` the draft is for the gate's task, and lasts as long as the task and the catalogue allow. */
export const DraftStanding = z.strictObject({
  gate: GateId,
  for_ms: z.int().positive().optional(),
  max_calls: AddStanding.shape.max_calls,
});
export type DraftStanding = z.infer<typeof DraftStanding>;

/** `proposal` is a body for `POST /v1/standing/add`. `bounds` says in words what each argument may be. */
export const StandingDraft = z.object({ proposal: AddStanding, text: z.string(), bounds: z.array(z.string()) });
export type StandingDraft = z.infer<typeof StandingDraft>;
