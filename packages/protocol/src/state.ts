// The state that verdicts depend on beside the policy, as governance reports it and ledger entries record it.
import * as z from "zod";
import { Mark, Name, StandingId, TaskId, Time } from "./names.ts";
import { PlainRule } from "./policy.ts";

/** An exact decimal, as text. */
const Amount = z.string().regex(/^\d+(\.\d+)?(e[+-]\d+)?$/);

/** What one call counts on one budget. */
export const Charge = z.object({
  budget: Name,
  amount: Amount,
  /** Which total it counts on: the agent or the top task where `by` names them, and a hash of the other values. */
  agent: Name.optional(),
  task: TaskId.optional(),
  hash: z.string().optional(),
});
export type Charge = z.infer<typeof Charge>;

/** A charge with what its total held before it. `past` is set when the charge does not fit, and says why. */
export const Balance = Charge.extend({
  used: Amount,
  past: z.enum(["max", "too_many_totals", "unknown_totals"]).optional(),
  retry_after_ms: z.number().optional(),
});
export type Balance = z.infer<typeof Balance>;

/** All that one allowed call changed. */
export const Spend = z.object({
  charges: z.array(Charge).optional(),
  standing: StandingId.optional(),
  task: TaskId.optional(),
  /** The marks that the task's tree did not have before. */
  marks: z.array(Mark).optional(),
  /** With marks: the call that set them. */
  action: z.string().optional(),
});
export type Spend = z.infer<typeof Spend>;

/**
 * What governance found for one call, and where in its history: after the event at `position`, and after the first
 * `after_spends` spends of the event that follows. If the call spent anything, that is the next spend of that event.
 */
export const Reading = z.object({
  position: z.int(),
  after_spends: z.int().optional(),
  at: Time,
  /** All the marks of the task's tree, before this call set any. */
  marks: z.array(Mark).optional(),
  balances: z.array(Balance).optional(),
  /** A standing approval that counts for the call and has calls left. */
  standing: StandingId.optional(),
});
export type Reading = z.infer<typeof Reading>;

/** Which calls a standing approval is about. */
export const StandingScope = z.object({
  standing: StandingId,
  /** It has one of these two. */
  agent: Name.optional(),
  role: Name.optional(),
  rule: PlainRule,
  /** It covers only this task and those below it. */
  task: TaskId.optional(),
});
export type StandingScope = z.infer<typeof StandingScope>;
