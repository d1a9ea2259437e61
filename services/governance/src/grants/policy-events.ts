import { parseEvent } from "@gatehouse/protocol/event-format";
import type { RecordedPolicyEvent } from "@gatehouse/protocol/events";
import type { PolicyEvent } from "@gatehouse/protocol/events/policy";
import { sql } from "kysely";
import { type Db, eventsAbout, PAGE_EVENTS } from "../history/event-table.ts";
import { termsOf } from "../history/terms.ts";

/** Undefined stands for every subject. */
export type Terms = ReadonlySet<string> | undefined;

export const policyRows = (db: Db) => db.selectFrom("governance.events").where("policy_version", "is not", null);

export function placesAbout(db: Db, version: number, terms: Terms) {
  const places =
    terms === undefined
      ? policyRows(db).select(["position", "policy_version"]).where("policy_version", "<=", version)
      : sql`(select distinct position, policy_version from ${eventsAbout(terms)} where policy_version <= ${version})`;
  return sql`${places} as places`;
}

/** The policy events up to a version, oldest first. With `terms`, only those about one of them. */
export async function* policyEvents(db: Db, version: number, terms: Terms): AsyncGenerator<RecordedPolicyEvent> {
  const { rows: pages } = await sql<{ positions: string }>`
    select array_agg(position)::text as positions from (
      select position, (row_number() over (order by position) - 1) / ${PAGE_EVENTS} as page
      from ${placesAbout(db, version, terms)}
    ) as numbered group by page order by page`.execute(db);
  for (const { positions } of pages) {
    const rows = await db
      .selectFrom("governance.events")
      .select("body")
      .where(sql<boolean>`position = any(${positions}::text::bigint[])`)
      .orderBy("position")
      .execute();
    for (const { body } of rows) yield parseEvent(body) as RecordedPolicyEvent;
  }
}

function singles(event: PolicyEvent): PolicyEvent[] {
  if (event.type === "KeysEnrolled") return event.data.keys.map((key) => ({ type: event.type, data: { keys: [key] } }));
  if (event.type !== "PolicyApplied") return [event];
  return event.data.changes.map((change) => ({ type: event.type, data: { changes: [change] } }));
}

/** What an event says about the terms, as events about one subject each. */
export const partsAbout = (event: RecordedPolicyEvent, terms: Terms): PolicyEvent[] =>
  singles(event).filter((part) => terms?.has(termsOf(part)[0] as string) ?? true);
