import { MAX_REQUEST_BYTES } from "@gatehouse/protocol/limits";
import { serviceInbox } from "@gatehouse/protocol/subjects";
import { messageOf } from "@gatehouse/service/failure";
import { createServer, listen } from "@gatehouse/service/http";
import { createLog } from "@gatehouse/service/log";
import { type Running, repeat } from "@gatehouse/service/loops";
import { createMetrics, gauge } from "@gatehouse/service/metrics";
import { closeNats, connectNats } from "@gatehouse/service/nats";
import { type Env, readSettings } from "@gatehouse/service/settings";
import { finishRequests, STOP_MS, within } from "@gatehouse/service/stopping";
import { openStreams } from "@gatehouse/service/streams";
import type { Subscription } from "@nats-io/transport-node";
import { createDoor } from "./door/door.ts";
import { createLoad } from "./door/load.ts";
import { openNatsDoor } from "./door/nats-door.ts";
import { governanceLine } from "./governance/governance-line.ts";
import { addHttpDoor } from "./http/routes.ts";
import { createTallies } from "./metrics.ts";
import { headReader } from "./projection/leader-read.ts";
import { createLease } from "./projection/lease.ts";
import { createProjection } from "./projection/projection.ts";
import { readSnapshot } from "./projection/read-snapshot.ts";
import { createRecorder } from "./records/recorder.ts";
import { requireReadBack } from "./records/rights.ts";
import { Settings } from "./settings.ts";
import { createKnownTasks } from "./tasks/known-tasks.ts";
import { followTaskNews } from "./tasks/news.ts";

/** With `STOP_MS` and the closing of connections, it stays under the ten seconds after which Docker kills. */
const HAND_OVER_MS = 3000;

export async function start(env: Env): Promise<Running> {
  const settings = readSettings(Settings, env);
  const log = createLog("decision", settings);
  const metrics = createMetrics();
  const inboxPrefix = serviceInbox("decision");
  const [nats, doorNats] = await Promise.all([
    connectNats(settings, { inboxPrefix, log }),
    connectNats(settings, { inboxPrefix, log, creds: settings.GATEHOUSE_NATS_DOOR_CREDS }),
  ]);
  const streams = await openStreams(nats);

  const projection = createProjection(streams);
  const readHead = headReader(streams);
  const skipping = readSnapshot(nats)
    .then(projection.skipTo)
    .catch((err) => log.info(`governance gave no snapshot (${messageOf(err)}), so every policy event is read`));
  const governance = governanceLine(nats);
  const tasks = createKnownTasks(governance.findTask);
  followTaskNews(nats, tasks, log);
  const lease = createLease(async () => {
    const head = await skipping.then(readHead);
    tasks.reach(head.task_ended);
    await projection.reach(head);
  });
  const recorder = createRecorder(nats, streams, log);
  const maxMessageBytes = () => nats.info?.max_payload ?? MAX_REQUEST_BYTES;
  const door = createDoor(
    {
      projection,
      tasks,
      lease,
      recorder,
      governance,
      log,
      tallies: createTallies(metrics),
      callKey: settings.GATEHOUSE_CALL_KEY_FILE,
      maxMessageBytes,
      maxRequestBytes: () => Math.min(MAX_REQUEST_BYTES, maxMessageBytes() / 2),
    },
    createLoad(),
  );
  gauge(metrics, "gatehouse_lease_age_seconds", "Since the last read of the policy's head", () => lease.ageMs() / 1000);
  gauge(
    metrics,
    "gatehouse_policy_version",
    "The version that this replica judges by",
    () => projection.policy.version,
  );
  const { unconfirmed } = recorder;
  gauge(metrics, "gatehouse_unconfirmed_bytes", "Records kept until the ledger has them", unconfirmed.bytes);
  gauge(metrics, "gatehouse_resent_records_total", "Records sent again after NATS lost them", unconfirmed.resent);

  // A replica takes its share of the requests only once it has a policy to judge them by.
  let subscription: Subscription | undefined;
  let stopping = false;
  async function follow(): Promise<void> {
    if (subscription === undefined) await requireReadBack(streams);
    await lease.renew();
    if (!stopping) subscription ??= openNatsDoor(doorNats, door, log);
  }
  async function ready(): Promise<void> {
    await follow();
    await doorNats.rtt();
    if (recorder.isStalled()) throw new Error("Records cannot be stored.");
  }
  const following = repeat({ name: "following the policy", pauseMs: 250, log }, follow);
  const confirming = repeat({ name: "confirming records with the auditor", pauseMs: 250, log }, unconfirmed.confirm);

  const server = createServer({ settings, log, metrics, ready });
  await addHttpDoor(server, door, settings.GATEHOUSE_CALL_KEY_FILE);
  await listen(server, settings, log);

  async function finish(): Promise<void> {
    governance.waits.releaseAll();
    await Promise.allSettled([finishRequests(server), subscription?.drain(), following.stop()]);
    await door.idle();
    await recorder.drained();
  }

  return {
    async stop() {
      stopping = true;
      await within(STOP_MS, finish());
      await within(HAND_OVER_MS, Promise.all([confirming.stop(), unconfirmed.handOver()]));
      unconfirmed.reportLeftovers();
      await Promise.all([server.close(), closeNats(doorNats), closeNats(nats)]);
    },
  };
}
