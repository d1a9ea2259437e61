import type { Database } from "@gatehouse/store/database";
import type { GovernanceTables } from "@gatehouse/store/governance-tables";
import { sql as fragment } from "kysely";
import type { Accepted } from "../outcome.ts";
import { writePayloads } from "./payload-tables.ts";
import type { StoredEvent, Tip } from "./stamp.ts";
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

const lock = (sql: Queries) => sql`pg_advisory_xact_lock('governance.events'::regclass::oid::bigint)`;

/** Held until the transaction ends, so that appends are serial across instances. */
export const lockEvents = (sql: Queries) => sql`select ${lock(sql)}, pg_notify(${APPENDED_CHANNEL}, '')`;

/** Each event is a line of one parameter, with tabs between its columns. JSON text holds neither of the two. */
function insertion(sql: Queries, events: readonly StoredEvent[]) {
  const lines = events.map(({ event, digest, text }) =>
    [event.position, event.type, event.at, event.policy?.version ?? "", termsOf(event).join(" "), digest, text].join(
      "\t",
    ),
  );
  return sql`
    insert into governance.events (position, type, at, policy_version, about, digest, body)
    select field[1]::bigint, field[2], field[3]::timestamptz, nullif(field[4], '')::bigint,
      string_to_array(field[5], ' '), field[6], field[7]
    from string_to_table(${lines.join("\n")}, E'\n') as line, string_to_array(line, E'\t') as field`;
}

export async function insertEvents(
  sql: Queries,
  events: readonly StoredEvent[],
  beside: Omit<Accepted, "events"> = {},
): Promise<void> {
  await writePayloads(sql, { ...beside, events: events.map(({ event }) => event) });
  await sql`${insertion(sql, events)}`;
}

const UNIQUE_VIOLATION = "23505";

/** Commits the events in one round trip, if the history still ends at `tip`. Tells whether it did. */
export async function insertAfter(sql: Sql, tip: Tip, events: readonly StoredEvent[]): Promise<boolean> {
  try {
    const { count } = await sql`
      ${insertion(sql, events)}
      where (select ${lock(sql)}::text) = ''
        and exists (select from governance.events where position = ${tip.position}::bigint and digest = ${tip.digest})`;
    return count > 0;
  } catch (error) {
    if ((error as { code?: string }).code === UNIQUE_VIOLATION) return false;
    throw error;
  }
}
