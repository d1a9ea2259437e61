// Turns what the streams hold into lines. Nothing here fails, so no message can block those behind it.
import { hash, randomBytes } from "node:crypto";
import { type Line, payloadDigestOf, readLine, writtenKindOf } from "@gatehouse/ledger/line";
import { EVENTS_RUN, recordRef } from "@gatehouse/protocol/audit-ref";
import { digest } from "@gatehouse/protocol/digest";
import { AUDITOR_RUN, UNREADABLE_RUN } from "@gatehouse/protocol/ledger-entries";
import { DECISIONS_STREAM, GOVERNANCE_STREAM } from "@gatehouse/protocol/subjects";
import { ownLine } from "../ledger/own-lines.ts";

/** Its run is named after the text, so that a message which comes twice is recorded once. */
function unreadable(stream: string, texts: readonly string[]): Line[] {
  if (texts.length === 0) return [];
  const text = texts.join("\n");
  const payload = JSON.stringify({ salt: randomBytes(16).toString("base64url"), args: { text } });
  const ref = recordRef(`${UNREADABLE_RUN}${hash("sha256", text).slice(0, 16)}`, 1, null);
  return [ownLine(ref, { kind: "unreadable", stream, payload: digest(payload) }, payload)];
}

const RESERVED_KINDS = new Set(["event", "erasure", "recovery", "unreadable"]);

/** A replica may write kinds that this release does not know, but never in governance's or the auditor's kinds or runs. */
function isRecord({ entry, run, payload }: Line): boolean {
  if (RESERVED_KINDS.has(writtenKindOf(entry))) return false;
  if (run === EVENTS_RUN || run === AUDITOR_RUN || run.startsWith(UNREADABLE_RUN)) return false;
  // Postgres cannot store U+0000, and U+001E separates the fields of a bundle. Valid JSON has neither.
  if (payload.includes("\0") || payload.includes("\x1e")) return false;
  return (payload === "") === (payloadDigestOf(entry) === null);
}

export function* recordsIn(message: string): Generator<Line> {
  const texts = message.split("\n");
  const rest: string[] = [];
  for (let at = 0; at < texts.length; at += 2) {
    const line = readLine(texts[at] as string, texts[at + 1] ?? "");
    if (line !== undefined && isRecord(line)) yield line;
    else if (at === 0 || texts[at] || texts[at + 1]) rest.push(texts.slice(at, at + 2).join("\n"));
  }
  yield* unreadable(DECISIONS_STREAM, rest);
}

export function* eventsIn(texts: readonly string[]): Generator<Line> {
  const rest: string[] = [];
  for (const text of texts) {
    const line = readLine(text, "");
    if (line !== undefined && writtenKindOf(line.entry) === "event") yield line;
    else rest.push(text);
  }
  yield* unreadable(GOVERNANCE_STREAM, rest);
}
