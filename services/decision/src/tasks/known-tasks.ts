// The open tasks that a replica knows. A task never changes and its marks only grow, so only its end needs care: the
// head names the last end, and a replica that has not heard of it forgets every task and asks governance again.
import type { Task } from "@gatehouse/policy/call";
import type { TaskNews, TaskRecord } from "@gatehouse/protocol/task-requests";
import { LRUCache } from "lru-cache";

const CACHE_BYTES = 128 * 2 ** 20;
const BYTES_PER_TASK = 600;
const BYTES_PER_CHARACTER = 4;

export type KnownTask = Task & { readonly salt?: string | undefined; marks: readonly string[] };

export type KnownTasks = ReturnType<typeof createKnownTasks>;

/** `fetch` gives null for a task that is not open, and undefined when governance cannot be reached. */
export function createKnownTasks(fetch: (id: string) => Promise<TaskRecord | null | undefined>) {
  const open = new LRUCache<string, KnownTask>({ maxSize: CACHE_BYTES });
  /** An id is never used again, so this only spares governance the question. */
  const ended = new LRUCache<string, true>({ max: 10_000 });
  /** Every end up to this position has left `open`. */
  let lastEnd = 0;

  function keep({ asOf, vars, ...rest }: TaskRecord): KnownTask {
    const task = { ...rest, vars };
    const size = BYTES_PER_TASK + BYTES_PER_CHARACTER * JSON.stringify([task.only, vars]).length;
    // The news of its end may have come and gone since governance looked.
    if (asOf >= lastEnd && !ended.has(task.id) && !open.has(task.id)) open.set(task.id, task, { size });
    return open.get(task.id) ?? task;
  }

  function noteEnd(id: string): void {
    open.delete(id);
    ended.set(id, true);
  }

  function forgetAllBefore(position: number): void {
    if (position <= lastEnd) return;
    open.clear();
    lastEnd = position;
  }

  /** Null for a task that is not open, and undefined for one that only governance can tell of. */
  const cached = (id: string): KnownTask | null | undefined => open.get(id) ?? (ended.has(id) ? null : undefined);

  return {
    cached,
    noteEnd,
    size: () => open.size,

    /** Undefined when governance cannot be reached. */
    async find(id: string): Promise<KnownTask | null | undefined> {
      const known = cached(id);
      if (known !== undefined) return known;
      const record = await fetch(id);
      if (record === null) noteEnd(id);
      return record && keep(record);
    },

    /** `marks` are all that the task's tree had at some time. */
    noteMarks(task: KnownTask, marks: readonly string[]): void {
      if (marks.length > task.marks.length) task.marks = marks;
    },

    hear(news: TaskNews): void {
      if ("opened" in news) return news.opened.forEach(keep);
      if (news.position <= lastEnd) return;
      forgetAllBefore(news.previous);
      news.ended.forEach(noteEnd);
      lastEnd = news.position;
    },

    /** Takes the position of the last end from a head that was just read. */
    reach: (taskEnded = 0): void => forgetAllBefore(taskEnded),
  };
}
