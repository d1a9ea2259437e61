import { parseEvent } from "@gatehouse/protocol/event-format";
import { gateUrl } from "../gates/for-replicas.ts";
import { findGates } from "../gates/queries.ts";
import type { Governance } from "../governance.ts";
import { findStanding } from "../standing/queries.ts";
import { isTold, NOTICE_TYPES, type Notice, toNotices } from "./notices.ts";

const BATCH_EVENTS = 1000;
/** A burst is over after this much quiet, and is cut off when it has lasted the longest. */
const BURST_MS = { quiet: 1000, longest: 5000 };

const eventsAfter = ({ db }: Governance, position: number) =>
  db
    .selectFrom("governance.events")
    .where("type", "in", Object.keys(NOTICE_TYPES))
    .where("position", ">", position)
    .orderBy("position")
    .limit(BATCH_EVENTS);

/** Where the batch after `position` ends, and how long more of its burst may still come. */
export async function nextBatch(governance: Governance, position: number) {
  const rows = await eventsAfter(governance, position).select(["position", "at"]).execute();
  const [first, last] = [rows[0], rows.at(-1)];
  if (first === undefined || last === undefined) return undefined;
  const overAtMs = Math.min(last.at.getTime() + BURST_MS.quiet, first.at.getTime() + BURST_MS.longest);
  return { end: last.position, waitMs: rows.length === BATCH_EVENTS ? 0 : overAtMs - Date.now() };
}

export type Batch = { readonly end: number; readonly seal: string; readonly notices: readonly Notice[] };

/** The same range always gives the same notices. `seal` is unique to the range, across deployments too. */
export async function readBatch(
  governance: Governance,
  { position, batch_end: end }: { position: number; batch_end: number },
): Promise<Batch> {
  const rows = await eventsAfter(governance, position)
    .where("position", "<=", end)
    .select(["body", "digest"])
    .execute();
  const events = rows.map(({ body }) => parseEvent(body)).filter(isTold);
  const ids = events.flatMap(({ data }) => ("gate" in data ? data.gate : []));
  const standingIds = events.flatMap(({ data }) => ("standing" in data ? data.standing : []));
  const notices = toNotices(events, {
    standing: new Map((await findStanding(governance, standingIds)).map((view) => [view.id, view])),
    gates: new Map((await findGates(governance, ids)).map((gate) => [gate.id, gate])),
    consoleUrl: governance.settings.GATEHOUSE_PUBLIC_URL,
    gateUrl: (id) => gateUrl(governance, id),
  });
  return { end, seal: rows.at(-1)?.digest ?? "", notices };
}
