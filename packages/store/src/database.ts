import { Kysely } from "kysely";
import { PostgresJSDialect } from "kysely-postgres-js";
import postgres from "postgres";
import { driverUrl } from "./database-url.ts";

export type Database<Tables> = { db: Kysely<Tables>; sql: postgres.Sql; close(): Promise<void> };

const SESSION_SETTINGS = {
  // A commit that returned is on disk, whatever the server's default.
  synchronous_commit: "on",
  // A paused process must not hold a lock that its standby needs.
  idle_in_transaction_session_timeout: 5000,
  // The planner overrates blocks of lines and searches of history, and would compile them for longer than they run.
  jit: "off",
};

/** Connects on first use, and again after any failure. Integers of 64 bits are read as numbers. */
export function openDatabase<Tables>(
  url: string,
  options: postgres.Options<Record<string, never>> = {},
): Database<Tables> {
  const sql = postgres(driverUrl(url), {
    max: 6,
    connect_timeout: 5,
    // A server that vanished without a word, as in a failover, is given up in seconds and not in minutes.
    keep_alive: 5,
    backoff: () => 0.2,
    onnotice: () => {},
    ...options,
    types: { int8: { to: 20, from: [20], serialize: String, parse: Number } },
    connection: { application_name: "gatehouse" },
    // As statements, because a pooler refuses these as startup parameters or, when told to, drops them unseen.
    setup: Object.entries({ ...SESSION_SETTINGS, ...options.connection })
      .map(([name, value]) => `set ${name} = '${value}'`)
      .join("; "),
  });
  return {
    db: new Kysely<Tables>({ dialect: new PostgresJSDialect({ postgres: sql }) }),
    sql,
    close: () => sql.end({ timeout: 2 }),
  };
}
