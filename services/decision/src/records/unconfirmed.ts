// A broker can acknowledge a batch and never deliver it, as nats-server 2.10 does after a failed write. So a replica
// keeps each batch until the ledger has it, and sends again those that the auditor has passed without finding.
import { setTimeout as sleep } from "node:timers/promises";
import { Confirmation, type ConfirmRequest } from "@gatehouse/protocol/confirmations";
import { CONFIRM_SUBJECT, DECISIONS_STREAM, RECORDS_SUBJECT } from "@gatehouse/protocol/subjects";
import type { Log } from "@gatehouse/service/log";
import { coalesce } from "@gatehouse/service/loops";
import { readsBack, store } from "@gatehouse/service/streams";
import type { JetStreamManager } from "@nats-io/jetstream";
import type { NatsConnection } from "@nats-io/transport-node";

/** Past this, as while the auditor is down, the oldest batches are let go once the stream has given them back. */
const KEPT_BYTES = 64 * 2 ** 20;
/** Past this, new batches wait until older ones have been let go. */
const MAX_KEPT_BYTES = 96 * 2 ** 20;
/** A batch weighs more than its bytes: a small buffer keeps a share of Node's pool alive. */
const BATCH_OVERHEAD_BYTES = 4096;
const READ_BACKS_AT_ONCE = 16;
const ASK_TIMEOUT_MS = 1000;
/** A batch that is lost time after time is sent less often, so that its copies do not fill the stream. */
const RESEND_BACKOFF_MS = 1000;
const MAX_RESEND_BACKOFF_MS = 10_000;
const STOP_CONFIRM_MS = 1000;

/** The records from `first` to `last`, which the stream acknowledged under `sequence`. */
type Acknowledged = { readonly first: number; readonly last: number; readonly body: Buffer; sequence: number };
type Kept = Acknowledged & { storedAtMs: number; resends: number };
type Parts = { run: string; nats: NatsConnection; streams: JetStreamManager; log: Log };

const weightOf = ({ body }: Kept): number => body.length + BATCH_OVERHEAD_BYTES;

export function keepUnconfirmed({ run, nats, streams, log }: Parts) {
  /** Oldest first. */
  const kept = new Set<Kept>();
  let keptBytes = 0;
  let last = 0;
  let resent = 0;

  function forget(batch: Kept): void {
    if (kept.delete(batch)) keptBytes -= weightOf(batch);
  }

  async function resend(batch: Kept): Promise<void> {
    batch.sequence = await store(streams, RECORDS_SUBJECT, batch.body);
    batch.storedAtMs = performance.now();
    batch.resends++;
    resent += batch.last - batch.first + 1;
  }

  /** Without the auditor's word, the best evidence is that the stream gives back the very bytes. */
  async function leaveToStream(batch: Kept): Promise<void> {
    const isHeld = () => readsBack(streams, DECISIONS_STREAM, batch.sequence, batch.body);
    if (!(await isHeld())) {
      await resend(batch);
      if (!(await isHeld())) throw new Error("NATS acknowledges records that it cannot read back");
    }
    forget(batch);
  }

  async function shrinkTo(bytes: number): Promise<void> {
    while (keptBytes > bytes) {
      const oldest: Kept[] = [];
      for (const batch of kept) if (oldest.push(batch) === READ_BACKS_AT_ONCE) break;
      await Promise.all(oldest.map(leaveToStream));
    }
  }
  const shrink = coalesce(() => shrinkTo(KEPT_BYTES));

  const confirm = coalesce(async () => {
    if (kept.size === 0) return;
    const askedAtMs = performance.now();
    const request: ConfirmRequest = { run, last };
    const reply = await nats.request(CONFIRM_SUBJECT, JSON.stringify(request), { timeout: ASK_TIMEOUT_MS });
    const { held, behind_ms } = Confirmation.parse(reply.json());
    const passedMs = askedAtMs - (behind_ms ?? Infinity);
    const lost: Kept[] = [];
    for (const batch of kept) {
      const backoffMs = Math.min(batch.resends * RESEND_BACKOFF_MS, MAX_RESEND_BACKOFF_MS);
      if (held.some(([from, to]) => from <= batch.first && batch.last <= to)) forget(batch);
      else if (batch.storedAtMs + backoffMs < passedMs) lost.push(batch);
    }
    if (lost.length > 0)
      log.warn({ run, batches: lost.length }, "NATS lost acknowledged records, which are sent again");
    for (const batch of lost) await resend(batch);
  });

  return {
    confirm,
    bytes: () => keptBytes,
    resent: () => resent,

    keep(batch: Acknowledged): void {
      const entry = { ...batch, storedAtMs: performance.now(), resends: 0 };
      kept.add(entry);
      keptBytes += weightOf(entry);
      last = batch.last;
      // A failure that lasts reaches the writer through `room`.
      if (keptBytes > KEPT_BYTES) shrink().catch(() => {});
    },

    /** Gives a promise only when the next batch must wait. */
    room: (): Promise<void> | undefined => (keptBytes > MAX_KEPT_BYTES ? shrink() : undefined),

    /** Before a stop: waits briefly for the auditor, and checks the rest against the stream. */
    async handOver(): Promise<void> {
      try {
        for (const endsAtMs = performance.now() + STOP_CONFIRM_MS; kept.size > 0; await sleep(20)) {
          await confirm();
          if (performance.now() > endsAtMs) break;
        }
      } catch (err) {
        log.warn({ err, run, last }, "the auditor has not confirmed the last records, so they are left to the stream");
      }
      await shrinkTo(0);
    },

    /** The last word of a replica that stops with records which may be nowhere else. */
    reportLeftovers(): void {
      const [oldest] = kept;
      if (oldest === undefined) return;
      log.error({ run, first: oldest.first, last }, "neither the ledger nor the stream has confirmed these records");
    },
  };
}
