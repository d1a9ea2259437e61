import type { Args } from "@gatehouse/client";

/** What a coding agent wrote to the hook's standard input. */
export type RawEvent = Record<string, unknown>;

/** One tool call, before or after it runs. A `prompt` is a message of the user's, with the `files` that it attaches. */
export type HookEvent = {
  readonly phase: "before" | "succeeded" | "failed" | "prompt";
  readonly tool: string;
  readonly input: Args;
  readonly cwd: string;
  /** The folder that the conversation started in. */
  readonly project: string;
  readonly session: string | undefined;
  readonly callId: string | undefined;
  /** Whether an answer of "ask" would really put a prompt before a person. */
  readonly canAsk: boolean;
  readonly raw: RawEvent;
};

export const isObject = (value: unknown): value is Args =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const textOf = (value: unknown): string | undefined => (typeof value === "string" && value) || undefined;

/** Reads the fields that all coding agents name alike. It checks by hand, as loading zod would double the hook's time. */
export function readEvent(raw: RawEvent, particular: Pick<HookEvent, "phase"> & Partial<HookEvent>): HookEvent {
  const { tool = raw.tool_name, input = raw.tool_input, cwd = raw.cwd, project, session } = particular;
  if (typeof tool !== "string" || tool === "") throw new Error("the input has no tool_name");
  if (!isObject(input)) throw new Error("tool_input is no object");
  if (typeof cwd !== "string" || !cwd.startsWith("/")) throw new Error("cwd is no absolute POSIX path");
  return {
    phase: particular.phase,
    tool,
    input,
    cwd,
    project: project ?? cwd,
    session: session ?? textOf(raw.session_id),
    callId: textOf(raw.tool_use_id),
    canAsk: particular.canAsk ?? false,
    raw,
  };
}
