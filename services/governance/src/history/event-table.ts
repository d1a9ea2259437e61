import type { Database } from "@gatehouse/store/database";
import type { GovernanceTables } from "@gatehouse/store/governance-tables";
import { sql as fragment } from "kysely";
import type { Accepted } from "../outcome.ts";
import { writePayloads } from "./payload-tables.ts";
import type { StoredEvent } from "./stamp.ts";
import { termsOf } from "./terms.ts";

export type Db = Database<GovernanceTables>["db"];
export type Sql = Database<GovernanceTables>["sql"];
/** The statements of every command go past Kysely: prepared, each takes one round trip and no planning. */
export type Queries = Sql | Parameters<Parameters<Sql["begin"]>[1]>[0];

export const PAGE_EVENTS = 1000;
export const APPENDED_CHANNEL = "gatehouse_events";

/** A page of events after `position`, led by the row at `position` without its body. */
export const readFrom = (sql: Queries, position: number) =>
  sql<{ position: number; digest: string; body: string }[]>`
    select position, digest, case when position > ${position}::bigint then body else '' end as body
    from governance.events where position >= ${position}::bigint order by position limit ${PAGE_EVENTS}`;

/** Each event once for each of its terms. Given many terms at once, or a limit, Postgres would walk the whole table. */
export const eventsAbout = (terms: Iterable<string>) => fragment`(
  select found.* from string_to_table(${[...terms].join(" ")}, ' ') as term,
    lateral (select * from governance.events where about @> array[term] offset 0) as found
) as events`;

export async function digestAt(db: Db, position: number): Promise<string | undefined> {
  const row = await db
    .selectFrom("governance.events")
    .select("digest")
    .where("position", "=", position)
    .executeTakeFirst();
  return position === 0 ? "" : row?.digest;
}

/** Held until the transaction ends, so that appends are serial across instances. */
export const lockEvents = (sql: Queries) =>
  sql`select pg_advisory_xact_lock('governance.events'::regclass::oid::bigint), pg_notify(${APPENDED_CHANNEL}, '')`;

export async function insertEvents(
  sql: Queries,
  events: readonly StoredEvent[],
  beside: Omit<Accepted, "events"> = {},
): Promise<void> {
  await writePayloads(sql, { ...beside, events: events.map(({ event }) => event) });
  // Each column goes as the lines of one parameter: JSON text holds no newline, and a term holds no space.
  const column = (of: (stored: StoredEvent) => string | number) =>
    sql`string_to_array(${events.map((stored) => `${of(stored)}\n`).join("")}, E'\n')`;
  await sql`
    insert into governance.events (position, type, at, policy_version, about, digest, body)
    select position::bigint, type, at::timestamptz, nullif(version, '')::bigint, string_to_array(about, ' '), digest, body
    from unnest(
      ${column(({ event }) => event.position)},
      ${column(({ event }) => event.type)},
      ${column(({ event }) => event.at)},
      ${column(({ event }) => event.policy?.version ?? "")},
      ${column(({ event }) => termsOf(event).join(" "))},
      ${column(({ digest }) => digest)},
      ${column(({ text }) => text)}
    ) as line (position, type, at, version, about, digest, body)
    where position <> ''`;
}
