import { maskCall } from "@gatehouse/masking/mask-call";
import { maskText } from "@gatehouse/masking/mask-text";
import { faultOfOnly } from "@gatehouse/policy/tasks/only";
import { MAX_TASK_VARS_BYTES } from "@gatehouse/protocol/limits";
import { type EndReply, EndRequest, type TaskReply, TaskRequest } from "@gatehouse/protocol/wire";
import { failure, success } from "../door/exchange.ts";
import { noteCost } from "../door/pace.ts";
import { invalid, verb } from "../door/verb.ts";
import { taskToken } from "./token.ts";

/** Far more than the limits on `vars` and `only` let a request hold, so that a huge one is not even parsed. */
const MAX_TASK_REQUEST_BYTES = 64 * 1024;

const NO_GOVERNANCE = failure(
  "unavailable",
  "Governance cannot be reached, so no task can open or end. Try again later.",
);

const textsIn = (value: unknown): string[] =>
  typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(textsIn);

function faultOf({ name, parent, vars, only }: TaskRequest): string | undefined {
  if (parent !== undefined && (vars ?? name) !== undefined) {
    return `only the agent's own key sets ${vars ? "vars" : "a name"}, on a top task; the tasks below inherit its vars`;
  }
  if (vars !== undefined && Buffer.byteLength(JSON.stringify(vars)) > MAX_TASK_VARS_BYTES) {
    return `vars is larger than the limit of ${MAX_TASK_VARS_BYTES} bytes`;
  }
  const [secret] = maskCall({ args: vars }).masked ?? [];
  if (secret !== undefined) return `vars.${secret} holds a secret, and vars are recorded with every call; leave it out`;
  const costly = only && faultOfOnly(only);
  if (costly) return costly;
  const holdsSecret = textsIn([name, only]).some((text) => maskText(text) !== text);
  return holdsSecret
    ? "the name or a rule of only holds a secret, and they are recorded for good; leave it out"
    : undefined;
}

export const task = verb(
  TaskRequest,
  async ({ governance, callKey }, { key, within, account }, agent, given) => {
    // What a task's token opens is always below that task.
    const request = { ...given, parent: given.parent ?? within };
    const startedAt = performance.now();
    const fault = faultOf(request);
    noteCost(account, startedAt);
    if (fault !== undefined) return invalid(fault);
    const answer = await governance.openTask({ ...request, agent, key, within });
    if (answer === undefined) return NO_GOVERNANCE;
    if ("error" in answer) return failure(answer.error.code, answer.error.message);
    return success<TaskReply>({
      task: answer.task,
      token: taskToken(callKey, answer.task, key),
      expires_at: answer.expires_at,
    });
  },
  MAX_TASK_REQUEST_BYTES,
);

export const end = verb(EndRequest, async ({ governance }, { within }, agent, { task }) => {
  const answer = await governance.endTask({ agent, task, within });
  if (answer === undefined) return NO_GOVERNANCE;
  return "error" in answer
    ? failure(answer.error.code, answer.error.message)
    : success<EndReply>({ task, ended: true });
});
