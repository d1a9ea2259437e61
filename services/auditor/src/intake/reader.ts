// Reads DECISIONS from its first message, and purges what is committed: each acknowledgement would be a synced write.
// A purge goes by sequence, and the consumer may sit on a server whose copy is damaged, or on a stream that has since
// been made again. So the stream's leader must confirm every hole, and the last message before each purge.
import { randomUUID } from "node:crypto";
import { DECISIONS_STREAM, RECORDS_SUBJECT } from "@gatehouse/protocol/subjects";
import { coalesce } from "@gatehouse/service/loops";
import { AckPolicy, type JetStreamManager, type JsMsg, type MsgRequest } from "@nats-io/jetstream";
import { nanos } from "@nats-io/transport-node";
import type { Holes } from "./holes.ts";

/** How long the leader's confirmation lets an auditor purge. */
const CONFIRMED_MS = 250;

export async function openReader(streams: JetStreamManager, holes: Holes) {
  const { state } = await streams.streams.info(DECISIONS_STREAM);
  const info = await streams.consumers.add(DECISIONS_STREAM, {
    name: `auditor-${randomUUID()}`,
    ack_policy: AckPolicy.None,
    mem_storage: true,
    num_replicas: 1,
    inactive_threshold: nanos(10_000),
  });
  const consumer = streams.jetstream().consumers.getConsumerFromInfo(info);
  const lost = () => new Error("a message of records was lost on the way");
  const leadersFrom = (seq: number) =>
    streams.streams.getMessage(DECISIONS_STREAM, { seq, next_by_subj: RECORDS_SUBJECT } as MsgRequest);
  let [delivered, next] = [0, Math.max(1, state.first_seq)];
  let committed: JsMsg | undefined;
  let purged: JsMsg | undefined;

  /** Gives `take` up to `count` messages that come within a second, and tells how many more the stream held. */
  async function fetch(count: number, take: (message: JsMsg) => void, signal: AbortSignal): Promise<number> {
    const before = delivered;
    let pending = 0;
    const messages = await consumer.fetch({ max_messages: count, expires: 1000 });
    const stop = () => messages.stop();
    signal.addEventListener("abort", stop);
    try {
      for await (const message of messages) {
        if (message.info.deliverySequence !== ++delivered) throw lost();
        if (message.seq !== next) {
          if ((await leadersFrom(next))?.seq !== message.seq) throw lost();
          holes.skipped(next);
        }
        next = message.seq + 1;
        pending = message.info.pending;
        take(message);
      }
    } finally {
      signal.removeEventListener("abort", stop);
    }
    // Silence may also mean that the last message was lost, or that the stream is gone.
    const idle = delivered === before && !signal.aborted;
    if (idle && (await consumer.info()).delivered.consumer_seq !== delivered) throw lost();
    return pending;
  }

  const purge = coalesce(async () => {
    const last = committed;
    if (last === undefined || last === purged || !(await holes.mayPurge(last.seq))) return;
    const askedMs = performance.now();
    const held = await leadersFrom(last.seq);
    if (held?.seq !== last.seq || Buffer.compare(held.data, last.data) !== 0) {
      throw new Error(`the stream's leader does not hold what was read as message ${last.seq}`);
    }
    if (performance.now() - askedMs > CONFIRMED_MS) return;
    await streams.streams.purge(DECISIONS_STREAM, { seq: last.seq + 1 });
    purged = last;
  });

  function release(last: JsMsg): void {
    committed = last;
    // The reading loop purges too, and meets any failure that lasts.
    purge().catch(() => {});
  }
  return { fetch, purge, release };
}
