// The path of one call, from its bytes to its recorded verdict.
import { maskCall } from "@gatehouse/masking/mask-call";
import { profileOf } from "@gatehouse/policy/catalogue";
import { callerOf, decide, isNeed } from "@gatehouse/policy/decide";
import { invalidRequest } from "@gatehouse/policy/verdict";
import { LEASE_MS } from "@gatehouse/protocol/limits";
import { DecideRequest } from "@gatehouse/protocol/wire";
import { callHash } from "../governance/call-hash.ts";
import { type Decided, recordsOf } from "../records/decision-records.ts";
import {
  type Exchange,
  isFresh,
  NO_GOVERNANCE,
  NO_POLICY,
  NOT_RECORDED,
  onceStored,
  type Replica,
  type Reply,
} from "./exchange.ts";
import { noteCost } from "./pace.ts";
import { readBody } from "./read-body.ts";

/** How long a call is judged again while governance keeps finding that something has changed. */
const REJUDGE_MS = 2000;
/** Room in a message for a record's other fields. */
const RECORD_MARGIN_BYTES = 64 * 1024;
/** No body of this size grows to fill a message. */
const SMALL_BODY_BYTES = 8 * 1024;

/** The door has applied the agent's limits, and the policy is fresh. */
export async function serveDecide(replica: Replica, exchange: Exchange): Promise<Reply> {
  const { projection, tasks, governance, recorder } = replica;
  const { key, within, body } = exchange;
  if (recorder.isStalled()) return NOT_RECORDED;

  const request = readBody(DecideRequest, body, replica.maxRequestBytes());
  if (typeof request === "string") return await refuse(replica, exchange, request);
  const { action, args, terminal, task: taskId = within } = request;

  // A dead key's call is recorded without its body, which anyone who found the key could fill the ledger with.
  const { revoked } = callerOf(projection.policy, key);
  const masked = revoked ? undefined : maskCall(request, profileOf(projection.policy.catalogue, action)?.alwaysMasked);
  if (!fitsAMessage(replica, exchange, masked))
    return await refuse(replica, exchange, "the request is too large to be recorded");

  for (;;) {
    let task = taskId === undefined || revoked ? undefined : tasks.cached(taskId);
    if (task === undefined && taskId !== undefined && !revoked) {
      task = await tasks.find(taskId);
      if (task === undefined) return NO_GOVERNANCE;
    }

    const { policy } = projection;
    const { agent, revoked: revokedNow } = callerOf(policy, key);
    const [nowMs, marks, startedAt] = [Date.now(), task?.marks, task?.only.length ? performance.now() : undefined];
    const state = { marks, standing: governance.standingOf(agent) };
    const verdict = decide(
      policy,
      { agent, revoked: revokedNow, task, within },
      { action, args, nowMs, terminal },
      state,
    );
    // The agent wrote its task's rules, so a small request can be a costly one.
    if (startedAt !== undefined) noteCost(exchange.account, startedAt);

    const call = { agent, request, masked, task, marks, policyVersion: policy.version, nowMs };
    if (!isNeed(verdict)) {
      if (verdict.code === "self_widening") governance.alert({ attempt: verdict.code, agent, key, detail: action });
      return await record(replica, exchange, { judged: verdict, ...call });
    }

    const { claim } = verdict;
    const exact = claim.demand && masked?.masked && JSON.stringify(args);
    if (exact && !fitsAMessage(replica, exchange, [masked, args])) {
      return await refuse(replica, exchange, "the request is too large to be passed to an approver with its secrets");
    }
    const hash = claim.demand && callHash(replica.callKey, claim.agent, action, args);
    const answer = await governance.claim(claim, { call: hash, masked, exact });
    if (answer === undefined) return NO_GOVERNANCE;

    if (answer.state !== "stale") {
      const { reading, marked = [], gate } = answer;
      if (task) tasks.noteMarks(task, [...(reading.marks ?? []), ...marked]);
      const judged = verdict.given({ reading, gate });
      return await record(replica, exchange, {
        judged,
        ...call,
        reading,
        gate: gate && { call: hash as string, answer: gate },
      });
    }

    const now = performance.now();
    if (now - exchange.arrivedAt > REJUDGE_MS) return NO_GOVERNANCE;
    if (task && answer.task_ended) tasks.noteEnd(task.id);
    else if (task && answer.marks) tasks.noteMarks(task, answer.marks);
    // Only a read that is sent from now on can find the policy version that governance holds.
    else if (answer.standing === undefined && !(await isFresh(replica, now + LEASE_MS))) return NO_POLICY;
  }
}

/** Masks and numbers can be longer than what was sent, and governance gets the text escaped once more. */
const fitsAMessage = (replica: Replica, { body }: Exchange, value: unknown = null): boolean =>
  body.length <= SMALL_BODY_BYTES ||
  Buffer.byteLength(JSON.stringify(JSON.stringify(value))) < replica.maxMessageBytes() - RECORD_MARGIN_BYTES;

function refuse(replica: Replica, exchange: Exchange, cause: string): Promise<Reply> {
  const { policy } = replica.projection;
  const { agent } = callerOf(policy, exchange.key);
  return record(replica, exchange, {
    judged: invalidRequest(cause),
    agent,
    policyVersion: policy.version,
    nowMs: Date.now(),
  });
}

function record(replica: Replica, exchange: Exchange, decided: Decided): Promise<Reply> {
  const { reply, entry, payload } = recordsOf(decided, exchange, replica.recorder.nextRef(decided.agent));
  replica.tallies.verdicts[decided.judged.verdict]++;
  return onceStored(replica, entry, payload, { json: reply });
}
