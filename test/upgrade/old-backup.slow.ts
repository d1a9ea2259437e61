import { copyFileSync } from "node:fs";
import { join } from "node:path";
import postgres from "postgres";
import { expect, it, onTestFinished } from "vitest";
import { inRepository } from "../harness/manual.ts";
import { localServers } from "../harness/servers.ts";
import { startStack } from "../harness/stack.ts";
import { runExample } from "../stack/manual.ts";

it("restores a dump of the last release over this release's schema, as the manual says", async () => {
  const stack = await startStack({ servers: localServers, governance: 0, replicas: 0, auditor: 0 });
  onTestFinished(stack.stop);
  const sql = postgres(stack.databaseUrls.superuser);
  onTestFinished(() => sql.end());
  const migrations = () => sql`select name from kysely_migration order by name`;
  const all = await migrations();

  copyFileSync(inRepository("test/stored/data/0.1.0/database.dump"), join(stack.home, "gatehouse.dump"));
  const url = new URL(stack.databaseUrls.superuser);
  const output = await runExample("Restore", 0, stack.home, {
    ...{ PGHOST: url.hostname, PGPORT: url.port, PGDATABASE: url.pathname.slice(1) },
    ...{
      PGUSER: url.username,
      PGPASSWORD: url.password,
      GATEHOUSE_HOME: stack.home,
      GATEHOUSE_NATS_URL: stack.natsUrl,
    },
  });

  expect(output).toMatch(/Gates cancelled: 0/);
  expect(await migrations()).toEqual(all);
  expect(await sql`select from governance.events where type in ('GateUsed', 'DeploymentRestored')`).toHaveLength(2);
});
