import type { Gate } from "@gatehouse/protocol/api/gates";
import type { GatesRevisionReply, WatchGateReply, WatchGateRequest } from "@gatehouse/protocol/governance-requests";
import type { Governance } from "../governance.ts";
import { nextEvent } from "./next-event.ts";
import { findGates } from "./queries.ts";

export const gateUrl = ({ settings }: Governance, id: string): string =>
  `${settings.GATEHOUSE_PUBLIC_URL}/#/gates/${id}`;

export async function gatesRevision({ outbox, history, state }: Governance): Promise<GatesRevisionReply> {
  await outbox.requireWhole();
  await history.catchUp();
  return { revision: state.gates.revision };
}

export async function watchGate(
  governance: Governance,
  { agent, id, timeout_ms, within }: WatchGateRequest,
): Promise<WatchGateReply> {
  const { history, state } = governance;
  await history.catchUp();
  const open = state.gates.open.get(id);
  const path = state.shared.tasks.open.get(open?.task ?? "")?.path;
  const isOwn = (gate: Gate) =>
    gate.agent === agent &&
    (within === undefined ||
      (path ?? state.shared.tasks.open.get(gate.task ?? "")?.path ?? [gate.task]).includes(within));
  if (open?.state === "pending" && isOwn(open)) {
    await nextEvent(history, () => state.gates.open.get(id)?.state !== "pending", timeout_ms);
  }
  const [gate] = await findGates(governance, [id]);
  if (gate === undefined || !isOwn(gate)) return { state: null };
  if (gate.state !== "pending") await governance.gatesInForce();
  return { state: gate.state };
}
