// What is said and stored of one verdict: the reply, the ledger's entry, and the entry's erasable payload.

import { randomUUID } from "node:crypto";
import { reaches } from "@gatehouse/policy/call";
import { EVALUATOR_VERSION } from "@gatehouse/policy/decide";
import type { Judgement } from "@gatehouse/policy/verdict";
import { digest } from "@gatehouse/protocol/digest";
import { type DecisionEntry, ENTRY_FORMAT, type MaskedCall, type Payload } from "@gatehouse/protocol/entries";
import { withExactIntegers } from "@gatehouse/protocol/json-text";
import type { Reading } from "@gatehouse/protocol/state";
import type { DecideRequest, Decision } from "@gatehouse/protocol/wire";
import type { Credential } from "../door/exchange.ts";
import type { KnownTask } from "../tasks/known-tasks.ts";

export type Decided = {
  readonly judged: Judgement;
  readonly agent: string | null;
  readonly policyVersion: number;
  readonly nowMs: number;
  /** Absent when the body is no valid request. */
  readonly request?: DecideRequest;
  /** Absent when the body is not kept. */
  readonly masked?: MaskedCall | undefined;
  readonly task?: KnownTask | null | undefined;
  readonly marks?: readonly string[] | undefined;
  readonly reading?: Reading;
  readonly gate?: DecisionEntry["gate"];
};

const KIND = { v: ENTRY_FORMAT, kind: "decision" } satisfies Partial<DecisionEntry>;
const fieldsOf = (objectJson: string): string => objectJson.slice(1, -1);
const KIND_FIELDS = fieldsOf(JSON.stringify(KIND));

/** Each is JSON text. */
export function recordsOf(decided: Decided, { key, within }: Credential, audit_ref: string) {
  const { judged, agent, request, masked, marks, reading, gate } = decided;
  // Nothing of another caller's task is recorded with this call.
  const task = decided.task && reaches({ agent, within }, decided.task) ? decided.task : undefined;
  const answer = gate?.answer;
  const rejection = answer?.state === "rejected" ? answer.reason : undefined;

  const stored: Payload | undefined = masked && {
    salt: randomUUID(),
    args: masked.args,
    context: masked.context,
    masked: masked.masked,
    task: task?.vars,
    task_salt: task?.salt,
    rejection,
  };
  const payload = stored === undefined ? "" : withExactIntegers(JSON.stringify(stored));

  const decision: Decision = {
    agent,
    action: request?.action ?? null,
    verdict: judged.verdict,
    code: judged.code,
    tier: judged.tier,
    reversible: judged.reversible,
    reason: judged.reason,
    matched_rule: judged.matched_rule,
    human_gate_id: answer === undefined || answer.state === "too_many" ? null : answer.id,
    human_gate_url: answer?.state === "pending" ? answer.url : undefined,
    policy_version: decided.policyVersion,
    audit_ref,
    at: new Date(decided.nowMs).toISOString(),
    task: request?.task ?? within,
    message: judged.message,
    budget: judged.budget,
    retry_after_ms: judged.retry_after_ms,
    standing_approval: judged.standing_approval,
    enforced: judged.enforced,
    terminal: judged.terminal,
  };

  const evidence: Omit<DecisionEntry, keyof Decision | keyof typeof KIND> = {
    key,
    evaluator: EVALUATOR_VERSION,
    payload: stored === undefined ? null : digest(payload),
    gate:
      gate && answer?.state === "rejected" ? { call: gate.call, answer: { state: "rejected", id: answer.id } } : gate,
    root_task: task && task.path.length > 1 ? task.path[0] : undefined,
    within,
    marks: reading === undefined && task && marks?.length ? [...marks] : undefined,
    state: reading,
    at_terminal: request?.terminal || undefined,
  };
  // The decision is most of both texts, and writing it twice takes a twentieth of a replica's time.
  const said = JSON.stringify(decision);
  const entry = `{${KIND_FIELDS},${fieldsOf(said)},${fieldsOf(JSON.stringify(evidence))}}`;
  // A person's words are stored only in the payload, where they can be erased.
  const reply = rejection ? JSON.stringify({ ...decision, reason: `${judged.reason}: ${rejection}` }) : said;
  return { reply, entry, payload };
}
