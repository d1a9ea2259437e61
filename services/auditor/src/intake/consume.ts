// One auditor at a time reads DECISIONS, so that records enter the ledger in the stream's order.
import type { JetStreamManager, JsMsg } from "@nats-io/jetstream";
import type { Sql } from "postgres";
import type { Holes } from "./holes.ts";
import type { Intake } from "./intake.ts";
import { openReader } from "./reader.ts";

/** A fetch by bytes ends with a status that the client throws as an error. */
const FETCH_MESSAGES = 64;
/** Messages are left to gather this long: to be woken for each costs the broker and the auditor more than reading it. */
const ROUND_MS = 100;

/** For the connection that holds the lock. Postgres ends it when its auditor is paused or cut off for this long. */
export const LOCK_CONNECTION = { max: 1, max_lifetime: null, connection: { idle_session_timeout: 4000 } };

/** Takes the lock, or shows that its holder is alive. */
export async function holdsLock(lock: Sql): Promise<boolean> {
  const [row] = await lock<{ held: boolean }[]>`select pg_try_advisory_lock(hashtext('ledger.consume')) as held`;
  return row?.held === true;
}

type Parts = { streams: JetStreamManager; intake: Intake; holes: Holes; lock: Sql };

/** Reads until the lock is lost. After any failure the caller starts over, and the ledger drops what comes twice. */
export async function consume({ streams, intake, holes, lock }: Parts, signal: AbortSignal): Promise<void> {
  const { fetch, purge, release } = await openReader(streams, holes);
  const take = (message: JsMsg) => intake.takeRecords(message, release);
  // A round takes one message, and then those that stood behind it.
  let [due, askedAt, startedAt] = [0, 0, 0];
  while (!signal.aborted && (await holdsLock(lock))) {
    await Promise.all([intake.room(), purge()]);
    if (due === 0) {
      askedAt = performance.now();
      due = await fetch(1, take, signal);
      startedAt = performance.now();
    } else {
      const count = Math.min(due, FETCH_MESSAGES);
      due = Math.min(due - count, await fetch(count, take, signal));
    }
    if (due > 0 || signal.aborted) continue;
    // The loop that flushes in quiet times tries again, and logs a failure.
    intake.endRound(askedAt).catch(() => {});
    await intake.rest(startedAt + ROUND_MS - performance.now());
  }
  await intake.commit();
  await purge();
}
