// After one failed write, nats-server 2.10 may acknowledge messages that it never delivers, and 2.15 refuses every later
// write. Both stay so until they are restarted. No one sign is enough: 2.10 tells only its log, which may be on the
// same full disk.
import { statfsSync } from "node:fs";
import { Authority, issueInspector } from "@gatehouse/credentials/authority";
import type { Layout } from "../deployment/layout.ts";
import { readJson } from "../deployment/private-files.ts";
import { asUser } from "../doctor/nats.ts";
import { followLog } from "../processes/logs.ts";

/** From the start of a line, because the log also quotes what clients send, and no agent may cause a restart. */
const LOGGED_FAILURE =
  /^\[\d+\] \S+ \S+ \[ERR\] (Filestore \[\S+\] Critical write error|JetStream failed to store a msg on stream '[^']*': \w+ \/)/m;
/** A server that starts on a full disk may fail to load its streams, so the restart waits for this much room. */
const ROOM_BYTES = 2 ** 20;
const ASK_HEALTH_EVERY_MS = 2000;

const WRITE_FAILED = "could not write to its disk";

export const logsFailedWrite = (lines: string): boolean => LOGGED_FAILURE.test(lines);

const healthSubject = (serverId: string): string => `$SYS.REQ.SERVER.${serverId}.HEALTHZ`;

type Server = { readonly url: string; readonly store: string; readonly log: string };

/** Gives a check that names the reason once the server's writes have failed and its disk has room. */
export function watchForFailedWrites(layout: Layout, { url, store, log }: Server): () => string | undefined {
  const gained = followLog(log);
  let reason: string | undefined;
  let askedAtMs = performance.now();
  let inspector: string | undefined;

  async function askHealth(): Promise<void> {
    const operator = readJson(layout.authority, Authority)?.operator;
    if (operator === undefined) return;
    inspector ??= await issueInspector(operator, healthSubject("*"));
    await asUser({ url, monitors: [] }, { creds: inspector }, async (nats) => {
      const health = await nats.request(healthSubject(nats.info?.server_id ?? ""), '{"details":true}');
      if (health.string().includes("write error")) reason ??= WRITE_FAILED;
    });
  }

  return () => {
    const { bavail, bfree, bsize } = statfsSync(store);
    // Root may also use the blocks that the file system holds in reserve.
    const freeBytes = bsize * (process.getuid?.() === 0 ? bfree : bavail);
    if (freeBytes === 0) reason ??= "ran out of disk space";
    if (logsFailedWrite(gained())) reason ??= WRITE_FAILED;
    if (performance.now() - askedAtMs > ASK_HEALTH_EVERY_MS) {
      askedAtMs = performance.now();
      // A server that does not answer may only be busy, so that is no reason for a restart.
      askHealth().catch(() => {});
    }
    return freeBytes >= ROOM_BYTES ? reason : undefined;
  };
}
