import { type Connection, GateError } from "@gatehouse/client/transport";
import { MALFORMED, MALFORMED_CALL, malformationOf } from "@gatehouse/protocol/json-text";
import { MAX_REQUEST_BYTES } from "@gatehouse/protocol/limits";
import { CODING_AGENTS, type CodingAgentName } from "./agents.ts";
import type { Answer } from "./coding-agent.ts";
import { inConversation } from "./conversation.ts";
import type { HookEvent } from "./event.ts";
import { gateIn } from "./gate.ts";
import { ownFiles, touchedOwnFile } from "./own-files.ts";
import { reachOf } from "./reach.ts";
import { keepReceipt } from "./receipts.ts";
import { screenReach } from "./search/screen.ts";

export type Settings = { runtime: CodingAgentName; waitMs: number; settingsFile: string | undefined; program: string };

/** No policy can grant an action under `governance:`, so asking for one records a violation. */
const OWN_FILES = "governance:hook-files";
/** Nobody is granted this, so asking for it records a denial. */
const GUARDED_FILES = "hook:guarded-files";

/** `text` is the event as the coding agent wrote it. */
export async function judge(
  connection: Connection,
  event: HookEvent,
  text: string,
  settings: Settings,
): Promise<Answer> {
  const { runtime, waitMs } = settings;
  const { tool, session, callId } = event;
  const deny = (why: string): Answer => ({ kind: "deny", reason: `${tool} did not run, as ${why}` });
  if (JSON.stringify(event.input).length > MAX_REQUEST_BYTES) {
    return deny("its input is over the gate's limit of 1 MiB. Split it up.");
  }
  const malformation = malformationOf(text);
  if (malformation) {
    await gateIn(connection).client.decide(MALFORMED_CALL, { malformation });
    return deny(`Gatehouse denied it: ${MALFORMED[malformation]}. Correct the call and try again.`);
  }

  const call = CODING_AGENTS[runtime].toCall(event);
  const { action, args, purpose } = call;
  const context = { runtime, tool, session_id: session, tool_use_id: callId, purpose };
  const reach = await reachOf(call, event.cwd);
  const touched = touchedOwnFile(reach, () => ownFiles(event, settings.settingsFile, settings.program));
  if (touched) {
    await gateIn(connection).client.decide(OWN_FILES, { action, args, touched: touched.file }, { context });
    return deny(`it could touch ${touched.file}, which the gate depends on. ${touched.advice}`);
  }

  try {
    return await inConversation(connection, runtime, event, async (gate): Promise<Answer> => {
      const refusal = await screenReach(gate, reach);
      if (refusal) {
        await gate.client.decide(GUARDED_FILES, { action, args, reached: refusal.files }, { context });
        return deny(refusal.why);
      }
      const { decision } = await gate.client.authorize(action, args, { waitMs, context, terminal: event.canAsk });
      if (event.phase === "before") keepReceipt(event, call, decision.audit_ref);
      return decision.enforced === false
        ? { kind: "defer", reason: `Gatehouse is only observing: ${decision.reason}` }
        : { kind: "allow", reason: `Gatehouse: ${decision.reason}` };
    });
  } catch (error) {
    if (!(error instanceof GateError)) throw error;
    const { decision } = error;
    if (!decision?.terminal) return { kind: "deny", reason: error.message };
    if (event.phase === "before") keepReceipt(event, call, decision.audit_ref);
    return { kind: "ask", reason: `Gatehouse: ${decision.reason}` };
  }
}
