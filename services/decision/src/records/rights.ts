import { DECISIONS_STREAM } from "@gatehouse/protocol/subjects";
import { isForbidden, OUTDATED_CREDENTIALS } from "@gatehouse/service/nats";
import type { JetStreamManager } from "@nats-io/jetstream";

/** A replica that may not read its records back would serve until its memory for them is full, and only then stop. */
export async function requireReadBack(streams: JetStreamManager): Promise<void> {
  await streams.streams.getMessage(DECISIONS_STREAM, { seq: 1 }).catch((error) => {
    if (isForbidden(error)) throw new Error(OUTDATED_CREDENTIALS);
  });
}
