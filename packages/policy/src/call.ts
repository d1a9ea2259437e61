import type { JsonObject } from "@gatehouse/protocol/wire";
import type { WorkBudget } from "./conditions/work-budget.ts";

/** A call while it is judged. Most calls meet no condition, so the work budget is opened by the first that needs it. */
export type Call = {
  readonly action: string;
  readonly args: JsonObject | undefined;
  workBudget: WorkBudget | undefined;
};
