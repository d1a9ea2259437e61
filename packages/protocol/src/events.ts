import * as z from "zod";
import { Demand } from "./gates.ts";
import { Action, AgentKey, GateId, Name, Pattern, Time } from "./names.ts";
import { Person, TokenKind } from "./people.ts";
import { Change, List, Rule, Tier } from "./policy.ts";
import { Violation } from "./violations.ts";

const fact = <const Type extends string, Shape extends z.ZodRawShape>(type: Type, data: Shape) =>
  z.object({ type: z.literal(type), data: z.object(data) });

export const PolicyFact = z.discriminatedUnion("type", [
  fact("PolicyApplied", { changes: z.array(Change) }),
  fact("RuleGranted", { agent: Name, list: List, rule: Rule }),
  /** Removes the agent's own rules with this pattern from the list. */
  fact("RuleRevoked", { agent: Name, list: List, pattern: Pattern }),
  /** A null agent is the whole fleet, whose freeze is apart from each agent's own. */
  fact("AgentFrozen", { agent: Name.nullable() }),
  fact("AgentUnfrozen", { agent: Name.nullable() }),
  fact("KeysEnrolled", { keys: z.array(z.object({ agent: Name, key: AgentKey })) }),
  fact("KeyRevoked", { agent: Name, key: AgentKey }),
  /** Revokes the agent's keys and removes its definition. */
  fact("AgentRetired", { agent: Name }),
]);
export type PolicyFact = z.infer<typeof PolicyFact>;

export const PeopleFact = z.discriminatedUnion("type", [
  fact("PersonAdded", Person.shape),
  fact("PersonChanged", Person.shape),
  fact("PersonRemoved", { name: Name }),
  /** A removed person may sign in through OIDC again. */
  fact("PersonReadmitted", { name: Name }),
  fact("TokenIssued", { person: Name, hash: z.string(), kind: TokenKind, expires_at: Time.nullable() }),
  fact("TokenRevoked", { hash: z.string() }),
]);
export type PeopleFact = z.infer<typeof PeopleFact>;

export const GateFact = z.discriminatedUnion("type", [
  fact("GateOpened", {
    gate: GateId,
    agent: Name,
    action: Action,
    /** A keyed hash of the agent, the action and the real arguments. */
    call: z.string(),
    demand: Demand,
    expires_at: Time,
    code: z.enum(["irreversible", "escalate_rule"]),
    tier: Tier,
    reversible: z.boolean(),
    matched_rule: z.string(),
    policy_version: z.int(),
  }),
  /** `passed` tells whether this approval met the demand. */
  fact("GateApproved", { gate: GateId, approver: Name, passed: z.boolean() }),
  /** The demand changed or an approver lost the role. The gate is pending, with the approvals that still count. */
  fact("GateRevised", { gate: GateId, demand: Demand, approvers: z.array(Name), expires_at: Time }),
  fact("GateRejected", { gate: GateId, approver: Name, reason: z.string().optional() }),
  fact("GateUsed", { gate: GateId, approvers: z.array(Name), policy_version: z.int() }),
  fact("GateExpired", { gate: GateId }),
  fact("GateCancelled", { gate: GateId }),
]);
export type GateFact = z.infer<typeof GateFact>;

export const Fact = z.discriminatedUnion("type", [
  PolicyFact,
  PeopleFact,
  GateFact,
  fact("ViolationRecorded", Violation.shape),
]);
/** What a decider returns: an event without its place in history. */
export type Fact = z.infer<typeof Fact>;

/** A policy version is visible once its last part has arrived. Parts count from 1. */
export const PolicyPart = z.object({ version: z.int(), part: z.int(), parts: z.int() });
export type PolicyPart = z.infer<typeof PolicyPart>;

export const EVENT_FORMAT = 1;

export const Envelope = z.object({
  v: z.literal(EVENT_FORMAT),
  kind: z.literal("event"),
  /** Dense, from 1. */
  position: z.int(),
  /** The digest of the text of the event before; empty for the first. */
  prev: z.string(),
  at: Time,
  actor: z.string(),
  reason: z.string().optional(),
  /** On policy events, and on no others. */
  policy: PolicyPart.optional(),
});
export type Envelope = z.infer<typeof Envelope>;

/** An event's JSON text is what Postgres, the stream and the ledger hold and hash. */
export type GovernanceEvent = Envelope & Fact;
export type PolicyEvent = Envelope & PolicyFact & { policy: PolicyPart };

const typesOf = (union: typeof PolicyFact | typeof PeopleFact | typeof GateFact): ReadonlySet<string> =>
  new Set(union.options.map((option) => option.shape.type.value));

export const POLICY_TYPES = typesOf(PolicyFact);
export const PEOPLE_TYPES = typesOf(PeopleFact);
export const GATE_TYPES = typesOf(GateFact);

/** The last policy version that the stream holds whole or, while it is published again, is about to. */
export const Head = z.object({ policy_version: z.int(), position: z.int(), digest: z.string() });
export type Head = z.infer<typeof Head>;

/** A message of the GOVERNANCE stream that was made at `created`. A stream that is made again has other sequences. */
export type Bookmark = { readonly created: string; readonly sequence: number };
