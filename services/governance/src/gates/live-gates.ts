import type { Gate } from "@gatehouse/protocol/api/gates";
import type { GateEvent } from "@gatehouse/protocol/events/gates";
import { DEFAULT_GATE_TTL_MS } from "@gatehouse/protocol/limits";
import { evolveGate, gateKey, isOpen, timeIsUp } from "./gate.ts";

/** The gates that can still affect a verdict. The others are read from their events. */
export type Gates = {
  /** Pending and approved gates by id, oldest first. */
  readonly open: Map<string, Gate>;
  readonly openCount: Map<string, number>;
  /** The open gates by `gateKey`. */
  readonly byCall: Map<string, Gate>;
  /** By call, whatever its task: the rejected gate whose time is up last. */
  readonly rejected: Map<string, Gate>;
  /** By call: the approval that it last spent, oldest first. */
  readonly spent: Map<string, { id: string; at: string }>;
  /** The position of the last event that changed an open gate. */
  revision: number;
};

export const noGates = (): Gates => ({
  open: new Map(),
  openCount: new Map(),
  byCall: new Map(),
  rejected: new Map(),
  spent: new Map(),
  revision: 0,
});

export function evolveGates({ open, openCount, byCall, rejected, spent }: Gates, event: GateEvent, at: string): void {
  const gate = evolveGate(open.get(event.data.gate), event, at);
  const change = Number(isOpen(gate)) - Number(open.has(gate.id));
  openCount.set(gate.agent, (openCount.get(gate.agent) ?? 0) + change);

  if (isOpen(gate)) open.set(gate.id, gate);
  else open.delete(gate.id);
  if (isOpen(gate)) byCall.set(gateKey(gate), gate);
  else byCall.delete(gateKey(gate));
  if (gate.state === "rejected" && gate.expires_at > (rejected.get(gate.call)?.expires_at ?? ""))
    rejected.set(gate.call, gate);
  if (gate.state === "used") {
    spent.delete(gate.call);
    spent.set(gate.call, { id: gate.id, at });
  }
}

/** Frees rejections whose time is up, and approvals spent over a day ago by a call that has not come back. */
export function forgetOldGates({ byCall, rejected, spent }: Gates, nowMs: number): void {
  for (const [call, gate] of rejected) if (timeIsUp(gate, nowMs)) rejected.delete(call);
  for (const [call, { at }] of spent) {
    if (nowMs - Date.parse(at) < DEFAULT_GATE_TTL_MS) break;
    if (!byCall.has(call)) spent.delete(call);
  }
}
