import * as z from "zod";
import { AgentKey, Name, TaskId, Time } from "../names.ts";
import { PlainRule } from "../policy.ts";
import { event, typesOf } from "./event.ts";

/** `root_task` is the top task of the tree, where that is another. */
const task = { task: TaskId, agent: Name, root_task: TaskId.optional() };

export const TaskOpened = z.object({
  ...task,
  /** The key that opened it, or that opened the task whose token did. */
  key: AgentKey,
  parent: TaskId.optional(),
  name: Name.optional(),
  /** The first task of this name, whose marks and totals this one keeps. */
  continues: TaskId.optional(),
  only: z.array(PlainRule).optional(),
  /** On a top task with vars: their salted digest. The vars stand apart from the events, so that they can be erased. */
  vars: z.string().optional(),
  expires_at: Time,
});
export type TaskOpened = z.infer<typeof TaskOpened>;

/** `agent` is the agent's own key, and `token` the holder of a task's token. */
export const EndCause = z.enum(["agent", "token", "person", "expired", "key_revoked", "erased", "restored"]);
export type EndCause = z.infer<typeof EndCause>;

export const TaskEvent = z.discriminatedUnion("type", [
  event("TaskOpened", TaskOpened.shape),
  /** Each task below it has ended before, with the same cause. */
  event("TaskEnded", { ...task, cause: EndCause }),
]);
export type TaskEvent = z.infer<typeof TaskEvent>;

export const TASK_TYPES = typesOf(TaskEvent);
