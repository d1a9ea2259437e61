import * as z from "zod";
import { Name } from "../names.ts";
import { Charge, Spend } from "../state.ts";
import { event } from "./event.ts";

export const BudgetEvent = z.discriminatedUnion("type", [
  /** What a batch of allowed calls spent of budgets and standing approvals, and the marks that they set. */
  event("CallsCounted", { spends: z.array(Spend) }),
  /** A restore may have lost spends, so every budget counts as full until its window has passed. */
  event("SpendsLost", {}),
  /** A total has reached this share of its budget's `max`: 0.8, or 1. */
  event("BudgetReached", {
    ...Charge.omit({ amount: true }).shape,
    share: z.number(),
    used: z.string(),
    max: z.number(),
  }),
  /** A person has set all of the budget's totals to zero. */
  event("BudgetReset", { budget: Name }),
]);
export type BudgetEvent = z.infer<typeof BudgetEvent>;
