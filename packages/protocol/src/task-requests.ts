// What replicas and governance tell each other about tasks. Each request is a list, with one answer for each item.
import * as z from "zod";
import { AgentKey, Mark, Name, TaskId, Time } from "./names.ts";
import { PlainRule } from "./policy.ts";
import { ErrorCode, JsonObject, TaskRequest } from "./wire.ts";

/** An open task, as a replica keeps it. */
export const TaskRecord = z.object({
  id: TaskId,
  agent: Name,
  path: z.array(TaskId),
  tree: TaskId,
  only: z.array(z.array(PlainRule)),
  vars: JsonObject.optional(),
  /** Of the vars' digest. */
  salt: z.string().optional(),
  expiresAtMs: z.number(),
  marks: z.array(Mark),
  /** The task was open after the event at this position. */
  asOf: z.int(),
});
export type TaskRecord = z.infer<typeof TaskRecord>;

const Failure = z.object({ error: z.object({ code: ErrorCode, message: z.string() }) });

export const OpenTask = TaskRequest.extend({
  agent: Name,
  key: AgentKey,
  /** The caller holds only this task's token. */ within: TaskId.optional(),
});
export type OpenTask = z.infer<typeof OpenTask>;

export const OpenTaskAnswer = z.union([z.object({ task: TaskId, expires_at: Time }), Failure]);
export type OpenTaskAnswer = z.infer<typeof OpenTaskAnswer>;

/** With `within`, the caller holds only that task's token. */
export const EndTask = z.object({ agent: Name, task: TaskId, within: TaskId.optional() });
export type EndTask = z.infer<typeof EndTask>;

export const EndTaskAnswer = z.union([z.object({ ended: z.literal(true) }), Failure]);
export type EndTaskAnswer = z.infer<typeof EndTaskAnswer>;

/** Null for a task that is not open. */
export const FindTaskAnswer = TaskRecord.nullable();

/**
 * Each instance of governance sends this for the events that it folds, in their order. `previous` is the position of
 * the end before the first of these, so a replica can tell that it has missed none.
 */
export type TaskNews =
  | { readonly opened: readonly TaskRecord[] }
  | { readonly previous: number; readonly position: number; readonly ended: readonly string[] };
