// The verbs around `decide`. Each takes only the caller's own ids.
import { reaches, type Task } from "@gatehouse/policy/call";
import { grantable as couldBeGranted } from "@gatehouse/policy/grantable";
import { guarded as guardedPaths } from "@gatehouse/policy/guarded";
import { parseRef } from "@gatehouse/protocol/audit-ref";
import { ENTRY_FORMAT, type ReportEntry } from "@gatehouse/protocol/entries";
import { GuardedRequest } from "@gatehouse/protocol/guarded";
import { DEFAULT_WAIT_MS, MAX_WAIT_MS } from "@gatehouse/protocol/limits";
import {
  type GrantableReply,
  GrantableRequest,
  type ReportReply,
  ReportRequest,
  type WaitReply,
  WaitRequest,
} from "@gatehouse/protocol/wire";
import {
  type Exchange,
  failure,
  NO_GOVERNANCE,
  NOT_RECORDED,
  onceStored,
  type Replica,
  type Reply,
  success,
} from "./exchange.ts";
import { noteCost } from "./pace.ts";
import { verb } from "./verb.ts";

/** A wait is held for minutes, outside the limit on bytes in flight. */
const MAX_WAIT_BYTES = 4096;

export const wait = verb(
  WaitRequest,
  async ({ governance }, { within, release }, agent, { human_gate_id: id, timeout_ms = DEFAULT_WAIT_MS }) => {
    // Once it only waits, it no longer counts as in flight: its sender may be long gone, and NATS does not say so.
    const reply = await governance.waits.watch(
      { agent, id, within, timeout_ms: Math.min(timeout_ms, MAX_WAIT_MS) },
      release,
    );
    if (reply === undefined) return failure("unavailable", "Governance cannot be reached. Wait again later.");
    return reply.state === null
      ? failure("not_found", `This caller has no gate ${id}.`)
      : success<WaitReply>({ state: reply.state });
  },
  MAX_WAIT_BYTES,
);

export const report = verb(ReportRequest, (replica, { key, within }, agent, { audit_ref: about, outcome }) => {
  if (parseRef(about)?.agent !== agent) return failure("not_found", "audit_ref is not from a decision of this agent.");
  if (replica.recorder.isStalled()) return NOT_RECORDED;
  const audit_ref = replica.recorder.nextRef(agent);
  const at = new Date().toISOString();
  const entry: ReportEntry = { v: ENTRY_FORMAT, kind: "report", audit_ref, at, agent, key, about, within, outcome };
  return onceStored(replica, JSON.stringify(entry), "", success<ReportReply>({ audit_ref }));
});

/** Answers within the task that the request or the caller's token names, if either does. */
async function inTask(
  { tasks }: Replica,
  { within }: Exchange,
  agent: string,
  id: string | undefined = within,
  answer: (task: Task | undefined) => Reply,
): Promise<Reply> {
  const task = id === undefined ? undefined : await tasks.find(id);
  if (id !== undefined && task === undefined) return NO_GOVERNANCE;
  if (task === null || (task && (!reaches({ agent, within }, task) || Date.now() >= task.expiresAtMs))) {
    return failure("task_ended", `${id} has ended, or is no task that this caller can reach.`);
  }
  return answer(task);
}

export const grantable = verb(GrantableRequest, (replica, exchange, agent, request) =>
  inTask(replica, exchange, agent, request.task, (task) => {
    const actions = request.actions.flatMap((action) => {
      const found = couldBeGranted(replica.projection.policy, agent, action, Date.now(), task);
      return found === undefined ? [] : [{ action, pin: found.pin }];
    });
    return success<GrantableReply>({ actions });
  }),
);

export const guarded = verb(GuardedRequest, (replica, exchange, agent, request) =>
  inTask(replica, exchange, agent, request.task, (task) => {
    const startedAt = performance.now();
    const reply = guardedPaths(replica.projection.policy, agent, request, Date.now(), task);
    noteCost(exchange.account, startedAt);
    return success(reply);
  }),
);
