import { EVENTS_RUN, eventRef, parseRef } from "@gatehouse/protocol/audit-ref";
import { ENTRY_FORMAT, type MaskedCall } from "@gatehouse/protocol/entries";
import { type Entry, ErasureEntry, RecoveryEntry } from "@gatehouse/protocol/ledger-entries";

/** An entry and its payload as they are stored and hashed. A payload that is absent or erased is empty. */
type LineText = { readonly text: string; readonly payload: string };

/** With what the entry says. */
export type Line = LineText & {
  readonly entry: Entry;
  readonly run: string;
  readonly number: number;
  readonly timeMs: number;
};

type Fields = Record<string, unknown>;

export const isObject = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function parseObject(text: string): Fields | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

const isText = (value: unknown): value is string => typeof value === "string";
const isTextOrNull = (value: unknown): boolean => value === null || isText(value);

/** Checks the fields that the ledger itself relies on. Whole schemas would cost more than all else a decision needs. */
function isSound(fields: Fields): boolean {
  switch (fields.kind) {
    case "decision":
      return (
        (fields.verdict === "ALLOW" || fields.verdict === "DENY" || fields.verdict === "ESCALATE") &&
        isText(fields.code) &&
        isTextOrNull(fields.agent) &&
        isTextOrNull(fields.action) &&
        isTextOrNull(fields.human_gate_id) &&
        isTextOrNull(fields.payload) &&
        Number.isSafeInteger(fields.policy_version)
      );
    case "report":
      return isText(fields.agent) && isText(fields.about);
    case "violation":
      return isTextOrNull(fields.agent);
    case "event":
      return isText(fields.type) && isObject(fields.data) && Number.isSafeInteger(fields.position);
    case "erasure":
      return ErasureEntry.safeParse(fields).success;
    case "recovery":
      return RecoveryEntry.safeParse(fields).success;
    default:
      return fields.kind === "unreadable" && isText(fields.payload);
  }
}

// The records of one batch share their time.
let lastTime = { at: "", ms: Number.NaN };

/** Undefined when the text is no entry. */
export function readLine(text: string, payload: string): Line | undefined {
  const fields = parseObject(text);
  if (fields?.v !== ENTRY_FORMAT || !isText(fields.at) || !isSound(fields)) return undefined;
  if (fields.at !== lastTime.at) lastTime = { at: fields.at, ms: Date.parse(fields.at) };
  const entry = fields as Entry;
  const place =
    entry.kind === "event"
      ? { run: EVENTS_RUN, number: entry.position }
      : isText(entry.audit_ref) && parseRef(entry.audit_ref);
  if (!place || place.number < 1 || Number.isNaN(lastTime.ms)) return undefined;
  return { text, payload, entry, run: place.run, number: place.number, timeMs: lastTime.ms };
}

/** Undefined where there is no payload to read. */
export const callIn = (payload: string): MaskedCall | undefined => (payload === "" ? undefined : parseObject(payload));

/** Spares parsing the arguments, which come first and may be large. The rest parses only if the key was a top one. */
export function contextIn(payload: string): unknown {
  // Only the forward search is quick, and more so from a rare letter.
  const at = payload.includes('xt"') ? payload.lastIndexOf('"context"') : -1;
  return at < 0 ? undefined : (parseObject(`{${payload.slice(at)}`) ?? parseObject(payload))?.context;
}

/** The digest that the entry holds of its payload, if it has one. */
export const payloadDigestOf = (entry: Entry): string | null =>
  entry.kind === "decision" || entry.kind === "unreadable" ? entry.payload : null;

function eventField(entry: Entry, name: string): string | null {
  const value = entry.kind === "event" ? (entry.data as Fields)[name] : null;
  return isText(value) ? value : null;
}

export const agentOf = (entry: Entry): string | null =>
  entry.kind === "decision" || entry.kind === "report" || entry.kind === "violation"
    ? entry.agent
    : eventField(entry, "agent");

export const actionOf = (entry: Entry): string | null =>
  entry.kind === "decision" ? entry.action : eventField(entry, "action");

export const gateOf = (entry: Entry): string | null =>
  entry.kind === "decision" ? entry.human_gate_id : eventField(entry, "gate");

/** The people whose approval a decision spent. */
export const approversOf = (entry: Entry): string[] =>
  entry.kind === "decision" && entry.gate?.answer?.state === "used" ? entry.gate.answer.approvers : [];

export const refOf = (entry: Entry): string => (entry.kind === "event" ? eventRef(entry.position) : entry.audit_ref);
