// The entries that the auditor writes itself, beside the records and events that it is sent.
import * as z from "zod";
import { ENTRY_FORMAT, type RecordEntry } from "./entries.ts";
import type { RecordedEvent } from "./events.ts";

/** The run that numbers erasures and recoveries. */
export const AUDITOR_RUN = "auditor";

/** Begins the run of each unreadable message. */
export const UNREADABLE_RUN = "unreadable";

/** The first and the last of consecutive numbers. */
export const Range = z.tuple([z.int().min(0), z.int().min(0)]);
export type Range = z.infer<typeof Range>;

const stamp = { v: z.literal(ENTRY_FORMAT), audit_ref: z.string(), at: z.string() };
const cause = { actor: z.string(), reason: z.string().optional() };

/** It does not say how the entries were chosen, since that may be the very value that is erased. */
export const ErasureEntry = z.object({
  ...stamp,
  ...cause,
  kind: z.literal("erasure"),
  /** The indexes of the entries whose payloads went. */
  indexes: z.array(Range),
  /** The gates whose copy of the arguments went. */
  gates: z.array(z.string()),
  /** The top tasks whose vars went. */
  tasks: z.array(z.string()).optional(),
  /** The calls that set a mark whose copy went, each by the place of its spend, such as `812.3`. */
  marks: z.array(z.string()).optional(),
});
export type ErasureEntry = z.infer<typeof ErasureEntry>;

export const Gap = z.object({ run: z.string(), numbers: Range });
export type Gap = z.infer<typeof Gap>;

/** What a checkpoint says. The root is in base64. */
export const CheckpointHead = z.object({ origin: z.string(), size: z.int(), root: z.string() });
export type CheckpointHead = z.infer<typeof CheckpointHead>;

/** An admin's statement that entries are lost for good. */
export const RecoveryEntry = z.object({
  ...stamp,
  ...cause,
  kind: z.literal("recovery"),
  /** The last checkpoint of a history that the ledger no longer extends. */
  abandoned: CheckpointHead.nullable(),
  gaps: z.array(Gap),
});
export type RecoveryEntry = z.infer<typeof RecoveryEntry>;

/** Stands for lines of a stream that are no entries. Its payload holds them. */
export const UnreadableEntry = z.object({
  ...stamp,
  kind: z.literal("unreadable"),
  stream: z.string(),
  payload: z.string(),
});
export type UnreadableEntry = z.infer<typeof UnreadableEntry>;

export type Entry = RecordEntry | RecordedEvent | ErasureEntry | RecoveryEntry | UnreadableEntry;
