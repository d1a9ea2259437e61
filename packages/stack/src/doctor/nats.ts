import { Authority, issueInspector } from "@gatehouse/credentials/authority";
import { MAX_REQUEST_BYTES } from "@gatehouse/protocol/limits";
import { type ConnectionOptions, connect, credsAuthenticator, type NatsConnection } from "@nats-io/transport-node";
import * as z from "zod";
import type { Layout } from "../deployment/layout.ts";
import { readJson } from "../deployment/private-files.ts";
import { isLoopback } from "../loopback.ts";
import { compareVersions, isNewEnough, NATS, RECOMMENDED_NATS } from "../programs/servers.ts";
import { type Finding, must, should } from "./finding.ts";

export type Broker = { readonly url: string; readonly caFile?: string; readonly monitors: readonly string[] };

const ALL_SETTINGS_SUBJECT = "$SYS.REQ.SERVER.PING.VARZ";

const ServerSettings = z.object({
  server_name: z.string(),
  jetstream: z.object({ config: z.object({ sync_always: z.boolean().optional() }).optional() }),
});

export async function asUser<Result>(
  { url, caFile }: Broker,
  { creds, ...options }: ConnectionOptions & { creds: string },
  use: (nats: NatsConnection) => Promise<Result>,
): Promise<Result> {
  const nats = await connect({
    servers: url.split(",").map((server) => server.trim()),
    authenticator: credsAuthenticator(Buffer.from(creds)),
    ...((caFile || url.startsWith("tls:")) && { tls: caFile ? { caFile } : {} }),
    reconnect: false,
    timeout: 3000,
    ...options,
  });
  return use(nats).finally(() => nats.close());
}

export function checkBroker(nats: NatsConnection): Finding[] {
  const { version = "0", max_payload = 0, tls_required = false, host = "" } = nats.info ?? {};
  const isLocal = isLoopback(host);
  const listens = `listens on ${host}`;
  return [
    must("nats version", isNewEnough(NATS, version), version, `Use ${RECOMMENDED_NATS} or newer.`),
    must(
      "nats exposure",
      isLocal || compareVersions(version, RECOMMENDED_NATS) >= 0,
      `${version} ${listens}`,
      `Beyond loopback, use ${RECOMMENDED_NATS} or newer.`,
    ),
    should(
      "nats TLS",
      isLocal || tls_required,
      tls_required ? "required" : `not required; ${listens}`,
      "Add a tls block to nats.conf unless the network is private to the deployment.",
    ),
    should(
      "nats max_payload",
      max_payload >= 2 * MAX_REQUEST_BYTES,
      `${max_payload} bytes`,
      "Set max_payload: 8MB. A request may use half of it, up to 1 MiB.",
    ),
  ];
}

async function settingsOfServers(layout: Layout, broker: Broker): Promise<unknown[]> {
  const operator = readJson(layout.authority, Authority)?.operator;
  if (broker.monitors.length > 0 || !operator) {
    const read = (url: string) => fetch(new URL("/varz", url), { signal: AbortSignal.timeout(3000) });
    return Promise.all(broker.monitors.map(async (url) => (await read(url)).json()));
  }
  return asUser(broker, { creds: await issueInspector(operator, ALL_SETTINGS_SUBJECT) }, async (nats) => {
    const answers = [];
    const untilSilence = { strategy: "stall", stall: 200, maxWait: 3000 } as const;
    for await (const answer of await nats.requestMany(ALL_SETTINGS_SUBJECT, "", untilSilence)) {
      answers.push(answer.json<{ data: unknown }>().data);
    }
    return answers;
  });
}

/** Asks the running servers, since a file may differ from what they loaded. */
export async function checkSync(layout: Layout, broker: Broker): Promise<Finding[]> {
  const servers = (await settingsOfServers(layout, broker)).map((settings) => ServerSettings.parse(settings));
  const storing = servers.filter(({ jetstream }) => jetstream.config);
  if (storing.length === 0) {
    const advice = "Give --nats-monitor URL for each server, or ask their operator for sync_interval: always.";
    return [should("nats sync", false, "not checked", advice)];
  }
  const lazy = storing.filter(({ jetstream }) => !jetstream.config?.sync_always).map(({ server_name }) => server_name);
  return [
    must(
      "nats sync",
      lazy.length === 0,
      lazy.length === 0 ? "always" : `not always, on ${lazy.join(", ")}`,
      "Set sync_interval: always in the jetstream block and restart, or a power cut can lose answered decisions.",
    ),
  ];
}
