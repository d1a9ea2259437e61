// Verdicts for calls that nobody makes.
import type { JsonObject } from "@gatehouse/protocol/wire";
import type { Request } from "./call.ts";
import { faultOfRequest } from "./request-fault.ts";
import { openBatch } from "./shared-state/batch.ts";
import { rehearse } from "./shared-state/rehearse.ts";
import { defineBudgets, noSharedState, type SharedState } from "./shared-state/state.ts";
import type { Policy } from "./state.ts";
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

/** The verdict that the gate would give to an agent's first call, also for arguments that it would not take. */
export function dryRun(policy: Policy, call: AgentCall): Judgement {
  const fault = faultOfRequest({ args: call.args });
  if (fault !== undefined) return invalidRequest(fault);
  const state = freshState(policy);
  return rehearse({ policy, state, batch: openBatch(state, new Map()) }, { agent: call.agent }, call).judged;
}
