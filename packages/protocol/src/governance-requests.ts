// What the other services ask of governance over NATS. A failure is an `ErrorReply`.
import * as z from "zod";
import type { PolicyEvent } from "./events/policy.ts";
import type { Bookmark, Head } from "./events.ts";
import { ApprovalRequirement, GateAnswer, GateCode, GateState } from "./gates.ts";
import { Action, GateId, Mark, Name, StandingId, TaskId } from "./names.ts";
import { Tier } from "./policy.ts";
import { Charge, Reading, StandingScope } from "./state.ts";

/** What a verdict still needs of the state that replicas share. Governance reads and changes that in one step. */
export const Claim = z.object({
  agent: Name,
  action: Action,
  policy_version: z.int(),
  task: TaskId.optional(),
  /** The marks to set if the tool runs. */
  marks: z.array(Mark).optional(),
  /** A rule was passed over for want of a mark, so the verdict stands only if the task has no more marks than this. */
  marks_known: z.int().optional(),
  /** Their hashes are not keyed yet. */
  charges: z.array(Charge).optional(),
  /** The rules deny the call, whatever else is found. */
  denied: z.literal(true).optional(),
  /** The tool runs even if it would need a person or pass a budget. */
  observed: z.literal(true).optional(),

  // The rest is for a call that needs a person, or may turn out to.
  /** Why the rules want a person. */
  code: GateCode.optional(),
  demand: ApprovalRequirement.optional(),
  /** The agent's owner, whom a budget may name. */
  owner: Name.optional(),
  tier: Tier.optional(),
  reversible: z.boolean().optional(),
  matched_rule: z.string().optional(),
  /** Which of the standing approvals, as they were at `revision`, are about the call. */
  standing: z.object({ revision: z.int(), about: z.array(StandingId), longest_ms: z.number() }).optional(),
  /** The person at the terminal may answer. */
  terminal: z.literal(true).optional(),
});
export type Claim = z.infer<typeof Claim>;

/** A claim as a replica sends it. The payloads go along only where governance is likely to keep them, or asks for them. */
export const SentClaim = Claim.extend({
  /** With `demand`: a keyed hash of the agent, the action and the real arguments. */
  call: z.string().optional(),
  /** The masked payload: a `MaskedCall` as JSON text. */
  shown: z.string().optional(),
  /** The exact arguments as JSON text, only when the masked ones differ from them. */
  exact: z.string().optional(),
  /** The replica's clock. */
  sent_ms: z.int().optional(),
});
export type SentClaim = z.infer<typeof SentClaim>;

export const ClaimsRequest = z.array(SentClaim);

/** The position of the last event that changed an open gate. */
export const GatesRevisionReply = z.object({ revision: z.int() });
export type GatesRevisionReply = z.infer<typeof GatesRevisionReply>;

/** On a gate that nobody has answered: the same call gets the same answer this long, while the revision stays. */
const Stands = GatesRevisionReply.extend({ for_ms: z.int() });
export type Stands = z.infer<typeof Stands>;

const [pending, used, rejected, tooMany] = GateAnswer.options;
const read = { reading: Reading, /** The marks that the call has set. */ marked: z.array(Mark).optional() };

export const StandingList = z.object({ revision: z.int(), scopes: z.array(StandingScope) });
export type StandingList = z.infer<typeof StandingList>;

/** `state` is that of the call's human gate, where it met one. */
export const ClaimAnswer = z.discriminatedUnion("state", [
  z.object({ state: z.literal("no_gate"), ...read }),
  pending.extend({ ...read, stands: Stands.optional() }),
  used.extend(read),
  rejected.extend(read),
  tooMany.extend(read),
  /** The call was judged by something that is out of date. With none of these fields, that is the policy. */
  z.object({
    state: z.literal("stale"),
    task_ended: z.literal(true).optional(),
    marks: z.array(Mark).optional(),
    standing: StandingList.optional(),
  }),
  z.object({ state: z.literal("needs_payload") }),
]);
export type ClaimAnswer = z.infer<typeof ClaimAnswer>;

export const ClaimsReply = z.array(ClaimAnswer);

export const WatchGateRequest = z.object({
  agent: Name,
  id: GateId,
  timeout_ms: z.int().min(0) /** The caller holds only this task's token. */,
  within: TaskId.optional(),
});
export type WatchGateRequest = z.infer<typeof WatchGateRequest>;

/** Null when the agent has no such gate. */
export const WatchGateReply = z.object({ state: GateState.nullable() });
export type WatchGateReply = z.infer<typeof WatchGateReply>;

/** The version that a snapshot is of. Its later events all lie beyond `bookmark`. */
export type SnapshotPlace = { readonly head: Head; readonly bookmark: Bookmark };

/**
 * A snapshot is lines of JSON: the events, then the place. It is sent as gzip, in as many messages as that takes, and then
 * an empty one. It is never stored.
 */
export type SnapshotLine = PolicyEvent | SnapshotPlace;
