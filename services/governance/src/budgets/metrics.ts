import { Gauge } from "prom-client";
import type { Governance } from "../governance.ts";
import { viewBudgets } from "./view.ts";

/** Only the budget is a label: agents choose `by` values, so a series for each total would have no bound. */
export function addBudgetGauge(governance: Governance): void {
  new Gauge({
    name: "gatehouse_budget_used_ratio",
    help: "The share of max that a budget's fullest total holds; 1 while the budget counts as full",
    labelNames: ["budget"],
    registers: [governance.metrics],
    collect() {
      this.reset();
      for (const { name, used, max, counts_as_full } of viewBudgets(governance, Date.now())) {
        this.set({ budget: name }, counts_as_full || max === 0 ? 1 : Number(used) / max);
      }
    },
  });
}
