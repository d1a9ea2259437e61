// What the other services ask of governance over NATS. A failure is an `ErrorReply`.
import * as z from "zod";
import type { PolicyEvent } from "./events/policy.ts";
import type { Bookmark, Head } from "./events.ts";
import { ApprovalRequirement, GateAnswer, GateState } from "./gates.ts";
import { Action, GateId, Name } from "./names.ts";
import { Tier } from "./policy.ts";

export const GatedCall = z.object({
  agent: Name,
  action: Action,
  call: z.string(),
  demand: ApprovalRequirement,
  code: z.enum(["irreversible", "escalate_rule"]),
  tier: Tier,
  reversible: z.boolean(),
  matched_rule: z.string(),
  policy_version: z.int(),
  /** The masked payload: a `MaskedCall` as JSON text. */
  shown: z.string(),
  /** The exact arguments as JSON text, only when the masked ones differ from them. */
  exact: z.string().optional(),
});
export type GatedCall = z.infer<typeof GatedCall>;

export const PassGatesRequest = z.array(GatedCall);

/** The position of the last event that changed an open gate. */
export const GatesRevisionReply = z.object({ revision: z.int() });
export type GatesRevisionReply = z.infer<typeof GatesRevisionReply>;

/** On a gate that nobody has answered: the same call gets the same answer this long, while the revision stays. */
const Stands = GatesRevisionReply.extend({ for_ms: z.int() });

const [pending, ...others] = GateAnswer.options;

/** One answer a call. `stale` means that the call was judged by another policy version than governance holds. */
export const PassGatesReply = z.array(
  z.discriminatedUnion("state", [
    pending.extend({ stands: Stands.optional() }),
    ...others,
    z.object({ state: z.literal("stale") }),
  ]),
);
export type PassGatesReply = z.infer<typeof PassGatesReply>;

export const WatchGateRequest = z.object({ agent: Name, id: GateId, timeout_ms: z.int().min(0) });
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
