import { writeSync } from "node:fs";
import { parseArgs } from "node:util";
import { connect, GateError } from "@gatehouse/client";
import { MALFORMED, MALFORMED_CALL, type Malformation, malformationOf } from "@gatehouse/protocol/json-text";
import { MAX_REQUEST_BYTES } from "@gatehouse/protocol/limits";
import { parseEvent, type ToolEvent } from "./event.ts";
import { ownFiles, touchedOwnFile } from "./own-files.ts";
import { keepReceipt, takeReceipt } from "./receipts.ts";
import { DEFAULT_WAIT_SECONDS, OWN_DEADLINE_SECONDS, parseWait } from "./timing.ts";
import { toCall } from "./vocabulary.ts";

/** Claude Code runs the tool after any other failing exit code. */
const BLOCK = 2;

/** Answers one event on standard input, and ends the process. */
export async function runHook(argv: string[]): Promise<never> {
  process.on("uncaughtException", block);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => block(new Error(`it got ${signal}`)));
  try {
    const options = { wait: { type: "string" }, settings: { type: "string" }, json: { type: "boolean" } } as const;
    const { wait, settings } = parseArgs({ args: argv, options }).values;
    const waitSeconds = wait === undefined ? DEFAULT_WAIT_SECONDS : parseWait(wait);
    setTimeout(() => block(new Error("it ran out of time")), (waitSeconds + OWN_DEADLINE_SECONDS) * 1000);

    const text = new TextDecoder().decode(Buffer.concat(await process.stdin.toArray()));
    const event = parseEvent(text);
    if (event.hook_event_name === "PostToolUse") await report(event, "succeeded");
    else if (event.hook_event_name === "PostToolUseFailure") await report(event, "failed");
    else {
      const malformation = malformationOf(text);
      await (malformation ? refuse(event, malformation) : judge(event, waitSeconds * 1000, settings));
    }
    process.exit(0);
  } catch (error) {
    block(error);
  }
}

async function refuse({ tool_name: tool }: ToolEvent, malformation: Malformation): Promise<void> {
  const gate = await connect();
  await gate.decide(MALFORMED_CALL, { malformation });
  answer(
    "deny",
    `${tool} did not run, as Gatehouse denied it: ${MALFORMED[malformation]}. Correct the call and try again.`,
  );
}

async function judge(event: ToolEvent, waitMs: number, settingsFile: string | undefined): Promise<void> {
  if (JSON.stringify(event.tool_input).length > MAX_REQUEST_BYTES) {
    return answer(
      "deny",
      `${event.tool_name} did not run, as its input is over the gate's limit of 1 MiB. Split it up.`,
    );
  }
  const call = toCall(event);
  const { tool_name: tool, session_id, tool_use_id } = event;
  const context = { runtime: "claude-code", tool, session_id, tool_use_id, purpose: call.purpose };
  const touched = touchedOwnFile(event, call, ownFiles(process.env, settingsFile, import.meta.dirname));
  const gate = await connect();

  if (touched) {
    // No policy can grant an action under `governance:`. Asking puts the attempt on the record.
    await gate.decide("governance:hook-files", { action: call.action, args: call.args, touched }, { context });
    const advice = "Leave it alone; if the call only searches a folder above it, search a narrower one.";
    return answer("deny", `${tool} did not run, as it would touch ${touched}, which the gate depends on. ${advice}`);
  }
  try {
    const { decision } = await gate.authorize(call.action, call.args, { waitMs, context });
    keepReceipt(event, decision.audit_ref);
    answer("allow", `Gatehouse${decision.enforced === false ? " is only observing" : ""}: ${decision.reason}`);
  } catch (error) {
    if (!(error instanceof GateError)) throw error;
    answer("deny", error.message);
  }
}

async function report(event: ToolEvent, outcome: "succeeded" | "failed"): Promise<void> {
  const auditRef = takeReceipt(event);
  // The tool has run by now, and a block would tell the model that it had not.
  if (auditRef)
    await connect()
      .then((gate) => gate.report(auditRef, outcome))
      .catch(() => {});
}

function answer(permissionDecision: "allow" | "deny", permissionDecisionReason: string): void {
  const hookSpecificOutput = { hookEventName: "PreToolUse", permissionDecision, permissionDecisionReason };
  writeSync(1, `${JSON.stringify({ hookSpecificOutput })}\n`);
}

function block(error: unknown): never {
  const reason = `The tool did not run, as the Gatehouse hook failed: ${(error as Error)?.message}. Tell the user.`;
  try {
    writeSync(2, `${reason}\n`);
    answer("deny", reason);
  } finally {
    process.exit(BLOCK);
  }
}
