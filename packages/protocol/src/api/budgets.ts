import * as z from "zod";
import { Name, Time } from "../names.ts";
import { Budget } from "../policy.ts";
import { Charge } from "../state.ts";

/** One running total. Amounts are exact decimals, as text. */
export const TotalView = Charge.omit({ budget: true, amount: true }).extend({
  used: z.string(),
  left: z.string(),
  /** When its oldest spends leave the window, and how much that frees. */
  next_room: z.object({ at: Time, amount: z.string() }).optional(),
  /** When all of its spends have left the window. */
  empty_at: Time.optional(),
});
export type TotalView = z.infer<typeof TotalView>;

/** Its own amounts are those of the total that was asked for, or else of its fullest. */
export const BudgetView = TotalView.extend({
  name: Name,
  max: z.number(),
  definition: Budget,
  /** How many totals hold anything, and the fullest of them. */
  totals: z.int(),
  fullest: z.array(TotalView),
  /** Its spends are not all known, so it counts as full: until a reset, or until this time if there is one. */
  counts_as_full: z.object({ cause: z.enum(["restored", "key_replaced"]), until: Time.optional() }).optional(),
});
export type BudgetView = z.infer<typeof BudgetView>;

/** It is a body, so that no `by` value stands in a URL or in a log of URLs. */
export const ShowBudget = z.strictObject({
  name: Name,
  /** One value for each part of the budget's `by`, in order. */
  by: z
    .array(z.union([z.string(), z.number(), z.boolean()]))
    .max(8)
    .optional(),
});
export type ShowBudget = z.infer<typeof ShowBudget>;
