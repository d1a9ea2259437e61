import type { Caller, Request } from "@gatehouse/policy/call";
import { callerOf } from "@gatehouse/policy/decide";
import type { Policy } from "@gatehouse/policy/state";
import type { Recorded } from "./decision.ts";
import type { PastTask } from "./task-book.ts";
import { onStoredArguments, type Watched, watch } from "./watched.ts";

/** A decision with the policy of its version and its task: undefined for none, and null for one that was not open. */
export type Case = {
  readonly recorded: Recorded;
  readonly policy: Policy;
  readonly task: PastTask | null | undefined;
};

/** Runs `judge` on the caller and the request that the entry and the events give. */
export function onRecordedCall<Result>(
  { recorded: { entry, payload, timeMs: nowMs }, policy, task }: Case,
  judge: (caller: Caller, request: Request) => Result,
): Watched<Result> {
  let readErasedVars = false;
  function onLook(): void {
    readErasedVars = true;
  }
  const vars = payload === undefined && task?.varsDigest !== undefined ? watch({}, onLook) : payload?.task;
  const { agent, revoked } = callerOf(policy, entry.key);
  const caller = { agent, revoked, task: task && { ...task, vars }, within: entry.within };
  const { result, blind } = onStoredArguments(payload, (args) =>
    judge(caller, { action: entry.action ?? "", args, nowMs, terminal: entry.at_terminal }),
  );
  return { result, blind: blind || readErasedVars };
}
