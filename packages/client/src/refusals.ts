// The errors of `guard`. Each tells a model that the tool did not run, why, and whether to wait, correct the call or stop.
import { GateError, type GateErrorCode } from "./gate-error.ts";
import type { Decision } from "./types.ts";

const STOP = "Do not repeat the call or work around the refusal; tell the user if the task needs it.";

const ADVICE: Partial<Record<Decision["code"], string>> = {
  invalid_request: "Correct the call and try again.",
  too_many_gates: "Try again when people have answered the earlier calls.",
  task_ended: "No call will run in this task any more. Stop, and tell the user what is left undone.",
  outside_task: "Keep to what this task is for; if it needs this call, say so in your answer.",
  over_budget:
    "Waiting will not help. If an argument is missing or of the wrong type, correct it. Otherwise stop and tell the user; do not split the call or work around the budget.",
};

/** Whether the same request may well be answered later. */
export const isPassing = ({ code }: GateError): boolean => ["unavailable", "busy", "timeout"].includes(code);

const sentence = (text: string): string => (/[.!?]$/.test(text) ? text : `${text}.`);

/** Rounded up, so that a model that waits this long finds room. */
function inWords(ms: number): string {
  const seconds = Math.max(1, Math.ceil(ms / 1000));
  if (seconds < 120) return seconds === 1 ? "1 second" : `${seconds} seconds`;
  if (seconds < 120 * 60) return `${Math.ceil(seconds / 60)} minutes`;
  return seconds < 48 * 3600 ? `${Math.ceil(seconds / 3600)} hours` : `${Math.ceil(seconds / 86_400)} days`;
}

/** A model that is told to wait longer than this would hold up its user, or poll. */
const WORTH_WAITING_MS = 5 * 60_000;

function adviceFor({ code, message, retry_after_ms: ms }: Decision): string {
  // The reason ends with the ban's message, which says what to do instead.
  if (message !== undefined) return "Do not repeat this call.";
  if (ms === undefined) return ADVICE[code] ?? STOP;
  return ms <= WORTH_WAITING_MS
    ? `Wait ${inWords(ms)}, then repeat the call if it is still needed.`
    : `The budget has no room for it for ${inWords(ms)}, so stop and tell the user. Do not split the call or work around the budget.`;
}

export function denied(action: string, decision: Decision): GateError {
  const message = `${action} did not run, as Gatehouse denied it: ${sentence(decision.reason)} ${adviceFor(decision)}`;
  return new GateError(decision.code as GateErrorCode, message, { decision, retryAfterMs: decision.retry_after_ms });
}

export function unanswered(action: string, cause: GateError): GateError {
  const advice = isPassing(cause) ? " Try the same call again later, or tell the user." : "";
  const message = `${action} did not run, as Gatehouse gave no verdict: ${sentence(cause.message)}${advice}`;
  return new GateError(cause.code, message, { cause });
}

export function unapproved(
  action: string,
  decision: Decision,
  state: "pending" | "expired" | "cancelled",
  retryAfterMs?: number,
): GateError {
  const { human_gate_id: id, human_gate_url: url, code, reason } = decision;
  const ask = id
    ? `Ask the user to approve ${url ? `it at ${url}` : `gate ${id}`}, then repeat exactly the same call`
    : "Tell the user";
  const why = {
    pending: `a person must approve it first. ${ask}`,
    expired: `nobody approved gate ${id} in time. Repeating the call asks again`,
    cancelled: `gate ${id} was cancelled. Tell the user`,
  }[state];
  // A model may have seen the same call pass before, and should know what has changed.
  const cause = code === "review_rule" || code === "over_budget" ? ` The reason: ${sentence(reason)}` : "";
  const room = retryAfterMs === undefined ? "" : ` The budget has room for it again in ${inWords(retryAfterMs)}.`;
  return new GateError(state, `${action} did not run, as ${why}.${cause}${room}`, { decision, retryAfterMs });
}
