// Servers as a company would have them: TLS only, an operator that Gatehouse has no key of, and no superuser.
import { execFileSync } from "node:child_process";
import { appendFileSync, chownSync, copyFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brokerTrust, newAuthority } from "@gatehouse/credentials/authority";
import { OWNER_ROLE, urlAs } from "@gatehouse/stack/deployment/database";
import { layoutOf } from "@gatehouse/stack/deployment/layout";
import { accountsConfig, NATS_CONFIG } from "@gatehouse/stack/deployment/nats-config";
import { writePrivate } from "@gatehouse/stack/deployment/private-files";
import { portKeeper } from "@gatehouse/stack/local/ports";
import { localDatabaseUrl, postgresProgram } from "@gatehouse/stack/local/postgres";
import postgres from "postgres";
import type { Processes } from "../harness/processes.ts";
import { startNats } from "../harness/servers.ts";

const PASSWORD = "p@ss/word";

export async function startCompany(home: string, processes: Processes) {
  const layout = layoutOf(home);
  const portOf = portKeeper(layout.ports, console.error);
  const [key, certificate] = [join(home, "server.key"), join(home, "server.crt")];
  writePrivate(layout.ownerPassword, "superuser");
  const request = "req -x509 -nodes -newkey rsa:2048 -subj /CN=localhost -addext subjectAltName=DNS:localhost";
  execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", certificate], { stdio: "pipe" });

  const port = await portOf("postgres");
  const program = await postgresProgram(layout, port, console.error);
  const data = join(layout.postgres, "data");
  for (const name of ["server.key", "server.crt"]) {
    copyFileSync(join(home, name), join(data, name));
    chownSync(join(data, name), statSync(data).uid, statSync(data).gid);
  }
  appendFileSync(join(data, "postgresql.conf"), "ssl = on\n");
  writeFileSync(join(data, "pg_hba.conf"), "hostssl all all 127.0.0.1/32 scram-sha-256\n");
  await processes.start(program);

  async function asSuperuser(...statements: string[]) {
    const sql = postgres(urlAs(localDatabaseUrl(port), OWNER_ROLE, "superuser"), { ssl: "require", max: 1 });
    for (const statement of statements) await sql.unsafe(statement);
    await sql.end();
  }
  const createDatabase = "create database gatehouse owner app";
  await asSuperuser(`create role app login createrole password '${PASSWORD}'`, createDatabase);

  /** NATS must be down. */
  async function loseData() {
    rmSync(join(home, "nats"), { recursive: true });
    await asSuperuser(
      "drop database gatehouse (force)",
      "drop role gatehouse_governance, gatehouse_auditor",
      createDatabase,
    );
  }

  const { account, operator } = newAuthority();
  const monitorPort = await portOf("monitor");

  /** Starts NATS, or starts it again, with these signing keys in the account. */
  async function trust(signingKeys, editConfig = (config: string) => config) {
    writePrivate(layout.natsAccounts, accountsConfig(await brokerTrust(operator, account, signingKeys)));
    const tls = `tls { cert_file: "${certificate}", key_file: "${key}" }`;
    writePrivate(layout.natsConfig, editConfig(`${NATS_CONFIG}${tls}\nhttp: "127.0.0.1:${monitorPort}"`));
    await (processes.controls.get("nats")?.restart() ?? startNats({ layout, portOf, processes }));
  }

  return {
    account,
    certificate,
    trust,
    loseData,
    natsUrl: `tls://localhost:${await portOf("nats")}`,
    monitorUrl: `http://127.0.0.1:${monitorPort}`,
    ownerUrl: `postgres://app:${encodeURIComponent(PASSWORD)}@localhost:${port}/gatehouse?sslmode=verify-full&channel_binding=require&gssencmode=disable&keepalives=1`,
    libpq: { PGHOST: "127.0.0.1", PGPORT: String(port), PGDATABASE: "gatehouse", PGUSER: "app", PGPASSWORD: PASSWORD },
  };
}
