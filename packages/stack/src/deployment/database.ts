import { existsSync } from "node:fs";
import { messageOf } from "@gatehouse/service/failure";
import { openDatabase } from "@gatehouse/store/database";
import { driverUrl } from "@gatehouse/store/database-url";
import { migrate } from "@gatehouse/store/migrate";
import { isLoopback } from "../loopback.ts";
import { SetupError } from "../setup-error.ts";
import { newSecret } from "./init.ts";
import type { Layout } from "./layout.ts";
import { readText, writePrivate } from "./private-files.ts";

export const OWNER_ROLE = "gatehouse_owner";

/** The message leaves the URL out, as it may hold a password. */
export function checkDatabaseUrl(url: string, source = "The database URL"): string {
  if (!/^postgres(ql)?:\/\/[^/#?]+\/[^?@]+(\?|$)/.test(url) || /%(?![\da-f]{2})/i.test(url) || !URL.canParse(url)) {
    throw new SetupError(
      `${source} must look like postgres://[user:password@]host[:port]/database, with the password percent-encoded.`,
    );
  }
  try {
    driverUrl(url);
  } catch (error) {
    throw new SetupError(messageOf(error));
  }
  return url;
}

/** A server on another machine must prove its name, unless the URL says otherwise. */
function withTls(server: string): string {
  const url = new URL(server);
  if (!isLoopback(url.hostname) && !url.searchParams.has("sslmode")) url.searchParams.set("sslmode", "verify-full");
  return url.href;
}

export const urlAs = (server: string, username: string, password: string): string =>
  Object.assign(new URL(server), { username, password }).href;

/** Points each role's URL at `server`. A role keeps the password that it has. */
export function writeDatabaseUrls(layout: Layout, serverUrl: string): void {
  const server = withTls(serverUrl);
  for (const [service, file] of Object.entries(layout.databaseUrls)) {
    const password = existsSync(file) ? new URL(readUrl(file)).password : newSecret();
    writePrivate(file, urlAs(server, `gatehouse_${service}`, password));
  }
  const owner = new URL(server).username ? server : urlAs(server, OWNER_ROLE, readText(layout.ownerPassword));
  writePrivate(layout.ownerUrl, owner);
}

export function readUrl(file: string): string {
  if (!existsSync(file)) throw new SetupError(`${file} is missing. \`gatehouse init --database-url URL\` writes it.`);
  return checkDatabaseUrl(readText(file), `The URL in ${file}`);
}

/** Gives each login role the password in its URL. The owner needs CREATEROLE, and no more. */
async function createRoles(ownerUrl: string, roleUrls: string[]): Promise<void> {
  const { sql, close } = openDatabase(ownerUrl, { max: 1 });
  try {
    for (const { username, password } of roleUrls.map((url) => new URL(url))) {
      const [existing] = await sql`select from pg_roles where rolname = ${username}`;
      const template = `${existing ? "alter" : "create"} role %I login password %L`;
      // Role statements take no parameters, so the server quotes the values.
      const [quoted] = await sql`select format(${template}, ${username}::text, ${decodeURIComponent(password)}::text)`;
      await sql.unsafe(quoted?.format);
    }
  } finally {
    await close();
  }
}

/** Gives the names of the migrations that ran. */
export async function migrateDatabase(
  layout: Layout,
  { ownerUrlFile = layout.ownerUrl, roles = true } = {},
): Promise<string[]> {
  const ownerUrl = readUrl(ownerUrlFile);
  const roleUrls = roles ? Object.values(layout.databaseUrls).map(readUrl) : [];
  try {
    if (roles) await createRoles(ownerUrl, roleUrls);
    return await migrate(ownerUrl);
  } catch (error) {
    const { host, username } = new URL(ownerUrl);
    if (!(error instanceof Error && "severity" in error)) {
      throw new SetupError(`Cannot reach Postgres at ${host}: ${messageOf(error)}`, "unreachable");
    }
    const needs = `CREATE on the database and on its schema public${roles ? ", and CREATEROLE or --no-roles" : ""}`;
    const advice = "code" in error && error.code === "42501" ? ` It needs ${needs}.` : "";
    throw new SetupError(`Postgres at ${host} refused ${username}: ${error.message}.${advice}`);
  }
}
