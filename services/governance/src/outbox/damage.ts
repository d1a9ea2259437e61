// A broker whose disk has failed can acknowledge a message that it cannot read, or lose it at its next start. Postgres
// holds all that GOVERNANCE and HEAD do, so a stream that stays damaged is deleted and published again.
import type { GOVERNANCE_STREAM, HEAD_STREAM } from "@gatehouse/protocol/subjects";
import type { JetStreamManager } from "@nats-io/jetstream";

/** On a cluster, a server that is behind makes a sound stream look damaged for a moment. */
const DAMAGED_FOR_MS = 3000;

export class StreamDamaged extends Error {
  readonly stream: typeof GOVERNANCE_STREAM | typeof HEAD_STREAM;

  constructor(stream: StreamDamaged["stream"], how: string) {
    super(`${stream} ${how}`);
    this.stream = stream;
  }
}

/** Gives a function to call after each attempt to publish, with its error if it failed. */
export function damageRepair(streams: JetStreamManager): (error?: unknown) => Promise<void> {
  let damaged: { stream: string; sinceMs: number } | undefined;
  return async (error) => {
    const stream = error instanceof StreamDamaged ? error.stream : undefined;
    if (stream !== damaged?.stream) damaged = stream && { stream, sinceMs: performance.now() };
    if (damaged === undefined || performance.now() - damaged.sinceMs < DAMAGED_FOR_MS) return;
    const { stream: name } = damaged;
    damaged = undefined;
    await streams.streams.delete(name);
  };
}
