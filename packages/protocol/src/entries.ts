// A ledger entry is one line of JSON, and the Merkle leaf is those exact bytes. A governance event is an entry as it
// stands. Replicas publish the others as records: a DECISIONS message is pairs of lines, each pair an entry and then
// its payload (an empty line where it has none), joined by newlines.

import * as z from "zod";
import { GateAnswer } from "./gates.ts";
import { Reading } from "./state.ts";
import { Violation } from "./violations.ts";
import { Decision, JsonObject, Outcome } from "./wire.ts";

export const ENTRY_FORMAT = 1;

const v = z.literal(ENTRY_FORMAT);

/** The reply that the agent got, without the words of a person who rejected the call, and what a replay needs. */
export const DecisionEntry = Decision.extend({
  v,
  kind: z.literal("decision"),
  key: z.string(),
  evaluator: z.number(),
  /** The digest of the payload's line. Null when the body was not kept. */
  payload: z.string().nullable(),
  /** The keyed hash of the call, and governance's answer, when the call needed a human. */
  gate: z.object({ call: z.string(), answer: GateAnswer }).optional(),
  /** The top task of the call's tree, where that is another than its `task`. */
  root_task: z.string().optional(),
  /** The task whose token the caller held. */
  within: z.string().optional(),
  /** The marks that the replica knew, when it judged a call in a task without asking governance. */
  marks: z.array(z.string()).optional(),
  /** What governance found, when it was asked. */
  state: Reading.optional(),
  /** The request said that a prompt would be shown at a terminal. */
  at_terminal: z.literal(true).optional(),
});
export type DecisionEntry = z.infer<typeof DecisionEntry>;

const stamp = { v, audit_ref: z.string(), at: z.string() };

/** The agent's own claim about how the call of decision `about` ended. */
export const ReportEntry = z.object({
  ...stamp,
  kind: z.literal("report"),
  agent: z.string(),
  key: z.string(),
  about: z.string(),
  /** The task whose token the caller held. */
  within: z.string().optional(),
  outcome: Outcome,
});
export type ReportEntry = z.infer<typeof ReportEntry>;

export const ViolationEntry = Violation.extend({ ...stamp, kind: z.literal("violation") });
export type ViolationEntry = z.infer<typeof ViolationEntry>;

export const RecordEntry = z.discriminatedUnion("kind", [DecisionEntry, ReportEntry, ViolationEntry]);
export type RecordEntry = z.infer<typeof RecordEntry>;

/** A call's arguments and context with secrets masked. `masked` names the arguments that hold a mask. */
export const MaskedCall = z.object({
  args: JsonObject.optional(),
  context: JsonObject.optional(),
  masked: z.array(z.string()).optional(),
});
export type MaskedCall = z.infer<typeof MaskedCall>;

export const Payload = MaskedCall.extend({
  salt: z.string(),
  /** The vars of the call's task, and the salt of their digest in the event that opened it. */
  task: JsonObject.optional(),
  task_salt: z.string().optional(),
  /** What the person who rejected the call wrote. */
  rejection: z.string().optional(),
});
export type Payload = z.infer<typeof Payload>;
