import { digest } from "@gatehouse/protocol/digest";
import { parseEvent } from "@gatehouse/protocol/event-format";
import { ALL_EVENTS_SUBJECT } from "@gatehouse/protocol/subjects";
import { bookmarkAt, eventFeed } from "@gatehouse/service/event-feed";
import type { JetStreamManager } from "@nats-io/jetstream";
import { insertEvents, lockEvents, type Sql } from "../history/event-table.ts";
import type { StoredEvent, Tip } from "../history/stamp.ts";

/**
 * Appends the events that the stream holds beyond the database, as after a restore, and gives their number. Each must
 * continue the database's own chain of hashes.
 */
export function recoverFromStream(sql: Sql, streams: JetStreamManager): Promise<number> {
  return sql.begin(async (transaction) => {
    await lockEvents(transaction);
    const [last] = await transaction<
      Tip[]
    >`select position, digest from governance.events order by position desc limit 1`;
    let tip = last ?? { position: 0, digest: "" };
    let versionIsWhole = true;

    // The database's last event is read too, so that a stream with another history is noticed.
    const read = eventFeed(streams, ALL_EVENTS_SUBJECT, await bookmarkAt(streams, tip.position - 1));
    await read({
      async take(texts) {
        const missing: StoredEvent[] = [];
        for (const text of texts) {
          const event = parseEvent(text);
          if (event.position < tip.position || (event.position === tip.position && digest(text) === tip.digest))
            continue;
          if (event.prev !== tip.digest) {
            throw new Error(
              `event ${event.position} of the stream does not follow from this database: restore another backup`,
            );
          }
          tip = { position: event.position, digest: digest(text) };
          missing.push({ event, text, digest: tip.digest });
          if (event.policy !== undefined) versionIsWhole = event.policy.part === event.policy.parts;
        }
        await insertEvents(transaction, missing);
        return true;
      },
    });
    if (!versionIsWhole) throw new Error("the stream ends inside a policy version: restore a later backup");
    return tip.position - (last?.position ?? 0);
  });
}
