// The open tasks, and what is remembered of ended ones.
import type { EndCause, TaskOpened } from "@gatehouse/protocol/events/tasks";
import { TASK_NAME_MEMORY_MS } from "@gatehouse/protocol/limits";
import type { Task } from "../call.ts";

/** The call that set a mark. `spend` is the position of its event and its place there, such as `812.3`. */
export type MarkSource = {
  readonly task: string;
  readonly action: string;
  readonly at: string;
  readonly spend: string;
};

/** What all tasks of one tree share. A task that is opened again under an expired one's name takes it over. */
export type Tree = { readonly id: string; readonly marks: Map<string, MarkSource>; openTasks: number };

export type OpenTask = Omit<Task, "vars"> & {
  readonly opened: TaskOpened;
  readonly openedAt: string;
  readonly shared: Tree;
  readonly children: Set<string>;
};

/** `barred`: a person ended it, so the name opens no task. */
export type EndedName = {
  readonly agent: string;
  readonly shared: Tree;
  readonly barred: boolean;
  readonly untilMs: number;
};

export type Tasks = {
  readonly open: Map<string, OpenTask>;
  /** By `nameKey`: the open top task of that name, or what is left of the last one, oldest first. */
  readonly named: Map<string, string>;
  readonly endedNames: Map<string, EndedName>;
  /** By agent: its open tasks and ended names, and the size of its open tasks' rules. */
  readonly held: Map<string, { count: number; bytes: number }>;
};

export const noTasks = (): Tasks => ({ open: new Map(), named: new Map(), endedNames: new Map(), held: new Map() });

export const nameKey = (agent: string, name: string): string => `${agent} ${name}`;

export const bytesOf = ({ only }: Pick<TaskOpened, "only">): number => (only ? JSON.stringify(only).length : 0);

function hold({ held }: Tasks, agent: string, count: number, bytes = 0): void {
  const before = held.get(agent) ?? { count: 0, bytes: 0 };
  if (before.count + count === 0) held.delete(agent);
  else held.set(agent, { count: before.count + count, bytes: before.bytes + bytes });
}

/** The part of a task that never changes, given that of its parent. */
export function taskOf(opened: TaskOpened, parent: Omit<Task, "vars"> | undefined): Omit<Task, "vars"> {
  const { task: id, agent, only, continues, expires_at } = opened;
  return {
    id,
    agent,
    path: [...(parent?.path ?? []), id],
    tree: parent?.tree ?? continues ?? id,
    only: [...(parent?.only ?? []), ...(only ? [only] : [])],
    expiresAtMs: Math.min(Date.parse(expires_at), parent?.expiresAtMs ?? Infinity),
  };
}

/** Gives the trees that are now forgotten. */
export function openTask(tasks: Tasks, opened: TaskOpened, at: string): string[] {
  const { task: id, agent, name, continues } = opened;
  const parent = tasks.open.get(opened.parent ?? "");
  const earlier = name === undefined ? undefined : tasks.endedNames.get(nameKey(agent, name));
  const shared = parent?.shared ?? (continues === undefined ? undefined : earlier?.shared);
  const task: OpenTask = {
    ...taskOf(opened, parent),
    opened,
    openedAt: at,
    shared: shared ?? { id: continues ?? id, marks: new Map(), openTasks: 0 },
    children: new Set(),
  };
  tasks.open.set(id, task);
  task.shared.openTasks++;
  parent?.children.add(id);
  hold(tasks, agent, earlier === undefined ? 1 : 0, bytesOf(opened));
  if (name === undefined) return [];
  tasks.named.set(nameKey(agent, name), id);
  tasks.endedNames.delete(nameKey(agent, name));
  return earlier !== undefined && earlier.shared !== task.shared ? [earlier.shared.id] : [];
}

/** The task and all below it, parents first. */
export function subtree({ open }: Tasks, id: string): OpenTask[] {
  const found = [open.get(id)].filter((task) => task !== undefined);
  for (const task of found) for (const child of task.children) found.push(open.get(child) as OpenTask);
  return found;
}

/** Gives the trees that are now forgotten. */
export function endTask(tasks: Tasks, id: string, cause: EndCause, atMs: number): string[] {
  const ended = subtree(tasks, id);
  for (const task of ended) {
    tasks.open.delete(task.id);
    task.shared.openTasks--;
    hold(tasks, task.agent, -1, -bytesOf(task.opened));
  }
  const [top] = ended;
  if (top === undefined) return [];
  const { agent, name, parent } = top.opened;
  if (parent !== undefined) {
    tasks.open.get(parent)?.children.delete(id);
    return [];
  }
  if (name !== undefined) tasks.named.delete(nameKey(agent, name));
  // Only the agent's own key says that the work is over. After any other end it may go on, with all that it has read.
  if (name === undefined || cause === "agent") return [top.tree];
  const untilMs = atMs + TASK_NAME_MEMORY_MS;
  tasks.endedNames.set(nameKey(agent, name), { agent, shared: top.shared, barred: cause === "person", untilMs });
  hold(tasks, agent, 1);
  return [];
}

/** Gives the trees that are now forgotten. */
export function forgetOldNames(tasks: Tasks, nowMs: number): string[] {
  const forgotten: string[] = [];
  for (const [key, { agent, shared, untilMs }] of tasks.endedNames) {
    if (nowMs < untilMs) break;
    tasks.endedNames.delete(key);
    hold(tasks, agent, -1);
    forgotten.push(shared.id);
  }
  return forgotten;
}
