import { setTimeout as sleep } from "node:timers/promises";
import { WatchGateReply, type WatchGateRequest } from "@gatehouse/protocol/governance-requests";
import { MAX_WAITS_PER_AGENT } from "@gatehouse/protocol/limits";
import { WATCH_GATE_SUBJECT } from "@gatehouse/protocol/subjects";
import type { NatsConnection } from "@nats-io/transport-node";
import { ask } from "./ask.ts";

/** A watch is asked again this often, since a restart of governance forgets it. */
const WATCH_SLICE_MS = 5000;
const WATCH_RETRY_MS = 250;

/** The agents' waits for human gates. One that is cut short gives the last state that it saw. */
export function createWaits(nats: NatsConnection) {
  /** By agent, oldest first: how to cut each wait short. */
  const byAgent = new Map<string, Set<() => void>>();
  let stopping = false;

  const askState = (request: WatchGateRequest, timeout_ms: number) =>
    ask(nats, WATCH_GATE_SUBJECT, JSON.stringify({ ...request, timeout_ms }), WatchGateReply, timeout_ms);

  /** `onWaiting` is called if the first answer does not settle it. Undefined when governance gave no answer. */
  async function watch(request: WatchGateRequest, onWaiting: () => void): Promise<WatchGateReply | undefined> {
    const endsAt = performance.now() + request.timeout_ms;
    let known = await askState(request, 0);
    let cut = stopping;
    const isOver = () => cut || (known !== undefined && known.state !== "pending") || performance.now() + 1 >= endsAt;
    if (isOver()) return known;

    let cutShort = () => {};
    const wasCut = new Promise<WatchGateReply | undefined>((resolve) => {
      cutShort = () => {
        cut = true;
        resolve(known);
      };
    });
    const waits = byAgent.get(request.agent) ?? new Set();
    byAgent.set(request.agent, waits.add(cutShort));
    const [oldest] = waits;
    if (waits.size > MAX_WAITS_PER_AGENT && oldest !== undefined && waits.delete(oldest)) oldest();
    onWaiting();

    while (!isOver()) {
      if (known === undefined) await sleep(WATCH_RETRY_MS);
      const sliceMs = Math.max(0, Math.round(Math.min(WATCH_SLICE_MS, endsAt - performance.now())));
      // An instance of governance that stops gives up its watches, and another can answer at once.
      known = (await Promise.race([askState(request, sliceMs), wasCut])) ?? (await askState(request, 0));
    }
    waits.delete(cutShort);
    if (waits.size === 0 && byAgent.get(request.agent) === waits) byAgent.delete(request.agent);
    return known;
  }

  return {
    watch,
    /** How many agents are waiting. */
    size: () => byAgent.size,
    /** Ends the waits early; their agents wait again at another replica. */
    releaseAll(): void {
      stopping = true;
      for (const waits of byAgent.values()) for (const cutShort of waits) cutShort();
    },
  };
}
