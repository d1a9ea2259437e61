// Every task that the events have opened, since a call in one is recorded with no place in their order.
import type { Task } from "@gatehouse/policy/call";
import { taskOf } from "@gatehouse/policy/tasks/trees";
import { saltedVars } from "@gatehouse/policy/tasks/vars";
import { digest } from "@gatehouse/protocol/digest";
import type { RecordedEvent } from "@gatehouse/protocol/events";
import { CLOCK_SLACK_MS, type Recorded } from "./decision.ts";

export type PastTask = Omit<Task, "vars"> & { readonly varsDigest: string | undefined; endedMs: number };

export function taskBook() {
  const tasks = new Map<string, PastTask>();
  const marksByTree = new Map<string, Set<string>>();

  function event({ type, data }: RecordedEvent, atMs: number): void {
    if (type === "TaskOpened") {
      const parent = tasks.get(data.parent ?? "");
      tasks.set(data.task, { ...taskOf(data, parent), varsDigest: parent?.varsDigest ?? data.vars, endedMs: Infinity });
    } else if (type === "TaskEnded") {
      const task = tasks.get(data.task);
      if (task !== undefined) task.endedMs = atMs;
    } else if (type === "CallsCounted") {
      for (const { task, marks } of data.spends) {
        const tree = marks && tasks.get(task ?? "")?.tree;
        if (marks && tree) marksByTree.set(tree, new Set([...(marksByTree.get(tree) ?? []), ...marks]));
      }
    }
  }

  /** The task that the decision names: undefined for none, and null for one that was not open. */
  function find({ entry, timeMs }: Recorded): PastTask | null | undefined {
    if (entry.task === undefined) return undefined;
    const task = tasks.get(entry.task);
    // An end reaches replicas a moment after it is stored, so in between a call may rightly get either answer.
    const ended = task !== undefined && entry.code === "task_ended" && task.endedMs <= timeMs + CLOCK_SLACK_MS;
    return task === undefined || ended ? null : task;
  }

  const unknownMark = ({ entry }: Recorded, task: PastTask) =>
    entry.marks?.find((mark) => !marksByTree.get(task.tree)?.has(mark));

  return {
    event,
    find,

    /** Whether later events could not change what is made of the decision's task. */
    hasSeenEnough(recorded: Recorded): boolean {
      const { task: id, code } = recorded.entry;
      const task = id === undefined ? undefined : tasks.get(id);
      if (task === undefined) return id === undefined;
      return code === "task_ended"
        ? Math.min(task.endedMs, task.expiresAtMs) <= recorded.timeMs + CLOCK_SLACK_MS
        : unknownMark(recorded, task) === undefined;
    },

    /** What the decision says of its task that the events do not bear out, if anything. */
    check(recorded: Recorded, task: PastTask): string | undefined {
      const { entry, payload } = recorded;
      const mark = unknownMark(recorded, task);
      if (mark !== undefined) return `no call set the mark ${mark} on ${task.id}`;
      if (entry.root_task !== (task.path.length > 1 ? task.path[0] : undefined))
        return `it names another top task than that of ${task.id}`;
      if (payload === undefined) return undefined;
      const vars = payload.task && digest(saltedVars(payload.task_salt ?? "", payload.task));
      return vars === task.varsDigest ? undefined : `its vars are not those that ${task.id} was opened with`;
    },
  };
}
