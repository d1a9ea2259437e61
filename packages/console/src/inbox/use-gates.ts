import type { Gate, GateView } from "@gatehouse/protocol/api/gates";
import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../api/request.ts";
import { inbox } from "./live.ts";

export type Like = { agent: string; action: string };

/** The next page of pending gates, oldest first, that has any beyond `known`. Large arguments make pages short. */
export async function loadPending({ agent, action }: Like, known: readonly Gate[] = []): Promise<GateView[]> {
  const ids = new Set(known.map((gate) => gate.id));
  for (let before: string | undefined; ; ) {
    const page = await api<GateView[]>("gates", { query: { agent, action, before } });
    const fresh = page.filter((gate) => !ids.has(gate.id));
    if (page.length === 0 || fresh.length > 0) return fresh.reverse();
    before = page.at(-1)?.id;
  }
}

/**
 * The states of the gates on screen, kept current. Live updates change only these states and the count of `unseen`
 * gates: which calls are on screen, and where, changes only when the person asks.
 */
export function useStates({ agent, action }: Like, onScreen: readonly GateView[]) {
  const { groups } = inbox.useValue();
  const [states, setStates] = useState<ReadonlyMap<string, Gate>>(new Map());
  const asked = useRef(0);

  async function refresh(): Promise<void> {
    const round = ++asked.current;
    const gates = await api<Gate[]>("gates/states", { body: { agent, action, ids: onScreen.map((gate) => gate.id) } });
    if (round === asked.current) setStates(new Map(gates.map((gate) => [gate.id, gate])));
  }
  // The inbox shows a lost connection, and its next reply brings another try.
  useEffect(() => void refresh().catch(() => {}), [groups, onScreen]);

  const ids = new Set(onScreen.map((gate) => gate.id));
  return {
    gates: onScreen.map((gate): GateView => ({ ...gate, ...states.get(gate.id) })),
    unseen: [...states.values()].filter((gate) => gate.state === "pending" && !ids.has(gate.id)).length,
    refresh,
  };
}
