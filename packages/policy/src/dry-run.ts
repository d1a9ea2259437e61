// Verdicts for calls that nobody makes.
import type { TaskOpened } from "@gatehouse/protocol/events/tasks";
import type { PlainRule } from "@gatehouse/protocol/policy";
import type { JsonObject } from "@gatehouse/protocol/wire";
import type { Request, Task } from "./call.ts";
import { faultOfRequest } from "./request-fault.ts";
import { openBatch } from "./shared-state/batch.ts";
import { rehearse, type Stage } from "./shared-state/rehearse.ts";
import { defineBudgets, noSharedState, type SharedState } from "./shared-state/state.ts";
import type { Policy } from "./state.ts";
import { taskOf } from "./tasks/trees.ts";
import { invalidRequest, type Judgement } from "./verdict.ts";

export type AgentCall = Request & { readonly agent: string; readonly args?: JsonObject | undefined };

/** The state of a deployment that has just adopted the policy: no task is open, and nothing is spent. */
export function freshState(policy: Policy): SharedState {
  const state = noSharedState();
  const changes = [...policy.budgets].map(([name, { written }]) => ({
    kind: "budget" as const,
    name,
    definition: written,
  }));
  defineBudgets(state, changes, 0);
  return state;
}

export function freshStage(policy: Policy): Stage {
  const state = freshState(policy);
  return { policy, state, batch: openBatch(state, new Map()) };
}

export type ImaginedTask = {
  readonly vars?: JsonObject | undefined;
  readonly only?: PlainRule[] | undefined;
  readonly marks?: readonly string[] | undefined;
};

/** A top task that never expires, and the event that would open it. */
export function imagineTask(
  id: string,
  agent: string,
  { vars, only }: ImaginedTask,
): { opened: TaskOpened; task: Task } {
  const opened = { task: id, agent, key: "", only, expires_at: "9999-12-31T00:00:00Z" };
  return { opened, task: { ...taskOf(opened, undefined), vars } };
}

/** The verdict that the gate would give to an agent's first call, also for arguments that it would not take. */
export function dryRun(policy: Policy, call: AgentCall): Judgement {
  const fault = faultOfRequest({ args: call.args });
  if (fault !== undefined) return invalidRequest(fault);
  return rehearse(freshStage(policy), { agent: call.agent }, call).judged;
}
