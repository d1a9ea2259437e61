import { randomBytes } from "node:crypto";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { recordRef } from "@gatehouse/protocol/audit-ref";
import { RECORDS_SUBJECT } from "@gatehouse/protocol/subjects";
import type { Log } from "@gatehouse/service/log";
import { store } from "@gatehouse/service/streams";
import type { JetStreamManager } from "@nats-io/jetstream";
import type { NatsConnection } from "@nats-io/transport-node";
import { keepUnconfirmed } from "./unconfirmed.ts";

/** At most three bytes a character, so a batch fits a broker's default `max_payload`. A larger record goes alone. */
const BATCH_CHARACTERS = 256 * 1024;
/** How long callers wait through failed writes. */
const MAX_WAIT_FOR_STORE_MS = 1500;
const RETRY_MS = 50;
/** An entry and its payload. */
const LINES_PER_RECORD = 2;

type Stored = (stored: boolean) => void;
type Batch = { lines: string[]; characters: number; callers: Stored[] };

export type Recorder = ReturnType<typeof createRecorder>;

/** No verdict without a record: gathers records while a write is in flight, and tells each caller only when the stream has its record. */
export function createRecorder(nats: NatsConnection, streams: JetStreamManager, log: Log) {
  // The time comes first, so that runs sort by their start.
  const run = Date.now().toString(36) + randomBytes(5).toString("hex");
  const batches: Batch[] = [];
  const unconfirmed = keepUnconfirmed({ run, nats, streams, log });
  let numbered = 0;
  let acknowledged = 0;
  let draining: Promise<void> | undefined;
  let stalled = false;

  function tell(batch: Batch, stored: boolean): void {
    for (const caller of batch.callers.splice(0)) caller(stored);
  }

  /** The same bytes go again until they are stored. The auditor drops what was stored twice. */
  async function write(batch: Batch): Promise<void> {
    const body = Buffer.from(batch.lines.join("\n"));
    const startedAt = performance.now();
    for (;;) {
      try {
        const room = unconfirmed.room();
        if (room !== undefined) await room;
        const sequence = await store(streams, RECORDS_SUBJECT, body);
        const first = acknowledged + 1;
        acknowledged += batch.lines.length / LINES_PER_RECORD;
        unconfirmed.keep({ first, last: acknowledged, body, sequence });
        if (stalled) log.info("records are stored again");
        stalled = false;
        return tell(batch, true);
      } catch (err) {
        if (performance.now() - startedAt > MAX_WAIT_FOR_STORE_MS) {
          if (!stalled) log.error({ err }, "records cannot be stored, so no verdict is given");
          stalled = true;
          for (const each of [batch, ...batches]) tell(each, false);
        }
        await sleep(RETRY_MS);
      }
    }
  }

  async function drain(): Promise<void> {
    // Requests that are already in the socket join the first batch.
    await nextTurn();
    for (let batch = batches.shift(); batch !== undefined; batch = batches.shift()) await write(batch);
    draining = undefined;
  }

  return {
    unconfirmed,
    /** While this holds, nothing new should be judged: its answer could not leave. */
    isStalled: () => stalled,
    drained: async () => draining,

    /** Takes the next number. `add` must follow in the same turn, so that the numbers are dense and in order. */
    nextRef: (agent: string | null): string => recordRef(run, ++numbered, agent),

    add(entry: string, payload: string, stored: Stored): void {
      const characters = entry.length + payload.length + 2;
      let batch = batches.at(-1);
      if (batch === undefined || batch.characters + characters > BATCH_CHARACTERS) {
        batch = { lines: [], characters: 0, callers: [] };
        batches.push(batch);
      }
      batch.lines.push(entry, payload);
      batch.characters += characters;
      batch.callers.push(stored);
      draining ??= drain();
    },
  };
}
