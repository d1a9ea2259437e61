// Reads one stored line, and the fields that entries of several kinds share.
import type { UnknownEntry } from "@gatehouse/protocol/api/audit";
import { EVENTS_RUN, eventRef, parseRef } from "@gatehouse/protocol/audit-ref";
import type { MaskedCall } from "@gatehouse/protocol/entries";
import type { Entry } from "@gatehouse/protocol/ledger-entries";
import { entryOf, eventOf, hasEnvelope } from "./formats.ts";
import { type Fields, isObject, isText, parseObject, textOrNull } from "./json.ts";

export type AnyEntry = Entry | UnknownEntry;

export type Line = {
  /** The entry as it is stored and hashed. */
  readonly text: string;
  /** The payload as it is stored and hashed. Empty when there is none, or it was erased. */
  readonly payload: string;
  readonly entry: AnyEntry;
  /** Who numbered the entry: one start of a replica, governance, or the auditor. */
  readonly run: string;
  readonly number: number;
  readonly timeMs: number;
};

function placeOf({ kind, position, audit_ref }: Fields): { run: string; number: number } | undefined {
  if (kind !== "event") return isText(audit_ref) ? parseRef(audit_ref) : undefined;
  const isPosition = typeof position === "number" && Number.isSafeInteger(position) && position >= 1;
  return isPosition ? { run: EVENTS_RUN, number: position } : undefined;
}

/** Undefined when the text is not an entry. */
export function readLine(text: string, payload: string): Line | undefined {
  const fields = parseObject(text);
  if (fields === undefined || !hasEnvelope(fields)) return undefined;
  const place = placeOf(fields);
  if (place === undefined) return undefined;
  const entry = fields.kind === "event" ? eventOf(fields, text) : entryOf(fields);
  if (entry === undefined) return undefined;
  const timeMs = Date.parse(entry.at);
  return Number.isNaN(timeMs) ? undefined : { text, payload, entry, run: place.run, number: place.number, timeMs };
}

/** Undefined where there is no payload to read. */
export const callIn = (payload: string): MaskedCall | undefined => (payload === "" ? undefined : parseObject(payload));

/** The kind that the entry's writer gave it, whether or not this release understands the entry. */
export const writtenKindOf = (entry: AnyEntry): string => (entry.kind === "unknown" ? entry.original.kind : entry.kind);

/** The digest that the entry holds of its payload, if it has one. */
export const payloadDigestOf = (entry: AnyEntry): string | null =>
  entry.kind === "decision" || entry.kind === "unreadable" || entry.kind === "unknown" ? entry.payload : null;

const eventField = (entry: AnyEntry, name: string): string | null =>
  entry.kind === "event" ? textOrNull((entry.data as Fields)[name]) : null;

export const agentOf = (entry: AnyEntry): string | null =>
  entry.kind === "decision" || entry.kind === "report" || entry.kind === "violation" || entry.kind === "unknown"
    ? entry.agent
    : eventField(entry, "agent");

export const actionOf = (entry: AnyEntry): string | null =>
  entry.kind === "decision" ? entry.action : eventField(entry, "action");

export const gateOf = (entry: AnyEntry): string | null =>
  entry.kind === "decision" ? entry.human_gate_id : eventField(entry, "gate");

/** The keyed hash of a call that needed a person. It is the same in every gate that the call has opened. */
export const callHashOf = (entry: AnyEntry): string | null =>
  entry.kind === "decision" ? textOrNull(entry.gate?.call) : eventField(entry, "call");

const NO_TASKS: readonly string[] = [];

/** The task that the entry belongs to, and the top task of its tree if that is another. */
export function tasksOf(entry: AnyEntry): readonly string[] {
  const fields: unknown = entry.kind === "event" ? entry.data : entry.kind === "unknown" ? entry.original : entry;
  return isObject(fields) && isText(fields.task) ? [fields.task, fields.root_task].filter(isText) : NO_TASKS;
}

/** The tasks that an event opens, ends or sets a mark on. A top task counts for the opening of each task below it. */
export function tasksChangedBy(entry: AnyEntry): readonly string[] {
  if (entry.kind !== "event") return NO_TASKS;
  if (entry.type === "CallsCounted") return [...new Set(entry.data.spends.flatMap(({ task }) => task ?? []))];
  return entry.type === "TaskOpened" ? tasksOf(entry) : entry.type === "TaskEnded" ? [entry.data.task] : NO_TASKS;
}

/** The people whose approval a decision spent. */
export const approversOf = (entry: AnyEntry): string[] =>
  entry.kind === "decision" && entry.gate?.answer?.state === "used" ? entry.gate.answer.approvers : [];

export const refOf = (entry: AnyEntry): string => (entry.kind === "event" ? eventRef(entry.position) : entry.audit_ref);
