import * as z from "zod";
import { Name, StandingId, Time } from "../names.ts";
import { StandingScope } from "../state.ts";
import { event, typesOf } from "./event.ts";

export const StandingEnd = z.enum(["revoked", "expired", "used_up", "task_ended", "agent_retired", "restored"]);
export type StandingEnd = z.infer<typeof StandingEnd>;

export const StandingEvent = z.discriminatedUnion("type", [
  event("StandingProposed", { ...StandingScope.shape, expires_at: Time, max_calls: z.int().positive() }),
  event("StandingApproved", {
    standing: StandingId,
    approver: Name,
    /** With this one, its approvers are enough for some of the calls that it is about. */
    active: z.boolean(),
    /** They were enough without this one. */
    was_active: z.literal(true).optional(),
  }),
  /** The approver was removed, or their token was replaced. */
  event("StandingWithdrawn", { standing: StandingId, approver: Name }),
  /** Little of its time or of its calls is left. */
  event("StandingRunningOut", { standing: StandingId, calls_left: z.int() }),
  event("StandingEnded", { standing: StandingId, cause: StandingEnd, calls: z.int() }),
]);
export type StandingEvent = z.infer<typeof StandingEvent>;

export const STANDING_TYPES = typesOf(StandingEvent);
