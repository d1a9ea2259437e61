import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { NatsConnection } from "@nats-io/transport-node";
import type * as z from "zod";

const TIMEOUT_MS = 3000;
const BATCH_CHARACTERS = 256 * 1024;

/** Undefined when governance gave no answer. `waitMs` is how long it is meant to take. */
export async function ask<Reply>(
  nats: NatsConnection,
  subject: string,
  body: string,
  reply: z.ZodType<Reply>,
  waitMs = 0,
): Promise<Reply | undefined> {
  try {
    return reply.parse((await nats.request(subject, body, { timeout: TIMEOUT_MS + waitMs })).json());
  } catch {
    return undefined;
  }
}

type Queued<Answer> = { text: string; queuedAt: number; resolve(answer: Answer | undefined): void };

type Manner = {
  readonly maxItems?: number;
  /** After each batch, the queue rests for this many times as long as the batch took. */
  readonly restFactor?: number;
};

/**
 * Gives a function that asks about one item. One batch is in flight at a time, and the items that come meanwhile form
 * the next. A batch is never sent again: it may have spent an approval.
 */
export function askInBatches<Answer>(
  nats: NatsConnection,
  subject: string,
  answer: z.ZodType<Answer>,
  manner: Manner = {},
) {
  const { maxItems = Infinity, restFactor = 0 } = manner;
  const answers = answer.array();
  const queue: Queued<Answer>[] = [];
  let sending = false;

  function takeBatch(): Queued<Answer>[] {
    const overdueAt = performance.now() - TIMEOUT_MS;
    const overdue = queue.findLastIndex(({ queuedAt }) => queuedAt < overdueAt);
    for (const { resolve } of queue.splice(0, overdue + 1)) resolve(undefined);
    let characters = 0;
    const tooMany = queue.findIndex(({ text }, index) => {
      characters += text.length;
      return index === maxItems || characters > BATCH_CHARACTERS;
    });
    return queue.splice(0, tooMany === -1 ? queue.length : Math.max(1, tooMany));
  }

  async function sendQueued(): Promise<void> {
    sending = true;
    // Requests that are already in the socket join the first batch.
    await nextTurn();
    for (let batch = takeBatch(); batch.length > 0; batch = takeBatch()) {
      const sentAt = performance.now();
      const replies = await ask(nats, subject, `[${batch.map(({ text }) => text).join(",")}]`, answers);
      const told = replies === undefined ? batch.concat(queue.splice(0)) : batch;
      for (const [index, { resolve }] of told.entries()) resolve(replies?.[index]);
      if (restFactor > 0) await sleep(restFactor * (performance.now() - sentAt));
    }
    sending = false;
  }

  return (item: unknown): Promise<Answer | undefined> =>
    new Promise((resolve) => {
      queue.push({ text: JSON.stringify(item), queuedAt: performance.now(), resolve });
      if (!sending) void sendQueued();
    });
}
