import { digest } from "@gatehouse/protocol/digest";
import { parseEvent } from "@gatehouse/protocol/event-format";
import type { Bookmark, Head } from "@gatehouse/protocol/events";
import {
  GOVERNANCE_STREAM,
  HEAD_STREAM,
  HEAD_SUBJECT,
  OTHER_EVENTS_SUBJECT,
  POLICY_EVENTS_SUBJECT,
} from "@gatehouse/protocol/subjects";
import { messageOf, Refusal } from "@gatehouse/service/failure";
import { coalesce } from "@gatehouse/service/loops";
import { within } from "@gatehouse/service/stopping";
import { readHead, readsBack, store } from "@gatehouse/service/streams";
import { JetStreamApiCodes, JetStreamApiError, type JetStreamManager, type StreamInfo } from "@nats-io/jetstream";
import { type Db, digestAt, PAGE_EVENTS } from "../history/event-table.ts";
import { type History, HistoryLost } from "../history/history.ts";
import type { Tip } from "../history/stamp.ts";
import { damageRepair, StreamDamaged } from "./damage.ts";
import type { EnsureStream } from "./streams.ts";

/** A message holds events up to this many characters, or one larger event. */
const MESSAGE_CHARACTERS = 128 * 1024;
/** Each race that is lost means that another instance has published. */
const RACES = 25;
const LOST_RACE: readonly number[] = [
  JetStreamApiCodes.StreamWrongLastSequence,
  JetStreamApiCodes.StreamWrongLastSequenceUnknown,
];
const isLostRace = (error: unknown) => error instanceof JetStreamApiError && LOST_RACE.includes(error.code);
/** No database is restored this quickly. */
const TRUSTED_MS = 1000;
const RECHECK_MS = 500;
/** How far back from an unreadable end the last readable event is sought. */
const MAX_UNREADABLE_MESSAGES = 256;

/** What the stream holds. */
type Published = { created: string; sequence: number; position: number };

const isSameHead = (a: Head | undefined, b: Head): boolean => a?.digest === b.digest && a.task_ended === b.task_ended;

export type Outbox = ReturnType<typeof createOutbox>;

export function createOutbox(db: Db, history: History, streams: JetStreamManager, ensureStream: EnsureStream) {
  let published: Published | undefined;
  let lost: HistoryLost | undefined;
  let checkedAt = -Infinity;
  const repair = damageRepair(streams);

  async function requireHeld(end: Tip): Promise<void> {
    if ((await digestAt(db, end.position)) !== end.digest) throw new HistoryLost(end.position);
  }

  /** Reads where the stream ends, and requires that the history holds that end. */
  async function inspect({ created, state }: StreamInfo): Promise<Published> {
    const last = await lastReadable(streams, state.last_seq);
    const text = last?.string().split("\n").at(-1);
    const position = text === undefined ? 0 : parseEvent(text).position;
    if (text !== undefined) await requireHeld({ position, digest: digest(text) });
    await history.catchUp();
    // Only now that the history is known to hold what the stream does may the stream be replaced.
    if ((last?.seq ?? 0) !== state.last_seq || state.messages !== state.last_seq) {
      throw new StreamDamaged(GOVERNANCE_STREAM, "cannot give back all the events that it acknowledged");
    }
    // Readers would skip whatever is published under the sequences that they have read already.
    if (published?.created === created && state.last_seq < published.sequence) {
      throw new StreamDamaged(GOVERNANCE_STREAM, "has lost its last events");
    }
    return { created, sequence: state.last_seq, position };
  }

  async function publishNew(): Promise<Bookmark> {
    const [info, stored] = await Promise.all([
      ensureStream(GOVERNANCE_STREAM),
      readHead(streams).catch(() => ensureStream(HEAD_STREAM).then(() => readHead(streams))),
    ]);
    // What replaces a head must be no older than any that was in force before, also when that one is lost.
    if (!isSameHead(stored?.head, history.head())) {
      if (stored !== undefined) await requireHeld(stored.head);
      await history.catchUp();
    }
    if (
      published?.created !== info.created ||
      published.sequence !== info.state.last_seq ||
      info.state.messages !== info.state.last_seq
    ) {
      published = await inspect(info);
    }
    const stream = published;
    const head = history.head();
    const { position } = history.tip();

    // The expected sequences keep two instances, and a message that arrives late, from breaking the order.
    while (stream.position < position) {
      for (const { subject, texts } of await readMessages(db, stream.position, position)) {
        const expect = { lastSequence: stream.sequence };
        const body = Buffer.from(texts.join("\n"));
        const sequence = await store(streams, subject, body, { expect });
        if (!(await readsBack(streams, GOVERNANCE_STREAM, sequence, body))) {
          throw new StreamDamaged(GOVERNANCE_STREAM, "cannot give back the events that it has just acknowledged");
        }
        stream.sequence = sequence;
        stream.position += texts.length;
      }
    }
    if (!isSameHead(stored?.head, head)) {
      const expect = { lastSubjectSequence: stored?.sequence ?? 0 };
      const sequence = await store(streams, HEAD_SUBJECT, JSON.stringify(head), { expect }).catch(async (error) => {
        // A race that is lost to no readable head is lost to an unreadable one.
        if (!isLostRace(error) || (await readHead(streams))?.sequence !== stored?.sequence) throw error;
        throw new StreamDamaged(HEAD_STREAM, "holds a head that it cannot give back");
      });
      // A change is in force only if the read that replicas make finds it, or a later one.
      if (((await readHead(streams))?.sequence ?? 0) < sequence) {
        throw new StreamDamaged(HEAD_STREAM, "cannot give back the head that it has just acknowledged");
      }
    }
    return { created: stream.created, sequence: stream.sequence };
  }

  /** Resolves once the stream holds every event that was folded before the call, and the head. Gives its end. */
  const publish = coalesce(async () => {
    for (let race = 1; ; race++) {
      try {
        const startedAt = performance.now();
        const end = await publishNew();
        checkedAt = startedAt;
        lost = undefined;
        await repair();
        return end;
      } catch (error) {
        if (error instanceof HistoryLost) lost = error;
        if (isLostRace(error) && race < RACES) continue;
        await repair(error);
        throw error;
      }
    }
  });

  /** While NATS is away, a history that was seen to hold the stream's end still does: only it adds to the stream. */
  async function requireWhole(): Promise<void> {
    // An instance that missed the lost events agrees with a restored database, and its next command would fork it.
    if (published !== undefined && performance.now() - checkedAt > TRUSTED_MS) await within(RECHECK_MS, publish());
    if (published === undefined || lost !== undefined) {
      await publish().catch((error) => {
        throw (
          lost ?? new Refusal("unavailable", `Governance cannot check its history against NATS: ${messageOf(error)}`)
        );
      });
    }
  }

  return { publish, requireWhole, backlog: () => Math.max(0, history.tip().position - (published?.position ?? 0)) };
}

/** By sequence, because on a cluster "the last" could come from a server that is behind. */
async function lastReadable(streams: JetStreamManager, lastSequence: number) {
  for (let seq = lastSequence; seq > 0; seq--) {
    if (lastSequence - seq > MAX_UNREADABLE_MESSAGES) throw new Error("the last events in NATS cannot be read");
    const message = await streams.streams.getMessage(GOVERNANCE_STREAM, { seq });
    if (message !== null) return message;
  }
  return undefined;
}

async function readMessages(db: Db, after: number, through: number) {
  const rows = await db
    .selectFrom("governance.events")
    .select(["body", "policy_version"])
    .where("position", ">", after)
    .where("position", "<=", Math.min(through, after + PAGE_EVENTS))
    .orderBy("position")
    .execute();
  if (rows.length === 0) throw new HistoryLost(through);

  const messages: { subject: string; texts: string[]; characters: number }[] = [];
  for (const { body, policy_version } of rows) {
    const subject = policy_version === null ? OTHER_EVENTS_SUBJECT : POLICY_EVENTS_SUBJECT;
    const last = messages.at(-1);
    if (last?.subject === subject && last.characters + body.length <= MESSAGE_CHARACTERS) {
      last.texts.push(body);
      last.characters += body.length;
    } else {
      messages.push({ subject, texts: [body], characters: body.length });
    }
  }
  return messages;
}
