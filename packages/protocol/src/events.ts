import * as z from "zod";
import { BudgetEvent } from "./events/budgets.ts";
import { DeploymentEvent } from "./events/deployment.ts";
import { GateEvent } from "./events/gates.ts";
import { PeopleEvent } from "./events/people.ts";
import { PolicyEvent } from "./events/policy.ts";
import { StandingEvent } from "./events/standing.ts";
import { TaskEvent } from "./events/tasks.ts";
import { Time } from "./names.ts";

export const GovernanceEvent = z.discriminatedUnion("type", [
  PolicyEvent,
  PeopleEvent,
  GateEvent,
  TaskEvent,
  BudgetEvent,
  StandingEvent,
  DeploymentEvent,
]);
/** What a decider returns: an event without its place in history. */
export type GovernanceEvent = z.infer<typeof GovernanceEvent>;

/** A policy version is visible once its last part has arrived. Parts count from 1. */
export const PolicyPart = z.object({ version: z.int(), part: z.int(), parts: z.int() });
export type PolicyPart = z.infer<typeof PolicyPart>;

/** The latest format. An event is stored in the earliest format that can say it: see `formatOf`. */
export const EVENT_FORMAT = 2;

/** By subject, such as `agent builder-7`: how an event made things more lenient. It is empty if the event did not. */
export const Widenings = z.record(z.string(), z.array(z.string()));
export type Widenings = z.infer<typeof Widenings>;

export const Envelope = z.object({
  v: z.int().min(1).max(EVENT_FORMAT),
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
  /** On the events of commands that change the policy, people or a budget's totals. */
  widens: Widenings.optional(),
});
export type Envelope = z.infer<typeof Envelope>;

/** An event's JSON text is what Postgres, the stream and the ledger hold and hash. */
export type RecordedEvent = Envelope & GovernanceEvent;
export type RecordedPolicyEvent = Envelope & PolicyEvent & { policy: PolicyPart };

/** The last policy version that the stream holds whole or, while it is published again, is about to. */
export const Head = z.object({
  policy_version: z.int(),
  position: z.int(),
  digest: z.string(),
  /** The position of the last event that ended a task. A replica must know of it before it answers a call in a task. */
  task_ended: z.int().optional(),
});
export type Head = z.infer<typeof Head>;

/** A message of the GOVERNANCE stream that was made at `created`. A stream that is made again has other sequences. */
export type Bookmark = { readonly created: string; readonly sequence: number };
