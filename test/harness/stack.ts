import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { issueCreds } from "@gatehouse/credentials/authority";
import { migrateDatabase, writeDatabaseUrls } from "@gatehouse/stack/deployment/database";
import { initKeys } from "@gatehouse/stack/deployment/init";
import { layoutOf } from "@gatehouse/stack/deployment/layout";
import { readText } from "@gatehouse/stack/deployment/private-files";
import { portKeeper } from "@gatehouse/stack/local/ports";
import { servicePrograms } from "@gatehouse/stack/local/services";
import { type Urls, writeState } from "@gatehouse/stack/local/state";
import type { Program } from "@gatehouse/stack/processes/program";
import { cleanEnv, GATEHOUSE, temporaryFolder } from "./cli.ts";
import { EVERYTHING } from "./nats.ts";
import { actingOn } from "./people.ts";
import { createProcesses, type RestartOptions } from "./processes.ts";
import { anyServers, type Servers, type StartServers } from "./servers.ts";

export type StackOptions = {
  /** Decision replicas, named `decision`, `decision-2`… */
  replicas?: number;
  /** Instances of the other services, named the same way. With 0 a service does not run. */
  governance?: number;
  auditor?: number;
  /** More settings for the services. */
  env?: Record<string, string>;
  /** Other servers than the usual pair, such as a NATS cluster. */
  servers?: StartServers;
  /** The folder to use as the home, in place of a temporary one. It is removed at the end too. */
  home?: string;
  /** Changes how one instance of a service is run. */
  adapt?: (program: Program) => Promise<Program>;
};

export type Stack = Awaited<ReturnType<typeof startStack>>;

/** The real services from dist/, on real servers, in a temporary home. */
export async function startStack(options: StackOptions = {}) {
  const { replicas, governance, auditor, env, servers = anyServers, adapt, home = temporaryFolder() } = options;
  const layout = layoutOf(home);
  const authority = await initKeys(layout);
  const portOf = portKeeper(layout.ports, console.error);
  let urls: Urls | undefined;
  let started: Servers | undefined;
  const processes = createProcesses((running) => urls && writeState(layout, { ...urls, processes: running }));

  async function stop(): Promise<void> {
    await processes.stop();
    await started?.stop?.();
    rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  }

  try {
    started = await servers({ layout, portOf, processes });
    writeDatabaseUrls(layout, started.postgresUrl);
    await migrateDatabase(layout);
    const services = await servicePrograms(layout, {
      entry: GATEHOUSE,
      natsUrl: started.natsUrl,
      counts: { decision: replicas, governance, auditor },
      portOf,
      env: { ...cleanEnv(), ...env },
    });
    urls = services.urls;
    writeState(layout, { ...urls, processes: processes.list() });
    await Promise.all(services.programs.map(async (program) => processes.start((await adapt?.(program)) ?? program)));
  } catch (error) {
    await stop();
    throw error;
  }

  function control(name: string) {
    const found = processes.controls.get(name);
    if (!found) throw new Error(`no process is named ${name}; there are ${[...processes.controls.keys()].join(", ")}`);
    return found;
  }

  const adminToken = readText(layout.adminToken);
  const credsOf = (user: keyof typeof layout.natsCreds) => readFileSync(layout.natsCreds[user], "utf8");
  return {
    home,
    layout,
    adminToken,
    natsUrl: urls.nats_url,
    governanceUrl: urls.governance_url,
    decisionUrl: urls.decision_url,
    auditorUrl: urls.auditor_url,
    /** Each instance's URL by its name. */
    urls: Object.fromEntries(urls.services.map(({ label, url }) => [label, url])),
    databaseUrls: {
      governance: readText(layout.databaseUrls.governance),
      auditor: readText(layout.databaseUrls.auditor),
      superuser: readText(layout.ownerUrl),
    },
    /** The text of each user's credentials file. Only tests have an `unrestricted` user. */
    natsCreds: {
      governance: credsOf("governance"),
      decision: credsOf("decision"),
      door: credsOf("door"),
      auditor: credsOf("auditor"),
      unrestricted: await issueCreds(authority, "test", EVERYTHING),
    },
    ...actingOn(home, urls, adminToken),
    pid: (name: string) => processes.list().find(({ label }) => label === name)?.pid,
    log: (name: string) => readFileSync(join(layout.logs, `${name}.log`), "utf8"),
    supervise: processes.supervise,
    kill: (name: string) => control(name).kill(),
    pause: (name: string) => control(name).pause(),
    resume: (name: string) => control(name).resume(),
    restart: (name: string, options?: RestartOptions) => control(name).restart(options),
    stop,
  };
}
