import { BudgetView, ShowBudget } from "@gatehouse/protocol/api/budgets";
import { because } from "@gatehouse/protocol/api/common";
import { Name } from "@gatehouse/protocol/names";
import type { Server } from "@gatehouse/service/http";
import * as z from "zod";
import { readers } from "../gates/routes.ts";
import type { Governance } from "../governance.ts";
import { accept, type Outcome, refuse } from "../outcome.ts";
import { authorOf } from "../standing/routes.ts";
import type { State } from "../state.ts";
import { noSuchBudget, viewBudget, viewBudgets } from "./view.ts";

const resetBudget = ({ shared }: State, name: string): Outcome =>
  shared.totals.has(name)
    ? accept([{ type: "BudgetReset", data: { budget: name } }])
    : refuse("not_found", noSuchBudget(name));

export function addBudgetRoutes(server: Server, governance: Governance): void {
  server.get(
    "/v1/budgets",
    { config: readers, schema: { summary: "List budgets with their use", response: { 200: z.array(BudgetView) } } },
    async () => viewBudgets(governance, Date.now()),
  );

  server.post(
    "/v1/budgets/show",
    {
      config: readers,
      schema: {
        summary: "One budget, or one of its totals. It changes nothing",
        body: ShowBudget,
        response: { 200: BudgetView },
      },
    },
    async ({ body }) => viewBudget(governance, body, Date.now()),
  );

  server.post(
    "/v1/budgets/reset",
    {
      config: { access: ["policy"] },
      schema: {
        summary: "Set all of a budget's totals to zero",
        body: z.strictObject({ name: Name, ...because }),
        response: { 200: BudgetView },
      },
    },
    async ({ body: { name, reason }, person }) => {
      await governance.execute(authorOf(person, reason), (state) => resetBudget(state, name));
      return viewBudget(governance, { name }, Date.now());
    },
  );
}
