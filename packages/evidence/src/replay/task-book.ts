// Every task that the events have opened, since a call in one is recorded with no place in their order.
import type { Task } from "@gatehouse/policy/call";
import { taskOf } from "@gatehouse/policy/tasks/trees";
import { saltedVars } from "@gatehouse/policy/tasks/vars";
import { digest } from "@gatehouse/protocol/digest";
import type { RecordedEvent } from "@gatehouse/protocol/events";
import { CLOCK_SLACK_MS, type Recorded, WRONG_CLOCK_MS } from "./decision.ts";

export type PastTask = Omit<Task, "vars"> & { readonly varsDigest: string | undefined; endedMs: number };
export type TaskBook = ReturnType<typeof taskBook>;

export function taskBook() {
  const tasks = new Map<string, PastTask>();
  /** By tree and mark: when it was set. */
  const markedAtMs = new Map<string, number>();

  function event({ type, data }: RecordedEvent, atMs: number): void {
    if (type === "TaskOpened") {
      const parent = tasks.get(data.parent ?? "");
      tasks.set(data.task, { ...taskOf(data, parent), varsDigest: parent?.varsDigest ?? data.vars, endedMs: Infinity });
    } else if (type === "TaskEnded") {
      const task = tasks.get(data.task);
      if (task !== undefined) task.endedMs = atMs;
    } else if (type === "CallsCounted") {
      for (const { task = "", marks = [] } of data.spends) {
        for (const key of marks.map((mark) => `${tasks.get(task)?.tree} ${mark}`)) {
          if (!markedAtMs.has(key)) markedAtMs.set(key, atMs);
        }
      }
    }
  }

  // An end reaches replicas a moment after it is stored, so in between a call may rightly get either answer.
  const mayHaveEnded = ({ endedMs }: PastTask, timeMs: number): boolean => endedMs <= timeMs + CLOCK_SLACK_MS;

  return {
    event,

    /** The task that the decision names: undefined for none, and null for one that was not open. */
    find({ entry, timeMs }: Recorded): PastTask | null | undefined {
      if (entry.task === undefined) return undefined;
      const task = tasks.get(entry.task);
      return task === undefined || (entry.code === "task_ended" && mayHaveEnded(task, timeMs)) ? null : task;
    },

    /** The event about its task that the decision may rest on and the ledger has not shown, if there is one. */
    lacks({ entry, timeMs }: Recorded): string | undefined {
      if (entry.task === undefined) return undefined;
      const task = tasks.get(entry.task);
      if (task === undefined) return `the ledger has no task ${entry.task}`;
      if (entry.code === "task_ended") {
        const isOver = mayHaveEnded(task, timeMs) || timeMs >= task.expiresAtMs || task.agent !== entry.agent;
        return isOver ? undefined : `${task.id} had not ended`;
      }
      const wasSet = (mark: string) => (markedAtMs.get(`${task.tree} ${mark}`) ?? Infinity) <= timeMs + WRONG_CLOCK_MS;
      const unset = [...(entry.marks ?? []), ...(entry.state?.marks ?? [])].find((mark) => !wasSet(mark));
      return unset === undefined ? undefined : `no call had set the mark ${unset} on ${task.id}`;
    },

    /** What the decision says of its task that the task's opening does not bear out, if anything. */
    check({ entry, payload }: Recorded, task: PastTask): string | undefined {
      if (entry.root_task !== (task.path.length > 1 ? task.path[0] : undefined))
        return `it names another top task than that of ${task.id}`;
      if (payload === undefined) return undefined;
      const vars = payload.task && digest(saltedVars(payload.task_salt ?? "", payload.task));
      return vars === task.varsDigest ? undefined : `its vars are not those that ${task.id} was opened with`;
    },
  };
}
