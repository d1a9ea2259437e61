import type { Bookmark } from "@gatehouse/protocol/events";
import { GOVERNANCE_STREAM } from "@gatehouse/protocol/subjects";
import { AckPolicy, DeliverPolicy, type JetStreamManager, type MsgRequest, type StoredMsg } from "@nats-io/jetstream";
import { nanos } from "@nats-io/transport-node";

/** Past this many messages, a consumer is quicker than asking for each. */
const SINGLE_READS = 16;
/** By count, because the client takes the end of a fetch by bytes for an error. A message has at most 1 MiB. */
const FETCH_MESSAGES = 48;
/** After a fetch of small messages. Should large ones follow and the broker drop the reader, it starts with few again. */
const MANY_MESSAGES = 512;
const SMALL_BYTES = 1024;

export type EventReader = {
  /** The texts of one message's events. Returning false stops the read, and the next one repeats this message. */
  take(texts: string[]): boolean | Promise<boolean>;
  /** The stream is not the one that was read before, so its events will come from the first. */
  restarted?(): void;
};

function lastPositionIn(message: StoredMsg | null): number {
  try {
    return JSON.parse(message?.string().split("\n").at(-1) ?? "").position ?? Infinity;
  } catch {
    return Infinity;
  }
}

/**
 * A bookmark with no event after `position` at or before it, found by bisection, so that a reader who holds the events up
 * to there need not walk the stream. A message that cannot be read counts as later, which only makes it read more.
 */
export async function bookmarkAt(streams: JetStreamManager, position: number): Promise<Bookmark> {
  const { created, state } = await streams.streams.info(GOVERNANCE_STREAM);
  let [low, high] = [0, state.last_seq];
  while (low < high) {
    const seq = Math.ceil((low + high) / 2);
    if (lastPositionIn(await streams.streams.getMessage(GOVERNANCE_STREAM, { seq })) <= position) low = seq;
    else high = seq - 1;
  }
  return { created, sequence: low };
}

/**
 * Gives a function that reads what GOVERNANCE holds on `subject` beyond the last read. A sequence is only a bookmark
 * here: events may repeat, and the reader goes by their positions. No consumer stands between reads, because one
 * falls silent when its stream is deleted and made again.
 */
export function eventFeed(
  streams: JetStreamManager,
  subject: string,
  after?: Bookmark,
): (reader: EventReader) => Promise<void> {
  let created = after?.created;
  let next = (after?.sequence ?? 0) + 1;

  async function readInBulk({ take }: EventReader): Promise<void> {
    const info = await streams.consumers.add(GOVERNANCE_STREAM, {
      name: crypto.randomUUID(),
      filter_subject: subject,
      deliver_policy: DeliverPolicy.StartSequence,
      opt_start_seq: next,
      ack_policy: AckPolicy.None,
      mem_storage: true,
      num_replicas: 1,
      inactive_threshold: nanos(10_000),
    });
    if (info.num_pending === 0) return;
    const consumer = streams.jetstream().consumers.getConsumerFromInfo(info);
    let delivered = 0;
    for (let max_messages = FETCH_MESSAGES; ; ) {
      const before = delivered;
      let bytes = 0;
      for await (const message of await consumer.fetch({ max_messages, expires: 2000 })) {
        bytes += message.data.length;
        if (message.info.deliverySequence !== ++delivered) throw new Error("a message of events was lost on the way");
        const taken = take(message.string().split("\n"));
        if (!(taken === true || (await taken))) return;
        next = message.seq + 1;
        if (message.info.pending === 0) return;
      }
      if (delivered === before) throw new Error("the stream stopped sending events");
      max_messages = bytes < SMALL_BYTES * (delivered - before) ? MANY_MESSAGES : FETCH_MESSAGES;
    }
  }

  return async (reader) => {
    const info = await streams.streams.info(GOVERNANCE_STREAM);
    if (info.created !== created || info.state.last_seq < next - 1) {
      if (created !== undefined) reader.restarted?.();
      created = info.created;
      next = 1;
    }
    for (let reads = 0; next <= info.state.last_seq; reads++) {
      if (reads === SINGLE_READS) return readInBulk(reader);
      // The server takes `next_by_subj` here, though the client types it only for direct gets.
      const query = { seq: next, next_by_subj: subject } as MsgRequest;
      const message = await streams.streams.getMessage(GOVERNANCE_STREAM, query);
      // "None" may come from a server that is behind the one which gave the last sequence, so it moves no bookmark.
      if (message === null || !(await reader.take(message.string().split("\n")))) return;
      next = message.seq + 1;
    }
  };
}
