import { keepGenerations } from "../backup/generations.ts";
import { recordPendingRestore } from "../backup/pending-restore.ts";
import { refuseHalfRestored } from "../backup/restore.ts";
import { migrateDatabase, writeDatabaseUrls } from "../deployment/database.ts";
import { initKeys } from "../deployment/init.ts";
import { layoutOf } from "../deployment/layout.ts";
import { readText } from "../deployment/private-files.ts";
import { LOOPBACK } from "../loopback.ts";
import { identify } from "../processes/identity.ts";
import { createSupervisor } from "../processes/supervisor.ts";
import { AlreadyRunningError } from "../setup-error.ts";
import { claim, holdsClaim, release } from "./claim.ts";
import { refuseForeignHome } from "./foreign-home.ts";
import { natsProgram } from "./nats.ts";
import { portKeeper } from "./ports.ts";
import { localDatabaseUrl, postgresProgram } from "./postgres.ts";
import { readyOrRefusing } from "./refusals.ts";
import { servicePrograms } from "./services.ts";
import { type Urls, writeState } from "./state.ts";
import { endOrphans } from "./stop.ts";

export type LocalStack = Urls & { readonly adminToken: string; stop(): Promise<void> };

export type StackOptions = {
  readonly home: string;
  /** Where this machine remembers its homes. Without it, a home that was copied back goes unnoticed. */
  readonly stateFolder?: string;
  readonly replicas?: number;
  /** Told of installs, moved ports, restarts, and a service that waits for a person. */
  readonly say?: (line: string) => void;
};

/** Runs the whole stack under this process, which must be the `gatehouse` command, until `stop()`. */
export async function startLocalStack(options: StackOptions): Promise<LocalStack> {
  const { home, stateFolder, replicas = 1, say = console.error } = options;
  const layout = layoutOf(home);
  refuseForeignHome(layout);
  if (!claim(layout)) throw new AlreadyRunningError(`A stack is running in ${layout.home} already.`);
  await endOrphans(layout);
  refuseHalfRestored(layout);
  const { account } = await initKeys(layout);
  const generations = stateFolder === undefined ? undefined : keepGenerations(layout, stateFolder, account, say);
  generations?.starting();

  const portOf = portKeeper(layout.ports, say);
  const [natsPort, postgresPort] = [await portOf("nats"), await portOf("postgres")];
  const { urls, programs } = await servicePrograms(layout, {
    entry: process.argv[1] as string,
    natsUrl: `nats://${LOOPBACK}:${natsPort}`,
    counts: { decision: replicas },
    portOf,
    // In this shell they belong to a person, an agent or another deployment.
    env: { ...process.env, GATEHOUSE_TOKEN: undefined, GATEHOUSE_CREDS: undefined, GATEHOUSE_NATS_CA: undefined },
  });

  let ready = false;
  function record(): void {
    const ready_under = ready ? identify(process.pid) : undefined;
    writeState(layout, { ...urls, ready_under, processes: supervisor.processes() });
  }
  const supervisor = createSupervisor({ revive: true, say, onChange: record });
  async function stop(): Promise<void> {
    await supervisor.stop();
    if (holdsClaim(layout)) generations?.stopped();
    release(layout);
  }

  try {
    const servers = await Promise.all([
      postgresProgram(layout, postgresPort, say, supervisor.adopt),
      natsProgram(layout, { label: "nats", port: natsPort, config: layout.natsConfig }, say),
    ]);
    await Promise.all(servers.map(supervisor.start));
    writeDatabaseUrls(layout, localDatabaseUrl(postgresPort));
    await migrateDatabase(layout);
    // Before any service starts, because the streams still hold the restored policy, and a replica needs no more.
    await recordPendingRestore(layout, urls.nats_url, say);
    await Promise.all(readyOrRefusing(programs, say).map(supervisor.start));
  } catch (error) {
    await stop();
    throw error;
  }
  ready = true;
  record();
  return { ...urls, adminToken: readText(layout.adminToken), stop };
}
