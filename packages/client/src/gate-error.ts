import type { Decision, DecisionCode, ReplyErrorCode } from "./types.ts";

export type GateErrorCode =
  | Exclude<
      DecisionCode,
      "granted" | "approved" | "irreversible" | "escalate_rule" | "review_rule" | "standing_approval"
    >
  | ReplyErrorCode
  | "timeout"
  | "aborted"
  | "pending"
  | "expired"
  | "cancelled";

type Details = { decision?: Decision; retryAfterMs?: number | undefined; cause?: unknown };

/** Why a call got no ALLOW. From `guard`, the message is written for the model that asked. */
export class GateError extends Error {
  override readonly name = "GateError";
  readonly code: GateErrorCode;
  /** The last verdict, if there was one. */
  readonly decision: Decision | undefined;
  /** Past a budget: how long until the call would fit. Undefined where waiting does not help. */
  readonly retryAfterMs: number | undefined;

  constructor(code: GateErrorCode, message: string, details: Details = {}) {
    super(message, details);
    this.code = code;
    this.decision = details.decision;
    this.retryAfterMs = details.retryAfterMs;
  }
}

export const aborted = (signal: AbortSignal): GateError =>
  new GateError("aborted", "the call was aborted", { cause: signal.reason });

export const timedOut = (timeoutMs: number): GateError =>
  new GateError("timeout", `the gate gave no answer within ${timeoutMs} ms`);

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
