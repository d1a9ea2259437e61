import { isDeepStrictEqual } from "node:util";
import { reaches } from "@gatehouse/policy/call";
import { bytesOf, type OpenTask as KnownTask, nameKey, subtree, type Tasks } from "@gatehouse/policy/tasks/trees";
import { saltedVars } from "@gatehouse/policy/tasks/vars";
import { digest } from "@gatehouse/protocol/digest";
import type { EndCause, TaskEvent, TaskOpened } from "@gatehouse/protocol/events/tasks";
import * as limits from "@gatehouse/protocol/limits";
import type { EndTask, EndTaskAnswer, OpenTask, OpenTaskAnswer } from "@gatehouse/protocol/task-requests";
import type { ErrorCode, ErrorReply } from "@gatehouse/protocol/wire";
import type { Accepted } from "../outcome.ts";
import type { State } from "../state.ts";

const failure = (code: ErrorCode, message: string): ErrorReply => ({ error: { code, message } });

/** The events that end these tasks and all below them, each after those below it. */
export function tasksEnded(tasks: Tasks, ids: readonly string[], cause: EndCause): TaskEvent[] {
  const ending = [...new Set(ids.flatMap((id) => subtree(tasks, id)))].sort((a, b) => b.path.length - a.path.length);
  return ending.map(({ opened: { task, agent, root_task } }) => ({
    type: "TaskEnded",
    data: { task, agent, root_task, cause },
  }));
}

export const expireTasks = (tasks: Tasks, nowMs: number): TaskEvent[] =>
  tasksEnded(
    tasks,
    [...tasks.open.values()].flatMap(({ id, expiresAtMs }) => (nowMs >= expiresAtMs ? id : [])),
    "expired",
  );

/** To end a task that is not open is no error, so that an end whose reply was lost can be repeated. */
export function endTasks(
  { shared: { tasks } }: State,
  requests: readonly EndTask[],
  nowMs: number,
): Accepted & { answers: EndTaskAnswer[] } {
  const ending = { expired: [] as string[], token: [] as string[], agent: [] as string[] };
  const answers = requests.map((request): EndTaskAnswer => {
    const task = tasks.open.get(request.task);
    if (task === undefined) return { ended: true };
    if (!reaches(request, task)) return failure("not_found", `${request.task} is no task that this caller can reach.`);
    ending[nowMs >= task.expiresAtMs ? "expired" : request.within ? "token" : "agent"].push(task.id);
    return { ended: true };
  });
  const events = new Map<string, TaskEvent>();
  for (const [cause, ids] of Object.entries(ending)) {
    for (const event of tasksEnded(tasks, ids, cause as EndCause)) {
      if (!events.has(event.data.task)) events.set(event.data.task, event);
    }
  }
  return { events: [...events.values()], answers };
}

type OpenTasks = { readonly requests: readonly OpenTask[]; newId(): string; newSalt(): string };

export function openTasks(
  state: State,
  { requests, newId, newSalt }: OpenTasks,
  nowMs: number,
): Accepted & { answers: OpenTaskAnswer[] } {
  const { tasks } = state.shared;
  const events: TaskEvent[] = [];
  const taskPayloads = new Map<string, string>();
  // What the earlier requests of this batch have opened.
  const named = new Map<string, TaskOpened>();
  const added = new Map<string, { count: number; bytes: number }>();
  const addedTo = (agentOrTree: string) => added.get(agentOrTree) ?? { count: 0, bytes: 0 };

  function pastLimit(request: OpenTask, parent: KnownTask | undefined): ErrorReply | undefined {
    const { count = 0, bytes = 0 } = tasks.held.get(request.agent) ?? {};
    const more = addedTo(request.agent);
    const tooMany = (limit: string) => failure("too_many_tasks", `${limit} End the tasks whose work is done.`);
    if (count + more.count >= limits.MAX_TASKS_PER_AGENT)
      return tooMany(`This agent has ${limits.MAX_TASKS_PER_AGENT} tasks.`);
    if (bytes + more.bytes + bytesOf(request) > limits.MAX_TASK_BYTES_PER_AGENT) {
      return tooMany(`The rules of this agent's open tasks take ${limits.MAX_TASK_BYTES_PER_AGENT / 2 ** 20} MiB.`);
    }
    if (parent === undefined) return undefined;
    if (parent.shared.openTasks + addedTo(` ${parent.tree}`).count >= limits.MAX_TASKS_PER_TREE) {
      return tooMany(`This tree has ${limits.MAX_TASKS_PER_TREE} open tasks.`);
    }
    if (parent.path.length >= limits.MAX_TASK_DEPTH)
      return failure("invalid_request", `Tasks are at most ${limits.MAX_TASK_DEPTH} deep.`);
    if (JSON.stringify(parent.only).length + bytesOf(request) <= limits.MAX_TASK_PATH_BYTES) return undefined;
    return failure(
      "invalid_request",
      `With those of the tasks above, only passes the limit of ${limits.MAX_TASK_PATH_BYTES} bytes.`,
    );
  }

  function open(request: OpenTask, parent: KnownTask | undefined, continues?: string): OpenTaskAnswer {
    const { agent, key, name, only, vars, ttl_ms = limits.DEFAULT_TASK_TTL_MS } = request;
    const task = newId();
    const expires_at = new Date(Math.min(nowMs + ttl_ms, parent?.expiresAtMs ?? Infinity)).toISOString();
    const data: TaskOpened = {
      task,
      agent,
      root_task: parent?.path[0],
      key,
      parent: parent?.id,
      name,
      continues,
      only,
      expires_at,
    };
    if (vars !== undefined) {
      const salted = saltedVars(newSalt(), vars);
      taskPayloads.set(task, salted);
      data.vars = digest(salted);
    }
    events.push({ type: "TaskOpened", data });
    if (name !== undefined) named.set(nameKey(agent, name), data);
    // No agent's name starts with a space.
    for (const holder of parent === undefined ? [agent] : [agent, ` ${parent.tree}`]) {
      added.set(holder, { count: addedTo(holder).count + 1, bytes: addedTo(holder).bytes + bytesOf(request) });
    }
    return { task, expires_at };
  }

  function openNamed(request: OpenTask, name: string): OpenTaskAnswer {
    const key = nameKey(request.agent, name);
    const known = tasks.open.get(tasks.named.get(key) ?? "");
    const current = named.get(key) ?? (known && nowMs < known.expiresAtMs ? known.opened : undefined);
    if (current !== undefined) {
      if (isDeepStrictEqual(current.only, request.only)) return { task: current.task, expires_at: current.expires_at };
      return failure(
        "invalid_request",
        `The task named ${name} is open with another only. Send the same, or use another name.`,
      );
    }
    const ended = tasks.endedNames.get(key);
    const remembered = ended !== undefined && nowMs < ended.untilMs ? ended : undefined;
    if (remembered?.barred) return failure("task_ended", `A person ended the task named ${name}.`);
    const continues = known?.tree ?? remembered?.shared.id;
    const refused = continues === undefined ? pastLimit(request, undefined) : undefined;
    if (refused !== undefined) return refused;
    if (known !== undefined) events.push(...tasksEnded(tasks, [known.id], "expired"));
    return open(request, undefined, continues);
  }

  const answers = requests.map((request): OpenTaskAnswer => {
    // The replica's policy may be a moment old, and a revoke ends only the tasks that are open when it is stored.
    if (state.policy.keys.get(request.key)?.revoked !== false)
      return failure("unauthorized", "This key is revoked or not enrolled.");
    if (request.name !== undefined) return openNamed(request, request.name);
    const parent = tasks.open.get(request.parent ?? "");
    if (
      request.parent !== undefined &&
      (parent === undefined || nowMs >= parent.expiresAtMs || !reaches(request, parent))
    ) {
      return failure("task_ended", `${request.parent} has ended, or is no task that this caller can reach.`);
    }
    return pastLimit(request, parent) ?? open(request, parent);
  });
  return { events, taskPayloads, answers };
}
