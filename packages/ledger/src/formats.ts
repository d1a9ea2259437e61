// What every entry has in every format, and how one format becomes the next.
//
// No format may change these fields, because a release stores entries that are newer than itself by them: `v`, `kind`,
// `at`, `audit_ref`, `agent`, and `payload` with the payload's digest. An event has `position` and `prev` in place of
// `audit_ref`.
import type { UnknownEntry } from "@gatehouse/protocol/api/audit";
import { type Entry, ErasureEntry, RecoveryEntry } from "@gatehouse/protocol/ledger-entries";
import { type Fields, isObject, isText, textOrNull } from "./json.ts";

type Upcaster = (fields: Fields) => Fields;

/** The first turns format 1 into format 2, and so on. The stored text never changes, since it is what was hashed. */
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
    event: (fields) => isText(fields.type) && isObject(fields.data),
    erasure: (fields) => ErasureEntry.safeParse(fields).success,
    recovery: (fields) => RecoveryEntry.safeParse(fields).success,
    unreadable: (fields) => isText(fields.payload),
  } satisfies Record<Entry["kind"], (fields: Fields) => boolean>),
);

/**
 * The entry in this release's format. One of a later format or an unknown kind is wrapped, so that no reader takes it
 * for a kind that it knows. Undefined when the fields are not what their kind and format promise.
 */
export function entryOf(stored: Fields, ref: string, upcasters = UPCASTERS): Entry | UnknownEntry | undefined {
  const { v, kind, at } = stored;
  if (typeof v !== "number" || !Number.isSafeInteger(v) || v < 1 || !isText(kind) || !isText(at)) return undefined;
  let fields = stored;
  for (let from = v; from <= upcasters.length; from++) {
    fields = { ...(upcasters[from - 1] as Upcaster)(fields), v: from + 1 };
  }
  const check = v <= upcasters.length + 1 ? CHECKS.get(fields.kind as string) : undefined;
  if (check !== undefined) return check(fields) ? (fields as Entry) : undefined;
  const [agent, payload] = [textOrNull(stored.agent), textOrNull(stored.payload)];
  return { v, kind: "unknown", audit_ref: ref, at, agent, payload, original: { ...stored, kind } };
}
