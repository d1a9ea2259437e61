import { maskCall } from "@gatehouse/masking/mask-call";
import { type Evaluation, evaluateKey, invalidRequest, settle } from "@gatehouse/policy/evaluate";
import type { DecisionEntry } from "@gatehouse/protocol/entries";
import type { GatedCall } from "@gatehouse/protocol/governance-requests";
import { LEASE_MS } from "@gatehouse/protocol/limits";
import { DecideRequest, type Decision } from "@gatehouse/protocol/wire";
import { callHash } from "../gates/call-hash.ts";
import { decisionLine, payloadLine, timeText } from "../records/lines.ts";
import { type Exchange, fail, notRecorded, onceStored, type Replica, withFreshPolicy } from "./exchange.ts";
import { readBody } from "./read-body.ts";

/** How long a call is judged again while governance holds another policy version. */
const STALE_PATIENCE_MS = 2000;
/** Room in a message for a record's other fields. */
const RECORD_MARGIN_BYTES = 64 * 1024;

/** The call as it was judged. `shown` is the masked payload, unless the body is not kept. */
type Judged = {
  agent: string | null;
  action: string | null;
  shown: string | undefined;
  version: number;
  nowMs: number;
};

export function decide(replica: Replica, exchange: Exchange): void {
  if (replica.recorder.isStalled()) return notRecorded(exchange.answer);
  const { key, body } = exchange;
  const { policy } = replica.projection;
  const agent = policy.keys.get(key)?.agent ?? null;
  const judged: Judged = { agent, action: null, shown: undefined, version: policy.version, nowMs: Date.now() };

  const request = readBody(DecideRequest, body, replica.maxRequestBytes());
  if (typeof request === "string") return conclude(replica, exchange, judged, invalidRequest(request));
  const maskedCall = maskCall(request);
  const shown = JSON.stringify(maskedCall);
  if (!fitsAMessage(shown, replica.maxMessageBytes() - RECORD_MARGIN_BYTES)) {
    return conclude(replica, exchange, judged, invalidRequest("the request is too large to be recorded"));
  }
  const { action, args } = request;
  judged.action = action;
  judged.shown = shown;

  const evaluation = evaluateKey(policy, key, { action, args, nowMs: judged.nowMs });
  const { code, demand, tier, reversible, matched_rule } = evaluation;
  if (code === "self_widening") replica.governance.alert({ attempt: code, agent, key, detail: action });
  if (demand === undefined || agent === null) return conclude(replica, exchange, judged, evaluation);

  const exact = maskedCall.masked && JSON.stringify(args);
  if (exact !== undefined && !fitsAMessage(shown + exact, replica.maxMessageBytes() - RECORD_MARGIN_BYTES)) {
    const tooLarge = invalidRequest("the request is too large to be passed to an approver with its secrets");
    return conclude(replica, exchange, { ...judged, action: null, shown: undefined }, tooLarge);
  }
  const call = callHash(replica.callKey, agent, action, args);
  const gated = {
    agent,
    action,
    call,
    demand,
    code,
    tier,
    reversible,
    matched_rule,
    policy_version: judged.version,
    shown,
    exact,
  };
  replica.governance.pass(gated as GatedCall, (answer) => {
    if (answer !== undefined && answer.state !== "stale") {
      return conclude(replica, exchange, judged, settle(evaluation, action, answer), { call, answer });
    }
    const now = performance.now();
    if (answer === undefined || now - exchange.arrivedAt > STALE_PATIENCE_MS) {
      const message =
        "This call needs a person, and governance cannot be reached. Do not run the tool; try again later.";
      return fail(exchange.answer, "unavailable", message);
    }
    // Only a read that is sent from now on can find the version that governance holds.
    withFreshPolicy(replica, exchange.answer, now + LEASE_MS, () => decide(replica, exchange));
  });
}

/** Masks and numbers can be longer than what was sent, and governance gets the text escaped once more. */
const fitsAMessage = (shown: string, bytes: number): boolean =>
  3 * shown.length < bytes || Buffer.byteLength(JSON.stringify(shown)) < bytes;

function conclude(
  { recorder, tallies }: Replica,
  { key, answer }: Exchange,
  { agent, action, shown, version, nowMs }: Judged,
  { verdict, code, tier, reversible, reason, matched_rule }: Evaluation,
  gate?: DecisionEntry["gate"],
): void {
  const passed = gate?.answer;
  const reply = JSON.stringify({
    agent,
    action,
    verdict,
    code,
    tier,
    reversible,
    reason,
    matched_rule,
    human_gate_id: passed === undefined || passed.state === "too_many" ? null : passed.id,
    human_gate_url: passed?.state === "pending" ? passed.url : undefined,
    policy_version: version,
    audit_ref: recorder.nextRef(agent),
    at: timeText(nowMs),
  } satisfies Decision);
  const payload = shown === undefined ? "" : payloadLine(shown);
  recorder.add(decisionLine(reply, key, payload, gate), payload, onceStored(answer, reply));
  tallies.verdicts[verdict]++;
}
