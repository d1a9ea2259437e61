import { Head } from "@gatehouse/protocol/events";
import { HEAD_STREAM, HEAD_SUBJECT } from "@gatehouse/protocol/subjects";
import { type JetStreamManager, type JetStreamPublishOptions, jetstreamManager } from "@nats-io/jetstream";
import type { NatsConnection } from "@nats-io/transport-node";

export const openStreams = (nats: NatsConnection): Promise<JetStreamManager> =>
  jetstreamManager(nats, { checkAPI: false, timeout: 2000 });

/** Resolves, with the message's sequence, when the stream has acknowledged it. */
export async function store(
  streams: JetStreamManager,
  subject: string,
  body: string | Uint8Array,
  options?: Partial<JetStreamPublishOptions>,
): Promise<number> {
  const { seq } = await streams.jetstream().publish(subject, body, options);
  // A clustered server can acknowledge with sequence 0 and store nothing.
  if (!(seq > 0)) throw new Error(`the stream acknowledged a message on ${subject} without storing it`);
  return seq;
}

/** Whether the stream gives back these bytes. A broker whose disk has failed may acknowledge what it cannot read. */
export async function readsBack(
  streams: JetStreamManager,
  stream: string,
  sequence: number,
  body: Buffer,
): Promise<boolean> {
  const message = await streams.streams.getMessage(stream, { seq: sequence });
  return message !== null && body.equals(message.data);
}

export type StoredHead = { readonly head: Head; readonly sequence: number };

/** A head that was once stored. On a cluster it need not be the last. */
export async function readHead(streams: JetStreamManager): Promise<StoredHead | undefined> {
  const message = await streams.streams.getMessage(HEAD_STREAM, { last_by_subj: HEAD_SUBJECT });
  return message === null ? undefined : { head: Head.parse(message.json()), sequence: message.seq };
}
