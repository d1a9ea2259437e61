import { because } from "@gatehouse/protocol/api/common";
import { TaskEnd, TaskQuery, TaskSummary, TaskView } from "@gatehouse/protocol/api/tasks";
import { TaskId } from "@gatehouse/protocol/names";
import { Refusal } from "@gatehouse/service/failure";
import type { Server } from "@gatehouse/service/http";
import * as z from "zod";
import { readers } from "../gates/routes.ts";
import type { Governance } from "../governance.ts";
import { accept } from "../outcome.ts";
import { authorOf } from "../standing/routes.ts";
import { tasksEnded } from "./deciders.ts";
import { listTasks } from "./list.ts";
import { findOpened, viewTask } from "./view.ts";

const noSuchTask = (id: string) => new Refusal("not_found", `There is no task ${id}.`);

export function addTaskRoutes(server: Server, governance: Governance): void {
  async function placeOf(id: string) {
    const opened = await findOpened(governance.db, id);
    if (opened === undefined) throw noSuchTask(id);
    return { id, openedAt: opened.at };
  }

  server.get(
    "/v1/tasks",
    {
      config: readers,
      schema: { summary: "List open top tasks", querystring: TaskQuery, response: { 200: z.array(TaskSummary) } },
    },
    async ({ query }) => {
      const cursor = query.before === undefined ? undefined : await placeOf(query.before);
      return listTasks(governance.state.shared.tasks, query, cursor, Date.now());
    },
  );

  server.get(
    "/v1/tasks/:id",
    {
      config: readers,
      schema: {
        summary: "One task, open or ended, with its tree, its vars and the calls that set its marks",
        params: z.object({ id: TaskId }),
        response: { 200: TaskView },
      },
    },
    async ({ params: { id } }) => {
      const view = await viewTask(governance, id);
      if (view === undefined) throw noSuchTask(id);
      return view;
    },
  );

  server.post(
    "/v1/tasks/end",
    {
      config: { access: ["approver", "policy"] },
      schema: {
        summary: "End a task and all below it. Its name then opens no task for 30 days",
        body: z.strictObject({ id: TaskId, ...because }),
        response: { 200: TaskEnd },
      },
    },
    async ({ body: { id, reason }, person }) => {
      await placeOf(id);
      const { events } = await governance.commit(authorOf(person, reason), ({ shared }) =>
        accept(tasksEnded(shared.tasks, [id], "person")),
      );
      const ended = events.filter(({ type }) => type === "TaskEnded").length;
      return { id, ended, in_force: await governance.bringIntoForce() };
    },
  );
}
