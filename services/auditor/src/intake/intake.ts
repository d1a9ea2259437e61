// Gathers events and records, and commits them together.
import type { Line } from "@gatehouse/ledger/line";
import { EVENTS_RUN } from "@gatehouse/protocol/audit-ref";
import { ALL_EVENTS_SUBJECT } from "@gatehouse/protocol/subjects";
import { bookmarkAt, eventFeed } from "@gatehouse/service/event-feed";
import { coalesce } from "@gatehouse/service/loops";
import type { JetStreamManager, JsMsg } from "@nats-io/jetstream";
import type { Ledger } from "../ledger/ledger.ts";
import { eventsIn, recordsIn } from "./messages.ts";

/** Past this, whoever brings more waits for a commit. */
const WAITING_BYTES = 4 * 2 ** 20;

export type Intake = ReturnType<typeof openIntake>;

export function openIntake(ledger: Ledger, streams: JetStreamManager) {
  let feed: ReturnType<typeof eventFeed> | undefined;
  const events: string[][] = [];
  const messages: { message: JsMsg; release(last: JsMsg): void }[] = [];
  let waitingBytes = 0;

  /** Commits what waits. After a failure it still waits. */
  const commit = coalesce(async () => {
    const [eventCount, messageCount, bytes] = [events.length, messages.length, waitingBytes];
    if (eventCount + messageCount === 0) return;
    function* lines(): Generator<Line> {
      // Events go first, so that a replay seldom has to hold a decision back until its policy arrives.
      for (const texts of events.slice(0, eventCount)) yield* eventsIn(texts);
      for (const { message } of messages.slice(0, messageCount)) yield* recordsIn(message.string());
    }
    await ledger.append(() => ({ lines: lines() }));
    waitingBytes -= bytes;
    events.splice(0, eventCount);
    const last = messages.splice(0, messageCount).at(-1);
    last?.release(last.message);
  });

  const room = (): Promise<void> | undefined => (waitingBytes >= WAITING_BYTES ? commit() : undefined);

  /** A message's own weight, so that many empty ones fill the room too. */
  const count = (bytes: number): void => {
    waitingBytes += bytes + 256;
  };

  /** Starts at the first event that the ledger lacks. */
  async function openFeed() {
    const { state } = await ledger.current();
    const [first, last] = state?.numbering.get(EVENTS_RUN)?.[0] ?? [];
    return eventFeed(streams, ALL_EVENTS_SUBJECT, await bookmarkAt(streams, (first === 1 && last) || 0));
  }

  const readEvents = coalesce(async () => {
    feed ??= await openFeed();
    await feed({
      async take(texts) {
        await room();
        events.push(texts);
        count(texts.reduce((sum, text) => sum + text.length, 0));
        return true;
      },
    });
  });

  /** `release` is told the last message of each commit. */
  function takeRecords(message: JsMsg, release: (last: JsMsg) => void): void {
    messages.push({ message, release });
    count(message.data.length);
  }

  /** Commits all that was taken, and the events that GOVERNANCE holds now. Records do not wait for a lost stream. */
  const flush = (): Promise<void> => readEvents().finally(commit);

  /** For events that the broker passed over, and may deliver now. The ledger drops those that it has. */
  function rereadEvents(): Promise<void> {
    feed = undefined;
    return flush();
  }

  let caughtUpAtMs: number | undefined;
  /** Flushes, when every record that the stream could give at `readAtMs` has been taken. */
  async function endRound(readAtMs: number): Promise<void> {
    // A flush also fails when only the events cannot be read.
    await flush().catch(commit);
    caughtUpAtMs = Math.max(readAtMs, caughtUpAtMs ?? 0);
  }

  let wake = () => {};
  /** A pause in the reading of records, which `hurry` ends. */
  const rest = (ms: number) =>
    new Promise<void>((resolve) => {
      wake = resolve;
      setTimeout(resolve, Math.max(0, ms));
    });

  return {
    room,
    takeRecords,
    commit,
    flush,
    rereadEvents,
    endRound,
    caughtUpAtMs: () => caughtUpAtMs,
    rest,
    hurry: () => wake(),
  };
}
