import type { PolicyEvent, PolicyFact } from "@gatehouse/protocol/events";
import { parseEvent } from "@gatehouse/service/parse-event";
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
export async function* policyEvents(db: Db, version: number, terms: Terms): AsyncGenerator<PolicyEvent> {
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
    for (const { body } of rows) yield parseEvent(body) as PolicyEvent;
  }
}

function singles(fact: PolicyFact): PolicyFact[] {
  if (fact.type === "KeysEnrolled") return fact.data.keys.map((key) => ({ type: fact.type, data: { keys: [key] } }));
  if (fact.type !== "PolicyApplied") return [fact];
  return fact.data.changes.map((change) => ({ type: fact.type, data: { changes: [change] } }));
}

/** What an event says about the terms, as facts about one subject each. */
export const factsAbout = (event: PolicyEvent, terms: Terms): PolicyFact[] =>
  singles(event).filter((fact) => terms?.has(termsOf(fact)[0] as string) ?? true);
