import { setTimeout as sleep } from "node:timers/promises";
import { connect, credsAuthenticator, type NatsConnection, PermissionViolationError } from "@nats-io/transport-node";
import type { Log } from "./log.ts";
import type { CommonSettings } from "./settings.ts";
import { within } from "./stopping.ts";

/** A broker that sends nothing through this many pings, a second apart, is left for another. */
const SILENT_PINGS = 3;
const PROBE_MS = 2000;
/** Longer than an election takes. */
const STRANDED_MS = 10_000;

export const OUTDATED_CREDENTIALS =
  "The NATS credentials lack a right that this release needs. Run `gatehouse init`, and restart with the files that it rewrites.";

export const isForbidden = (error: Error): boolean =>
  error instanceof PermissionViolationError || error.cause instanceof PermissionViolationError;

/** Waits for the broker to appear, and reconnects for ever. */
export async function connectNats(
  settings: CommonSettings,
  { inboxPrefix, creds = settings.GATEHOUSE_NATS_CREDS, log }: { inboxPrefix: string; creds?: string; log: Log },
): Promise<NatsConnection> {
  const { GATEHOUSE_NATS_URL: servers, GATEHOUSE_NATS_CA: ca } = settings;
  log.info("connecting to NATS");
  const nats = await connect({
    servers,
    authenticator: credsAuthenticator(Buffer.from(creds)),
    // The library ignores the scheme, and would talk in the clear to a broker that offers no TLS.
    ...((ca || servers.some((server) => server.startsWith("tls://"))) && { tls: ca ? { ca } : {} }),
    name: inboxPrefix,
    inboxPrefix,
    waitOnFirstConnect: true,
    maxReconnectAttempts: -1,
    reconnectTimeWait: 200,
    ignoreAuthErrorAbort: true,
    timeout: 2000,
    pingInterval: 1000,
    maxPingOut: 30,
    noAsyncTraces: true,
  });
  void (async () => {
    let [heard, silent] = [0, 0];
    for await (const status of nats.status()) {
      if (status.type === "error") log.warn({ err: status.error }, "NATS reported an error");
      else if (status.type === "disconnect" || status.type === "reconnect") log.info(`NATS: ${status.type}`);
      if (status.type !== "ping") continue;
      // In a flood the pong waits behind the requests, and to leave then would drop everybody's.
      const { inMsgs } = nats.stats();
      silent = status.pendingPings > 1 && inMsgs === heard ? silent + 1 : 0;
      heard = inMsgs;
      if (silent === SILENT_PINGS) await nats.reconnect().catch(() => {});
    }
  })();
  if (creds === settings.GATEHOUSE_NATS_CREDS) void leaveWhenStranded(nats, log);
  return nats;
}

/** A server that is cut off from its cluster still answers pings, so the client would stay with it for good. */
async function leaveWhenStranded(nats: NatsConnection, log: Log): Promise<void> {
  for (let heardAt = performance.now(); !nats.isClosed(); await sleep(PROBE_MS, undefined, { ref: false })) {
    const probe = async () =>
      !("error" in (await nats.request("$JS.API.INFO", "", { timeout: PROBE_MS })).json<object>());
    if (nats.info?.cluster === undefined || (await probe().catch(() => false))) {
      heardAt = performance.now();
    } else if (performance.now() - heardAt > STRANDED_MS) {
      log.warn("JetStream does not answer through this NATS server, so another is tried");
      await nats.reconnect().catch(() => {});
      heardAt = performance.now();
    }
  }
}

/** Sends what is buffered, if the broker is there to take it, and closes. */
export async function closeNats(nats: NatsConnection): Promise<void> {
  await within(1000, nats.flush());
  await nats.close();
}
