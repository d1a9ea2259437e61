import type { PlainRule } from "@gatehouse/protocol/policy";
import type { JsonObject } from "@gatehouse/protocol/wire";
import type { WorkBudget } from "./conditions/work-budget.ts";
import type { Part } from "./shell-parts/parts.ts";

/** What a verdict needs of an open task. None of it ever changes. */
export type Task = {
  readonly id: string;
  readonly agent: string;
  /** The ids of the tasks from the top of its tree down to itself. */
  readonly path: readonly string[];
  /** Names the tree's marks and totals: the top task, or the first of its name if it continues an expired one. */
  readonly tree: string;
  /** The `only` of each task on its path that has one. */
  readonly only: readonly (readonly PlainRule[])[];
  readonly vars: JsonObject | undefined;
  readonly expiresAtMs: number;
};

/** Who asks. */
export type Caller = {
  /** Null when the key belongs to no agent. */
  readonly agent: string | null;
  readonly revoked?: boolean;
  /** Null when the request names a task that is not open. */
  readonly task?: Task | null | undefined;
  /** The caller holds only the token of this task, which reaches it and those below it. */
  readonly within?: string | undefined;
};

export const reaches = (
  { agent, within }: Pick<Caller, "agent" | "within">,
  task: Pick<Task, "agent" | "path">,
): boolean => task.agent === agent && (within === undefined || task.path.includes(within));

export type Request = {
  readonly action: string;
  readonly args?: JsonObject | undefined;
  readonly nowMs: number;
  /** A prompt will really be shown to the person at the agent's terminal. */
  readonly terminal?: boolean | undefined;
};

/** A call while it is judged. */
export type Call = {
  readonly agent: string;
  readonly action: string;
  readonly args: JsonObject | undefined;
  readonly nowMs: number;
  readonly task: Task | undefined;
  /** The marks that the task is known to have. It may have more. */
  readonly marks: readonly string[];
  /** Set once a rule was passed over for a mark that is not among them. */
  missedMark: boolean;
  /** Most calls meet no condition, so this is opened by the first that needs it. */
  workBudget: WorkBudget | undefined;
  /** Set if the call is one command, file or address of a line of shell. */
  readonly part?: Part;
};

export const openCall = (
  agent: string,
  { action, args, nowMs }: Request,
  task?: Task,
  marks: readonly string[] = [],
): Call => ({ agent, action, args, nowMs, task, marks, missedMark: false, workBudget: undefined });
