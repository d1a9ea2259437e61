import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeDatabaseUrls } from "@gatehouse/stack/deployment/database";
import { layoutOf } from "@gatehouse/stack/deployment/layout";
import { readText } from "@gatehouse/stack/deployment/private-files";
import { portKeeper } from "@gatehouse/stack/local/ports";
import { servicePrograms } from "@gatehouse/stack/local/services";
import { writeState } from "@gatehouse/stack/local/state";
import { onTestFinished } from "vitest";
import { cleanEnv, GATEHOUSE, temporaryFolder } from "../harness/cli.ts";
import { actingOn } from "../harness/people.ts";
import { createProcesses } from "../harness/processes.ts";
import { localServers } from "../harness/servers.ts";
import { commandOf, POLICY, released } from "./released.ts";

/** Two instances of each service, with the keys, the schema and the programs of the last release. */
export async function startReleased() {
  const { entry, connect } = await released();
  const home = temporaryFolder();
  const [layout, processes, before] = [layoutOf(home), createProcesses(), commandOf(entry, home)];
  onTestFinished(async () => {
    await processes.stop();
    rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  });

  before("init");
  const portOf = portKeeper(layout.ports, console.error);
  const { natsUrl, postgresUrl } = await localServers({ layout, portOf, processes });
  writeDatabaseUrls(layout, postgresUrl);
  before("migrate");
  const counts = { governance: 2, decision: 2, auditor: 2 };
  const { urls, programs } = await servicePrograms(layout, { entry, natsUrl, counts, portOf, env: cleanEnv() });
  await Promise.all(programs.map(processes.start));
  writeState(layout, { ...urls, processes: processes.list() });

  const creds = join(home, "builder.creds");
  writeFileSync(join(home, "policy.yaml"), POLICY);
  before("apply", "policy.yaml", "--yes");
  before("agent", "enroll", "builder", "--out", creds);
  const client = await connect({ url: natsUrl, creds });
  onTestFinished(() => client.close());

  const programOf = (label) => programs.find((program) => program.label === label);
  const adminAt = (label) =>
    actingOn(home, { ...urls, governance_url: programOf(label).url }, readText(layout.adminToken));
  return {
    client,
    adminAt,
    readiness: async (label: string) => (await fetch(`${programOf(label).url}/readyz`)).text(),
    /** Stops the instance gently, and starts a build in its place. */
    async replace(label: string, build = GATEHOUSE): Promise<void> {
      programOf(label).args[0] = build;
      await processes.controls.get(label).restart();
    },
  };
}
