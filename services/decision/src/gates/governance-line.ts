import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import {
  type GatedCall,
  GatesRevisionReply,
  PassGatesReply,
  WatchGateReply,
  type WatchGateRequest,
} from "@gatehouse/protocol/governance-requests";
import {
  GATES_REVISION_SUBJECT,
  PASS_GATES_SUBJECT,
  VIOLATION_SUBJECT,
  WATCH_GATE_SUBJECT,
} from "@gatehouse/protocol/subjects";
import type { Violation } from "@gatehouse/protocol/violations";
import type { NatsConnection } from "@nats-io/transport-node";
import type * as z from "zod";
import { waitingGates } from "./waiting-gates.ts";

const TIMEOUT_MS = 3000;
/** Each batch costs governance a query, so calls that come thick and fast are sent only this often. */
const BUSY_GAP_MS = 10;
const BATCH_CHARACTERS = 256 * 1024;
/** A watch is asked again this often, since a restart of governance forgets it. */
const WATCH_SLICE_MS = 5000;
const WATCH_RETRY_MS = 250;
const ALERT_GAP_MS = 10_000;

/** Undefined when governance gave no answer. */
type Passed = (answer: PassGatesReply[number] | undefined) => void;

export type GovernanceLine = ReturnType<typeof governanceLine>;

/** What a replica asks of governance. */
export function governanceLine(nats: NatsConnection) {
  const queue: { call: GatedCall; text: string; passed: Passed }[] = [];
  const waiting = waitingGates(async () => (await ask(GATES_REVISION_SUBJECT, "{}", GatesRevisionReply))?.revision);
  const watches = new Set<() => void>();
  const alertedAt = new Map<string, number>();
  let sending = false;
  let stopping = false;

  async function ask<Reply>(
    subject: string,
    body: string,
    reply: z.ZodType<Reply>,
    waitMs = 0,
  ): Promise<Reply | undefined> {
    try {
      return reply.parse((await nats.request(subject, body, { timeout: TIMEOUT_MS + waitMs })).json());
    } catch {
      return undefined;
    }
  }

  /** A batch is never sent again: it may have spent an approval. */
  async function sendQueued(): Promise<void> {
    sending = true;
    await nextTurn();
    while (queue.length > 0) {
      let characters = 0;
      const tooMany = queue.findIndex(({ text }) => {
        characters += text.length;
        return characters > BATCH_CHARACTERS;
      });
      const batch = queue.splice(0, tooMany === -1 ? queue.length : Math.max(1, tooMany));
      const sentAt = performance.now();
      const answers = await ask(PASS_GATES_SUBJECT, `[${batch.map(({ text }) => text).join(",")}]`, PassGatesReply);
      const told = answers === undefined ? batch.concat(queue.splice(0)) : batch;
      for (const [index, { call, passed }] of told.entries()) passed(waiting.note(call, answers?.[index], sentAt));
      const restMs = sentAt + BUSY_GAP_MS - performance.now();
      if (restMs > 0 && tooMany === -1 && batch.length + queue.length > 1) await sleep(restMs);
    }
    sending = false;
  }

  async function watch(request: WatchGateRequest): Promise<WatchGateReply | undefined> {
    const endsAt = performance.now() + request.timeout_ms;
    let known: WatchGateReply | undefined;
    let release = () => {};
    const released = new Promise<WatchGateReply | undefined>((resolve) => {
      release = () => resolve(known);
    });
    watches.add(release);
    const askState = (timeout_ms: number) =>
      ask(WATCH_GATE_SUBJECT, JSON.stringify({ ...request, timeout_ms }), WatchGateReply, timeout_ms);
    // The first question does not wait, so that a replica that must stop has a state to answer with.
    for (let timeout_ms = 0; ; timeout_ms = Math.round(Math.min(WATCH_SLICE_MS, endsAt - performance.now()))) {
      // An instance of governance that stops gives up its watches, and another can answer at once.
      const waited = timeout_ms > 0 ? await Promise.race([askState(timeout_ms), released]) : undefined;
      known = waited ?? (await askState(0));
      if (known === undefined) await sleep(WATCH_RETRY_MS);
      if ((known !== undefined && known.state !== "pending") || stopping || performance.now() + 1 >= endsAt) break;
    }
    watches.delete(release);
    return known;
  }

  return {
    pass(call: GatedCall, passed: Passed): void {
      const known = waiting.find(call, performance.now());
      if (known !== undefined) return passed(known);
      queue.push({ call, text: JSON.stringify(call), passed });
      if (!sending) void sendQueued();
    },

    watch,

    /** Ends the waits early; their agents wait again at another replica. */
    releaseWatches(): void {
      stopping = true;
      for (const release of watches) release();
    },

    /** Lets people know of an attempt. The ledger has each one, so a flood of them is told only now and then. */
    alert(violation: Violation): void {
      const kind = `${violation.attempt} ${violation.key}`;
      if (performance.now() - (alertedAt.get(kind) ?? -Infinity) < ALERT_GAP_MS) return;
      alertedAt.set(kind, performance.now());
      nats.publish(VIOLATION_SUBJECT, JSON.stringify(violation));
    },
  };
}
