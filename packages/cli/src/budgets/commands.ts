import type { BudgetView } from "@gatehouse/protocol/api/budgets";
import { api } from "../api.ts";
import { command, group, type Parent, REASON_OPTION } from "../command.ts";
import { print } from "../output.ts";

export function addBudgetCommands(program: Parent): void {
  const budgets = group(program, "budgets", "See how much of each budget is used", "gatehouse budgets list");

  command(budgets, "list", "List budgets, with what is used and left", "gatehouse budgets list").action(
    async (options) => {
      const { listBudgets } = await import("./describe.ts");
      const views = await api<BudgetView[]>("/v1/budgets");
      print(options, views, () => listBudgets(views));
    },
  );

  command(budgets, "show <name>", "Show one budget, or one of its totals", "gatehouse budgets show refunds --by A-1001")
    .option("--by <value...>", "one value for each part of the budget's by, in order")
    .action(async (name, { by, json }) => {
      const { describeBudget } = await import("./describe.ts");
      const view = await api<BudgetView>("/v1/budgets/show", { body: { name, by } });
      print({ json }, view, () => describeBudget(view, by !== undefined));
    });

  command(budgets, "reset <name>", "Set all of a budget's totals to zero", "gatehouse budgets reset refunds")
    .option(...REASON_OPTION)
    .action(async (name, { reason, json }) => {
      const view = await api<BudgetView>("/v1/budgets/reset", { body: { name, reason } });
      print({ json }, view, () => `All totals of ${name} were set to zero.`);
    });
}
