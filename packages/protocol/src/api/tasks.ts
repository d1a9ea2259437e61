import * as z from "zod";
import { MaskedCall } from "../entries.ts";
import { EndCause } from "../events/tasks.ts";
import { Mark, Name, TaskId, Time } from "../names.ts";
import { PlainRule } from "../policy.ts";
import { JsonObject } from "../wire.ts";

const task = { id: TaskId, agent: Name, name: Name.optional(), opened_at: Time, expires_at: Time };

/** An open top task. `tasks` counts the open tasks of its tree, itself among them. */
export const TaskSummary = z.object({ ...task, marks: z.array(Mark), tasks: z.int() });
export type TaskSummary = z.infer<typeof TaskSummary>;

/** Top tasks come newest first; `before` continues after one of the last page. */
export const TaskQuery = z.object({
  agent: Name.optional(),
  name: Name.optional(),
  mark: Mark.optional(),
  before: TaskId.optional(),
  limit: z.coerce.number().int().min(1).max(1000).default(200),
});
export type TaskQuery = z.infer<typeof TaskQuery>;

export const TaskNode = z.object({
  ...task,
  state: z.enum(["open", "ended"]),
  parent: TaskId.optional(),
  only: z.array(PlainRule).optional(),
  cause: EndCause.optional(),
  ended_at: Time.optional(),
  ended_by: z.string().optional(),
});
export type TaskNode = z.infer<typeof TaskNode>;

/** A mark, and the call that set it. `erased`: that call's arguments were erased. */
export const MarkView = MaskedCall.extend({
  mark: Mark,
  task: TaskId,
  action: z.string(),
  at: Time,
  erased: z.boolean(),
});
export type MarkView = z.infer<typeof MarkView>;

/** One task, with what its whole tree shares. */
export const TaskView = TaskNode.extend({
  vars: JsonObject.optional(),
  vars_erased: z.boolean(),
  /** Oldest first. */
  marks: z.array(MarkView),
  /** The tasks of its tree, each after its parent. A large tree is cut short, but never above this task. */
  tree: z.array(TaskNode),
  left_out: z.int(),
});
export type TaskView = z.infer<typeof TaskView>;

/** `ended` counts the tasks that this command ended. `in_force` is false until the stream has acknowledged that. */
export const TaskEnd = z.object({ id: TaskId, ended: z.int(), in_force: z.boolean() });
export type TaskEnd = z.infer<typeof TaskEnd>;
