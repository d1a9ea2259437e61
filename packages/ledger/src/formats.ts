// What every entry has in every format, and how one format becomes the next.
//
// No format may change these fields, because a release stores entries that are newer than itself by them: `v`, `kind`,
// `at`, `audit_ref`, `agent`, and `payload` with the payload's digest. An event has `position` and `prev` in place of
// `audit_ref`.
import type { UnknownEntry } from "@gatehouse/protocol/api/audit";
import { eventRef } from "@gatehouse/protocol/audit-ref";
import { parseEvent, whyUnreadable } from "@gatehouse/protocol/event-format";
import type { RecordedEvent } from "@gatehouse/protocol/events";
import { type Entry, ErasureEntry, RecoveryEntry } from "@gatehouse/protocol/ledger-entries";
import { type Fields, isObject, isText, textOrNull } from "./json.ts";

type Upcaster = (fields: Fields) => Fields;

/**
 * The first turns format 1 into format 2, and so on. The stored text never changes, since it is what was hashed.
 * Events have formats and upcasters of their own, in `parseEvent`.
 */
export const UPCASTERS: readonly Upcaster[] = [];

const isTextOrNull = (value: unknown): boolean => value === null || isText(value);

/** Checks only the fields that the ledger relies on. A whole schema would cost more than the rest of storing an entry. */
const CHECKS = new Map<string, (fields: Fields) => boolean>(
  Object.entries({
    decision: (fields) =>
      (fields.verdict === "ALLOW" || fields.verdict === "DENY" || fields.verdict === "ESCALATE") &&
      isText(fields.code) &&
      isTextOrNull(fields.agent) &&
      isTextOrNull(fields.action) &&
      isTextOrNull(fields.human_gate_id) &&
      isTextOrNull(fields.payload) &&
      Number.isSafeInteger(fields.policy_version),
    report: (fields) => isText(fields.agent) && isText(fields.about),
    violation: (fields) => isTextOrNull(fields.agent),
    erasure: (fields) => ErasureEntry.safeParse(fields).success,
    recovery: (fields) => RecoveryEntry.safeParse(fields).success,
    unreadable: (fields) => isText(fields.payload),
  } satisfies Record<Exclude<Entry["kind"], "event">, (fields: Fields) => boolean>),
);

type Envelope = Fields & { readonly v: number; readonly kind: string; readonly at: string };

export const hasEnvelope = (fields: Fields): fields is Envelope =>
  Number.isSafeInteger(fields.v) && (fields.v as number) >= 1 && isText(fields.kind) && isText(fields.at);

/** Wraps an entry that this release does not understand, so that no reader takes it for a kind that it knows. */
function unknown(original: Envelope, audit_ref: string): UnknownEntry {
  const { v, at, agent, payload } = original;
  return { v, kind: "unknown", audit_ref, at, agent: textOrNull(agent), payload: textOrNull(payload), original };
}

/** Any entry but an event, in this release's format. Undefined when it lacks what its kind and format promise. */
export function entryOf(stored: Envelope, upcasters = UPCASTERS): Entry | UnknownEntry | undefined {
  let fields: Fields = stored;
  for (let from = stored.v; from <= upcasters.length; from++) {
    fields = { ...(upcasters[from - 1] as Upcaster)(fields), v: from + 1 };
  }
  const check = stored.v <= upcasters.length + 1 ? CHECKS.get(fields.kind as string) : undefined;
  if (check === undefined) return unknown(stored, stored.audit_ref as string);
  return check(fields) ? (fields as Entry) : undefined;
}

/** The same for an event. One of a type that this release does not know is wrapped too. */
export function eventOf(stored: Envelope, text: string): Entry | UnknownEntry | undefined {
  const event = stored as RecordedEvent;
  if (whyUnreadable(event) !== undefined) return unknown(stored, eventRef(event.position));
  return isObject(event.data) ? parseEvent(text) : undefined;
}
