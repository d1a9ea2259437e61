import * as z from "zod";
import { Widenings } from "../events.ts";
import { Reason } from "../names.ts";

/** The body of every failure of the people's APIs. */
export const ApiError = z.object({ error: z.object({ code: z.string(), message: z.string() }) });
export type ApiError = z.infer<typeof ApiError>;

export const because = { reason: Reason.optional() };

/** Whether a command let more through or gave someone more power, and how. */
export const Widened = z.object({ widened: z.boolean(), widens: Widenings });
export type Widened = z.infer<typeof Widened>;

/** `in_force` is false when the change is stored and the stream has not acknowledged it yet. */
export const PolicyResult = z.object({
  policy_version: z.int(),
  changed: z.boolean(),
  in_force: z.boolean(),
  ...Widened.shape,
});
export type PolicyResult = z.infer<typeof PolicyResult>;
