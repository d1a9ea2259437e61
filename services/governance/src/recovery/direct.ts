import { setTimeout as sleep } from "node:timers/promises";
import { serviceInbox } from "@gatehouse/protocol/subjects";
import { Refusal } from "@gatehouse/service/failure";
import { createLog } from "@gatehouse/service/log";
import { closeNats, connectNats } from "@gatehouse/service/nats";
import { type Env, readSettings } from "@gatehouse/service/settings";
import { openStreams } from "@gatehouse/service/streams";
import { openDatabase } from "@gatehouse/store/database";
import type { GovernanceTables } from "@gatehouse/store/governance-tables";
import { JetStreamApiCodes, JetStreamApiError, type JetStreamManager } from "@nats-io/jetstream";
import { type History, openHistory } from "../history/history.ts";
import { createOutbox, type Outbox } from "../outbox/outbox.ts";
import { type EnsureStream, streamKeeper } from "../outbox/streams.ts";
import { Settings } from "../settings.ts";
import { openSnapshots } from "../snapshots/snapshots.ts";

type Direct = { history: History; outbox: Outbox; streams: JetStreamManager; ensureStream: EnsureStream };

const CONNECT_MS = 10_000;

/** A direct command serves no HTTP, so these are never used. They only complete governance's settings. */
const UNUSED = Object.fromEntries([
  ["GATEHOUSE_PORT", "1"],
  ["GATEHOUSE_AUDITOR_URL", "http://unused.invalid"],
  ["GATEHOUSE_PUBLIC_URL", "http://unused.invalid"],
]);

/**
 * Runs one command as a short-lived instance of governance, whether or not others are running. After a failure the
 * caller must end the process, because the attempts to reach NATS go on.
 */
export async function runDirect<Result>(env: Env, command: (direct: Direct) => Promise<Result>): Promise<Result> {
  const settings = readSettings(Settings, { ...env, ...UNUSED });
  const log = createLog("governance", settings);
  log.level = "silent";
  const database = openDatabase<GovernanceTables>(settings.GATEHOUSE_DATABASE_URL_FILE);
  const nats = await Promise.race([
    connectNats(settings, { inboxPrefix: serviceInbox("governance"), log }),
    sleep(CONNECT_MS, undefined, { ref: false }),
  ]);
  if (nats === undefined) {
    const advice = "Check that it runs, that GATEHOUSE_NATS_CA names its authority, and that the keys are its own.";
    throw new Refusal("unavailable", `NATS did not let governance's user in within ${CONNECT_MS / 1000} s. ${advice}`);
  }
  try {
    const streams = await openStreams(nats);
    const create = streamKeeper(streams, settings);
    // This shell may lack the deployment's stream settings, so a stream that exists is left as it is.
    const ensureStream: EnsureStream = (name) =>
      streams.streams.info(name).catch((error) => {
        if (error instanceof JetStreamApiError && error.code === JetStreamApiCodes.StreamNotFound) return create(name);
        throw error;
      });
    const history = openHistory(database.sql, openSnapshots(database.sql, settings, log).load);
    const outbox = createOutbox(database.db, history, streams, ensureStream);
    return await command({ history, outbox, streams, ensureStream });
  } finally {
    await Promise.all([closeNats(nats), database.close()]);
  }
}
