import type { OpenTask, Tasks } from "@gatehouse/policy/tasks/trees";
import type { TaskQuery, TaskSummary } from "@gatehouse/protocol/api/tasks";

type Place = Pick<OpenTask, "id" | "openedAt">;

const newestFirst = (a: Place, b: Place): number =>
  (a.openedAt === b.openedAt ? a.id < b.id : a.openedAt < b.openedAt) ? 1 : -1;

/** The open top tasks that are older than `cursor`. It takes one pass, and sorts only what may be on the page. */
export function listTasks({ open }: Tasks, query: TaskQuery, cursor: Place | undefined, nowMs: number): TaskSummary[] {
  const { agent, name, mark, limit } = query;
  const wanted = (task: OpenTask) =>
    task.path.length === 1 &&
    nowMs < task.expiresAtMs &&
    (agent === undefined || task.agent === agent) &&
    (name === undefined || task.opened.name === name) &&
    (mark === undefined || task.shared.marks.has(mark)) &&
    (cursor === undefined || newestFirst(task, cursor) > 0);
  const page: OpenTask[] = [];
  let last: OpenTask | undefined;
  // The order of their events is nearly that of their times, but instances' clocks may differ.
  for (const task of [...open.values()].reverse()) {
    if ((last !== undefined && task.openedAt < last.openedAt) || !wanted(task)) continue;
    if (page.push(task) < 2 * limit) continue;
    page.sort(newestFirst).splice(limit);
    last = page.at(-1);
  }
  return page
    .sort(newestFirst)
    .slice(0, limit)
    .map(({ id, agent, opened, openedAt, shared }) => ({
      id,
      agent,
      name: opened.name,
      opened_at: openedAt,
      expires_at: opened.expires_at,
      marks: [...shared.marks.keys()],
      tasks: shared.openTasks,
    }));
}
