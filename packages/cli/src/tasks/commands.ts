import type { TaskEnd, TaskSummary, TaskView } from "@gatehouse/protocol/api/tasks";
import { api } from "../api.ts";
import { command, group, type Parent, REASON_OPTION } from "../command.ts";
import { EXIT } from "../failure.ts";
import { readPages } from "../gates/pages.ts";
import { print, table } from "../output.ts";
import { plural, warn } from "../policy/result.ts";
import { count } from "../values.ts";

export function addTaskCommands(program: Parent): void {
  const tasks = group(program, "tasks", "See and end the tasks that agents have opened", "gatehouse tasks list");

  command(tasks, "list", "List open top tasks, newest first", "gatehouse tasks list --agent support-agent")
    .option("--agent <name>", "only this agent's")
    .option("--name <name>", "only those of this name")
    .option("--mark <mark>", "only those with this mark")
    .option("--before <id>", "only those older than this one")
    .option("--limit <n>", "at most this many", count, 200)
    .action(async ({ json, limit, ...query }) => {
      const found = await readPages<TaskSummary>("/v1/tasks", query, limit + 1);
      const shown = found.slice(0, limit);
      const row = (task: TaskSummary) => {
        const { id, agent, name, tasks, marks, opened_at, expires_at } = task;
        return [id, agent, name, tasks, marks.join(",") || undefined, opened_at, expires_at];
      };
      print({ json }, shown, () =>
        shown.length === 0
          ? "No such tasks are open."
          : table(["ID", "AGENT", "NAME", "TASKS", "MARKS", "OPENED", "EXPIRES"], shown.map(row)),
      );
      if (found.length > limit) warn([`There are more. Go on with --before ${shown.at(-1)?.id}, or raise --limit.`]);
    });

  command(
    tasks,
    "show <id>",
    "Show a task's tree, its vars, and the calls that set its marks",
    "gatehouse tasks show TK-4F7K2M9QX1B3",
  ).action(async (id, options) => {
    const { describeTask } = await import("./describe.ts");
    const view = await api<TaskView>(`/v1/tasks/${encodeURIComponent(id)}`);
    print(options, view, () => describeTask(view));
  });

  command(
    tasks,
    "end <id>",
    "End a task and all below it, and cancel their gates",
    "gatehouse tasks end TK-4F7K2M9QX1B3",
  )
    .option(...REASON_OPTION)
    .action(async (id, { json, reason }) => {
      const result = await api<TaskEnd>("/v1/tasks/end", { body: { id, reason } });
      print({ json }, result, () =>
        result.ended === 0 ? `${id} had ended already.` : `Ended ${plural(result.ended, "task")}.`,
      );
      if (result.in_force) return;
      warn(["gatehouse: The end is stored, and not yet in force: the broker has not acknowledged it."]);
      process.exitCode = EXIT.unreachable;
    });
}
