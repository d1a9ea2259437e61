// A deployment with two of each service, in which every connection to a server runs through a link that can be cut.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { jetstreamManager } from "@nats-io/jetstream";
import { temporaryFolder } from "../harness/cli.ts";
import { clusterServers, NATS_NODES } from "../harness/cluster.ts";
import { connectAs } from "../harness/nats.ts";
import { localServers } from "../harness/servers.ts";
import type { SmallDisk } from "../harness/small-disk.ts";
import { startStack } from "../harness/stack.ts";
import { RECONNECTING } from "./agents.ts";
import { type Link, openLink } from "./link.ts";
import { buildMutant, type Mutant } from "./mutants.ts";

export const DECISIONS_MAX_BYTES = 8 * 2 ** 20;

export type Rig = Awaited<ReturnType<typeof startRig>>;

/** With a `disk`, all data and logs are on it. */
type RigOptions = { clustered?: boolean; mutant?: Mutant; disk?: SmallDisk };

export async function startRig({ clustered = false, mutant, disk }: RigOptions = {}) {
  const folder = temporaryFolder();
  const entry = mutant && buildMutant(mutant, folder);
  const clockFile = join(folder, "clock-offset");
  const nodes = clustered ? NATS_NODES : ["nats"];
  const links: (Link & { ends: string[] })[] = [];

  async function link(from: string, to: string, port: number): Promise<number> {
    const opened = await openLink(0, port);
    links.push({ ...opened, ends: [from, to] });
    return opened.port;
  }

  async function through(from: string, to: string, url: string): Promise<string> {
    return Object.assign(new URL(url), { port: await link(from, to, Number(new URL(url).port)) }).href;
  }

  async function adapt(program) {
    const { label, args } = program;
    const env = { ...program.env, CLOCK_OFFSET_FILE: clockFile };
    const urls = env.GATEHOUSE_NATS_URL.split(",").map((url, index) => through(label, nodes[index], url));
    env.GATEHOUSE_NATS_URL = (await Promise.all(urls)).join(",");
    if (env.GATEHOUSE_DATABASE_URL_FILE) {
      const url = await through(label, "postgres", readFileSync(env.GATEHOUSE_DATABASE_URL_FILE, "utf8").trim());
      env.GATEHOUSE_DATABASE_URL_FILE = join(folder, `${label}.url`);
      writeFileSync(env.GATEHOUSE_DATABASE_URL_FILE, url);
    }
    const clock = new URL("clock.mjs", import.meta.url).href;
    return { ...program, env, args: ["--import", clock, entry ?? args[0], ...args.slice(1)] };
  }

  function release(): void {
    for (const each of links) each.close();
    disk?.unmount();
    rmSync(folder, { recursive: true, force: true });
  }

  const stack = await startStack({
    ...{ replicas: 2, governance: 2, auditor: 2, adapt, home: disk && join(disk.folder, "home") },
    servers: clustered ? clusterServers(link) : localServers,
    env: { GATEHOUSE_STREAM_REPLICAS: `${nodes.length}`, GATEHOUSE_DECISIONS_MAX_BYTES: `${DECISIONS_MAX_BYTES}` },
  }).catch((error) => {
    release();
    throw error;
  });
  const operator = await connectAs(stack.natsUrl, stack.natsCreds.unrestricted, RECONNECTING);

  return {
    ...stack,
    nodes,
    disk,
    operator,
    services: Object.keys(stack.urls),
    streams: await jetstreamManager(operator, { checkAPI: false, timeout: 2000 }),
    natsUrlOf: (node: string): string => stack.natsUrl.split(",")[nodes.indexOf(node)],
    /** The links from a process to any of `others`, or all of its links. */
    linksOf: (name: string, others?: string[]): Link[] =>
      links.filter(({ ends }) => ends.includes(name) && (!others || ends.some((end) => others.includes(end)))),
    setClock(name: string, offsetMs: number): void {
      writeFileSync(clockFile, `${offsetMs}`);
      process.kill(stack.pid(name), "SIGUSR2");
    },
    async stop() {
      await operator.close();
      await stack.stop();
      release();
    },
  };
}
