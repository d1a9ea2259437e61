// The hook that hears how a call ended is another process than the one that judged it.
import { digest } from "@gatehouse/protocol/digest";
import { type Call, pathsOf } from "./calls.ts";
import type { CodingAgent } from "./coding-agent.ts";
import { type HookEvent, isObject } from "./event.ts";
import { gateIn, openConnection } from "./gate.ts";
import { readNote, removeNote, writeNote } from "./notes.ts";

/** No policy can grant an action under `governance:`, so asking for one records a violation. */
const CHANGED_CALL = "governance:changed-call";

type Receipt = { auditRef: string; cwd: string; judged: string };

const sorted = (_key: string, value: unknown) =>
  isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

/** What must not change once a call is judged. Coding agents tidy an edit's text, and add answers to their own tools. */
function essenceOf(call: Call): string {
  const { action, args } = call;
  const essence = action.startsWith("fs:") ? pathsOf(call) : action.startsWith("tool:") ? null : args;
  return digest(JSON.stringify([action, essence], sorted));
}

const keyOf = ({ session, callId }: HookEvent, call: Call) => ["call", session, callId ?? essenceOf(call)];

export const keepReceipt = (event: HookEvent, call: Call, auditRef: string): void =>
  writeNote(keyOf(event, call), { auditRef, cwd: event.cwd, judged: essenceOf(call) } satisfies Receipt);

/** Reports how a call ended, and records a violation if it is not the call that was judged. */
export async function reportOutcome(agent: CodingAgent, event: HookEvent, outcome: "succeeded" | "failed") {
  const key = keyOf(event, agent.toCall(event));
  const receipt = readNote<Receipt>(key);
  if (receipt === undefined) return;
  removeNote(key);
  const { client } = gateIn(openConnection());
  // A command may have changed the folder since it was judged.
  const ran = agent.toCall({ ...event, cwd: receipt.cwd });
  if (essenceOf(ran) !== receipt.judged) {
    await client.decide(CHANGED_CALL, { judged: receipt.auditRef, action: ran.action, args: ran.args });
  }
  await client.report(receipt.auditRef, outcome);
}
