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

/** Why a call got no ALLOW. From `guard`, the message is written for the model that asked. */
export class GateError extends Error {
  override readonly name = "GateError";
  readonly code: GateErrorCode;
  /** The last verdict, if there was one. */
  readonly decision: Decision | undefined;

  constructor(code: GateErrorCode, message: string, details: { decision?: Decision; cause?: unknown } = {}) {
    super(message, details);
    this.code = code;
    this.decision = details.decision;
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
