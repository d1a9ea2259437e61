import { randomBytes } from "node:crypto";
import type {
  GatedCall,
  GatesRevisionReply,
  PassGatesReply,
  WatchGateReply,
  WatchGateRequest,
} from "@gatehouse/protocol/governance-requests";
import { SYSTEM_ACTOR } from "@gatehouse/protocol/people";
import type { Governance } from "../governance.ts";
import { readRejections } from "../history/payload-tables.ts";
import { resealRepeatedCalls, sealingKey } from "./exact-arguments.ts";
import { nextEvent } from "./next-event.ts";
import { passGates } from "./pass.ts";
import { findGates } from "./queries.ts";
import { seal } from "./seal.ts";

const newId = () => `HG-${randomBytes(8).toString("hex").toUpperCase()}`;

export const gateUrl = ({ settings }: Governance, id: string): string =>
  `${settings.GATEHOUSE_PUBLIC_URL}/#/gates/${id}`;

export async function passCalls(governance: Governance, calls: readonly GatedCall[]): Promise<PassGatesReply> {
  const { events, answers } = await governance.commit({ actor: SYSTEM_ACTOR }, (state, nowMs) =>
    passGates(state, { calls, newId, seal: (gate, exact) => seal(sealingKey(governance), gate, exact) }, nowMs),
  );
  // The stream must hold the spending before the ALLOW leaves, or a restored backup could revive the approval.
  if (events.some((event) => event.type === "GateUsed")) await governance.outbox.publish();
  const opened = new Set(events.flatMap(({ type, data }) => (type === "GateOpened" ? data.call : [])));
  const repeated = calls.filter(({ call }) => !opened.has(call));
  const rejected = answers.flatMap((answer) => (answer.state === "rejected" ? answer.id : []));
  // Neither step may fail the batch, which may have spent an approval. The next repeat of the call tries again.
  const warn = (err: unknown) => governance.log.warn({ err }, "the payloads of gates could not be reached");
  const [rejections] = await Promise.all([
    readRejections(governance.history.sql, rejected).catch(warn),
    resealRepeatedCalls(governance, repeated).catch(warn),
  ]);
  return answers.map((answer) => {
    if (answer.state === "pending") return { ...answer, url: gateUrl(governance, answer.id) };
    return answer.state === "rejected" ? { ...answer, reason: answer.reason ?? rejections?.get(answer.id) } : answer;
  });
}

export async function gatesRevision({ outbox, history, state }: Governance): Promise<GatesRevisionReply> {
  await outbox.requireWhole();
  await history.catchUp();
  return { revision: state.gates.revision };
}

export async function watchGate(
  governance: Governance,
  { agent, id, timeout_ms }: WatchGateRequest,
): Promise<WatchGateReply> {
  const { history, state } = governance;
  await history.catchUp();
  const open = state.gates.open.get(id);
  if (open?.state === "pending" && open.agent === agent) {
    await nextEvent(history, () => state.gates.open.get(id)?.state !== "pending", timeout_ms);
  }
  const [gate] = await findGates(governance, [id]);
  if (gate?.agent !== agent) return { state: null };
  if (gate.state !== "pending") await governance.gatesInForce();
  return { state: gate.state };
}
