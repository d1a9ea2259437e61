import * as z from "zod";
import { parseRef } from "../audit-ref.ts";
import { MaskedCall } from "../entries.ts";
import { CheckpointHead, type Entry, RecoveryEntry } from "../ledger-entries.ts";
import { GateId, Name, Pattern, Reason, TaskId, Time } from "../names.ts";
import { Code, Decision, JsonObject, Verdict } from "../wire.ts";
import { because } from "./common.ts";

/** A `violation` is a replica's record of one, or governance's event. */
export const Kind = z.enum([
  "decision",
  "report",
  "violation",
  "event",
  "erasure",
  "recovery",
  "unreadable",
  "unknown",
]);
export type Kind = z.infer<typeof Kind>;

/** How this release shows an entry of a later format, or of a kind that it does not know. The ledger holds `original`. */
export type UnknownEntry = {
  v: number;
  kind: "unknown";
  audit_ref: string;
  at: string;
  agent: string | null;
  payload: string | null;
  original: { kind: string; [field: string]: unknown };
};

const AuditRef = z
  .string()
  .refine((ref) => parseRef(ref) !== undefined, "an audit ref looks like audit://4k2m9qx1b3/17/writer-agent");

const ContextPair = z.string().regex(/^[^=]+=/, "a context filter is KEY=VALUE");

/** A query string gives a repeated parameter as a list, and a single one as it is. */
const several = <Item extends z.ZodType>(item: Item, most = 16) =>
  z.preprocess((value) => [value].flat(), z.array(item).max(most)).optional();

/** An entry must meet every part. `since` is included and `until` is not. */
export const Filter = z.strictObject({
  kind: several(Kind),
  since: Time.optional(),
  until: Time.optional(),
  agent: Name.optional(),
  action: Pattern.optional(),
  verdict: Verdict.optional(),
  code: Code.optional(),
  irreversible: z.stringbool().optional(),
  gate: GateId.optional(),
  context: several(ContextPair),
  /** A top task takes the entries of its whole tree. */
  task: TaskId.optional(),
  /** The var `user` of the call's task. */
  user: z.string().min(1).optional(),
  ref: AuditRef.optional(),
  /** The decision that an outcome report is about. */
  about: AuditRef.optional(),
});
export type Filter = z.infer<typeof Filter>;

const whole = z.coerce.number().int();

/** `after` and `before` are indexes, and never change their meaning. Go on from the last entry of a page. */
export const SearchQuery = Filter.extend({
  order: z.enum(["newest", "oldest"]).default("newest"),
  after: whole.min(-1).optional(),
  before: whole.min(0).optional(),
  limit: whole.min(1).max(5000).default(50),
});
export type SearchQuery = z.infer<typeof SearchQuery>;

export const RefQuery = z.strictObject({ ref: AuditRef });
export const RecentQuery = z.strictObject({ agent: Name });

/**
 * An entry with its index and its payload's fields. The payload's `task` is named `vars` here, since the entry's `task`
 * is the task's id. An event's `agent` is the one that its data names.
 */
export type Found = (Entry | UnknownEntry) &
  Pick<MaskedCall, "args" | "context" | "masked"> & {
    index: number;
    audit_ref: string;
    agent?: string | null;
    vars?: JsonObject;
    rejection?: string;
    erased?: true;
  };
const Found = z.looseObject({
  index: z.int(),
  kind: Kind,
  audit_ref: z.string(),
  at: z.string(),
  ...MaskedCall.pick({ args: true, context: true, masked: true }).shape,
  vars: JsonObject.optional(),
  rejection: z.string().optional(),
  erased: z.literal(true).optional(),
}) as unknown as z.ZodType<Found, Found>;

/** A page of large entries may be shorter than its limit. */
export const Page = z.object({
  entries: z.array(Found),
  more: z.boolean(),
  /** How many entries the ledger had. */
  size: z.int(),
  /** How many of those are known to be of the kind `unknown`, in which most filters can find nothing. */
  unknown: z.int(),
});
export type Page = z.infer<typeof Page>;

/** `related` is the events of a decision's gate, and the reports of its outcome, oldest first. */
export const EntryView = Found.and(z.object({ approvers: z.array(z.string()), related: z.array(Found) }));
export type EntryView = z.infer<typeof EntryView>;

export const RecentDecision = Decision.pick({ at: true, action: true, verdict: true, code: true, audit_ref: true });
export type RecentDecision = z.infer<typeof RecentDecision>;

const TallyQuery = Filter.pick({ since: true, until: true, agent: true, action: true });

export const CountsQuery = TallyQuery.extend({ since: Time, step_ms: whole.min(1000) });
export type CountsQuery = z.infer<typeof CountsQuery>;

/** One row a step, empty ones too. */
export const VerdictCounts = z.object({ at: Time, ALLOW: z.int(), DENY: z.int(), ESCALATE: z.int() });
export type VerdictCounts = z.infer<typeof VerdictCounts>;

export const TopQuery = TallyQuery.extend({ limit: whole.min(1).max(5000).default(20) });
export type TopQuery = z.infer<typeof TopQuery>;

export const DeniedCall = Decision.pick({ agent: true, action: true, code: true }).extend({ count: z.int() });
export type DeniedCall = z.infer<typeof DeniedCall>;

export const SeenAction = z.object({ action: z.string(), count: z.int() });
export type SeenAction = z.infer<typeof SeenAction>;

export const LastSeenQuery = z.strictObject({ agent: several(Name, 1000) });
export const LastSeen = z.object({ agent: Name, at: Time });
export type LastSeen = z.infer<typeof LastSeen>;

export const LedgerHealth = z.object({
  /** `halted` neither writes nor signs, and `problem` says why. */
  state: z.enum(["writing", "standby", "halted"]),
  problem: z.string().nullable(),
  entries: z.int(),
  checkpoint: CheckpointHead.nullable(),
  /** What waits in DECISIONS. Null when the stream cannot be reached. */
  lag: z.object({ messages: z.int(), bytes: z.int(), seconds: z.number() }).nullable(),
  /** Records that a replica numbered and the ledger lacks, and that no recovery accounts for. */
  missing: z.int(),
  /** Messages that held lines which are no entries. */
  unreadable: z.int(),
  /** The public keys that sign. Pin them from the auditor's operator, not from here. */
  keys: z.array(z.string()),
});
export type LedgerHealth = z.infer<typeof LedgerHealth>;

export const EraseRequest = Filter.pick({ ref: true, agent: true, context: true, task: true, user: true, until: true })
  .extend({ after: z.int().optional(), dry_run: z.boolean().default(false), ...because })
  .refine(
    ({ ref, agent, context, task, user, until }) => Boolean(ref ?? agent ?? context?.[0] ?? task ?? user ?? until),
    {
      message: "name what to erase: a ref, an agent, a context value, a task, a user or a time",
    },
  );

/** A large erasure answers in stages. Unless `next` is null, ask again with it as `after`. */
export const EraseResult = z.object({
  erased: z.int(),
  gates: z.int(),
  /** The top tasks whose vars went, which ends them. */
  tasks: z.int(),
  /** The copies of calls that set a mark. */
  marks: z.int(),
  /** False while governance has not yet ended every task whose vars are erased. It does so as soon as it runs. */
  in_force: z.boolean(),
  /** Records and events that the ledger lacked. They may still come and bring more to erase, so erase again once it is 0. */
  missing: z.int(),
  audit_refs: z.array(z.string()),
  next: z.int().nullable(),
});
export type EraseResult = z.infer<typeof EraseResult>;

/** The index is built in stages. Unless `next` is null, ask again with it as `from`. */
export const ReindexRequest = z.strictObject({ from: z.int().min(0).default(0) });
export const ReindexResult = z.object({ entries: z.int(), next: z.int().nullable() });
export type ReindexResult = z.infer<typeof ReindexResult>;

export const RecoverRequest = z.strictObject({ reason: Reason.min(1) });
export const RecoverResult = RecoveryEntry.pick({ abandoned: true, gaps: true });
export type RecoverResult = z.infer<typeof RecoverResult>;

/** Recovery needs this file in the auditor's checkpoint folder, which whoever holds only the database cannot make. */
export const RECOVERY_PERMIT = "allow-recovery";
