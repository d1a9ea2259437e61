import { digest } from "@gatehouse/protocol/digest";
import type { Governance } from "../governance.ts";
import { type Batch, nextBatch, readBatch } from "./batch.ts";
import { type Cursor, createCursor, moveCursor, readCursor } from "./cursor.ts";
import { SEND_TIMEOUT_MS, send } from "./send.ts";
import type { Webhook } from "./settings.ts";

/** After this long, another instance takes over from one that died while it was sending. */
const CLAIM_MS = SEND_TIMEOUT_MS + 5000;
const LONGEST_PAUSE_MS = 5 * 60_000;
/** A message that an endpoint never takes must not hold back the later ones for ever. */
const GIVE_UP_MS = 24 * 3_600_000;
const IDLE_MS = 500;
/** The cursor passes over this many events that are told to nobody, so that each search does not cover them again. */
const MAX_IDLE_EVENTS = 10_000;

/** Tells one webhook, in order and at least once. `step` does one piece of work and gives the pause before the next. */
export function createCourier(governance: Governance, webhook: Webhook) {
  const { db, history } = governance;
  const log = governance.log.child({ webhook: webhook.name });
  const since = new Date();
  let created = false;
  let failing = false;
  let idleAt: number | undefined;
  let batch: Batch | undefined;

  async function step(stopping: AbortSignal): Promise<number> {
    const tip = history.tip().position;
    if (idleAt === tip) return IDLE_MS;
    if (!created) await createCursor(db, webhook.name, since);
    created = true;
    const { waitMs, ...cursor } = await readCursor(db, webhook.name);
    failing = cursor.attempts > 1;
    if (waitMs > 0) return Math.min(waitMs, IDLE_MS);
    if (cursor.batch_end > cursor.position) return deliver(cursor, stopping).then(() => 0);

    const next = await nextBatch(governance, cursor.position);
    if (next === undefined) {
      idleAt = tip;
      if (tip - cursor.position > MAX_IDLE_EVENTS) await moveCursor(db, cursor, { position: tip, batch_end: tip });
    } else if (next.waitMs > 0) return Math.min(next.waitMs, IDLE_MS);
    else await moveCursor(db, cursor, { batch_end: next.end });
    return 0;
  }

  async function deliver(cursor: Cursor, stopping: AbortSignal): Promise<unknown> {
    if (batch?.end !== cursor.batch_end) batch = await readBatch(governance, cursor);
    // Unwanted notices keep their numbers, so that a change of settings inside a batch loses none.
    const number = batch.notices.findIndex(({ type }, at) => at >= cursor.sent && webhook.events.includes(type));
    const notice = batch.notices[number];
    if (notice === undefined) return moveCursor(db, cursor, { position: cursor.batch_end, sent: 0, attempts: 0 });

    const claimed = await moveCursor(db, cursor, { attempts: cursor.attempts + 1 }, CLAIM_MS);
    if (claimed === undefined) return;
    const id = `msg_${digest(`${webhook.name} ${batch.seal} ${number}`)}`;
    const failure = await send(webhook, { id, notice }, stopping);
    if (failure !== undefined) {
      if (stopping.aborted) return moveCursor(db, claimed, {});
      const details = { id, cause: failure.cause, attempts: claimed.attempts };
      if (Date.now() - Date.parse(notice.timestamp) < GIVE_UP_MS) {
        log.warn(details, "a webhook was not delivered and will be tried again");
        const pauseMs = Math.max(1000 * 2 ** cursor.attempts, failure.retryAfterMs);
        return moveCursor(db, claimed, {}, Math.min(pauseMs, LONGEST_PAUSE_MS));
      }
      log.error(details, "a webhook was not delivered within a day and is dropped");
    }
    return moveCursor(db, claimed, { sent: number + 1, attempts: 0 });
  }

  return { step, isFailing: () => failing };
}
