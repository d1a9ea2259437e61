// Records as a replica writes them, for ledgers that are too large or too wrong to come from real calls.
import { EVALUATOR_VERSION } from "@gatehouse/policy/decide";
import { recordRef } from "@gatehouse/protocol/audit-ref";
import { digest } from "@gatehouse/protocol/digest";
import { ENTRY_FORMAT } from "@gatehouse/protocol/entries";
import { RECORDS_SUBJECT } from "@gatehouse/protocol/subjects";
import { jetstream } from "@nats-io/jetstream";
import { connectAs } from "../harness/nats.ts";

const DENIAL = {
  ...{ action: "read:docs", verdict: "DENY", code: "not_granted", tier: 0, reversible: true, reason: "no grant" },
  ...{ matched_rule: "default:deny", human_gate_id: null, policy_version: 0 },
};

/** An entry and its payload, as two lines. */
export function record(run, number, { agent = "a", key = "K", at = new Date().toISOString(), ...fields }, call = {}) {
  const payload = JSON.stringify({ salt: crypto.randomUUID(), ...call });
  const entry = {
    ...{ v: ENTRY_FORMAT, kind: "decision", agent, ...DENIAL, ...fields, audit_ref: recordRef(run, number, agent), at },
    ...{ key, evaluator: EVALUATOR_VERSION, payload: digest(payload) },
  };
  return `${JSON.stringify(entry)}\n${payload}`;
}

export async function publisher(stack) {
  const nats = await connectAs(stack.natsUrl, stack.natsCreds.unrestricted, { maxReconnectAttempts: -1 });
  const publish = (body: string | Uint8Array, subject = RECORDS_SUBJECT) => jetstream(nats).publish(subject, body);
  return { nats, publish };
}
