import { randomUUID } from "node:crypto";
import type { SaltedVars } from "@gatehouse/policy/tasks/vars";
import { SYSTEM_ACTOR } from "@gatehouse/protocol/people";
import type { EndTask, EndTaskAnswer, OpenTask, OpenTaskAnswer, TaskRecord } from "@gatehouse/protocol/task-requests";
import { Refusal } from "@gatehouse/service/failure";
import type { Governance } from "../governance.ts";
import { readTaskPayloads } from "../history/payload-tables.ts";
import { newId } from "../ids.ts";
import { endTasks, openTasks } from "./deciders.ts";

const system = { actor: SYSTEM_ACTOR };

/** Null for a task that is not open, or whose vars have been erased. `known` spares reading those vars. */
export async function taskRecords(
  { history, state: { shared } }: Governance,
  ids: readonly string[],
  known: ReadonlyMap<string, string> = new Map(),
): Promise<(TaskRecord | null)[]> {
  const topOf = (id: string) => shared.tasks.open.get(shared.tasks.open.get(id)?.path[0] ?? "");
  const unread = ids.map(topOf).flatMap((top) => (top?.opened.vars === undefined || known.has(top.id) ? [] : top.id));
  const stored = await readTaskPayloads(history.sql, unread);
  return ids.map((id) => {
    const [task, top] = [shared.tasks.open.get(id), topOf(id)];
    if (task === undefined || top === undefined) return null;
    const text = known.get(top.id) ?? stored.get(top.id);
    if (top.opened.vars !== undefined && text === undefined) return null;
    const salted: Partial<SaltedVars> = JSON.parse(text ?? "{}");
    const { agent, path, tree, only, expiresAtMs } = task;
    const marks = [...task.shared.marks.keys()];
    return { id, agent, path, tree, only, ...salted, expiresAtMs, marks, asOf: shared.position } as TaskRecord;
  });
}

export async function findTasks(governance: Governance, ids: readonly string[]): Promise<(TaskRecord | null)[]> {
  await governance.outbox.requireWhole();
  await governance.history.catchUp();
  return taskRecords(governance, ids);
}

/** `announce` tells every replica, so that the first call in a task need not wait for governance. */
export async function serveOpenTasks(
  governance: Governance,
  requests: readonly OpenTask[],
  announce: (opened: TaskRecord[]) => void,
): Promise<OpenTaskAnswer[]> {
  const command = { requests, newId: () => newId("TK"), newSalt: randomUUID };
  const { events, answers, taskPayloads } = await governance.commit(
    system,
    (state, nowMs) => openTasks(state, command, nowMs),
    { optimistic: true },
  );
  const opened = events.flatMap(({ type, data }) => (type === "TaskOpened" ? data.task : []));
  announce((await taskRecords(governance, opened, taskPayloads)).filter((record) => record !== null));
  return answers;
}

export async function serveEndTasks(governance: Governance, requests: readonly EndTask[]): Promise<EndTaskAnswer[]> {
  const { answers } = await governance.commit(system, (state, nowMs) => endTasks(state, requests, nowMs));
  if (!(await governance.bringIntoForce()))
    throw new Refusal("unavailable", "The end is stored, and not yet in force.");
  return answers;
}
