import { mkdir } from "node:fs/promises";
import { guardPeopleApi } from "@gatehouse/auth/access";
import { followPeople } from "@gatehouse/auth/people";
import { EVENTS_RUN } from "@gatehouse/protocol/audit-ref";
import { serviceInbox, VIOLATION_SUBJECT } from "@gatehouse/protocol/subjects";
import type { Violation } from "@gatehouse/protocol/violations";
import { createServer, listen } from "@gatehouse/service/http";
import { createLog } from "@gatehouse/service/log";
import { coalesce, type Running, repeat } from "@gatehouse/service/loops";
import { createMetrics } from "@gatehouse/service/metrics";
import { closeNats, connectNats } from "@gatehouse/service/nats";
import { describeApi } from "@gatehouse/service/openapi";
import { type Env, readSettings } from "@gatehouse/service/settings";
import { finishRequests, STOP_MS, within } from "@gatehouse/service/stopping";
import { openStreams } from "@gatehouse/service/streams";
import { openDatabase } from "@gatehouse/store/database";
import { streamBundle } from "./api/bundle.ts";
import { addChangeRoutes } from "./api/changes.ts";
import { addGauges } from "./api/health.ts";
import { addReadRoutes } from "./api/reads.ts";
import type { Auditor } from "./auditor.ts";
import { enforceRetention, retentionPauseMs } from "./erasure/retention.ts";
import { catchUp, lagOf } from "./intake/backlog.ts";
import { serveConfirmations } from "./intake/confirmations.ts";
import { consume, holdsLock, LOCK_CONNECTION } from "./intake/consume.ts";
import { watchHoles } from "./intake/holes.ts";
import { openIntake } from "./intake/intake.ts";
import { gapsNow } from "./ledger/gaps.ts";
import { openLedger } from "./ledger/ledger.ts";
import { buildMissing } from "./search/reindex.ts";
import { segmentReader } from "./search/segments.ts";
import { Settings } from "./settings.ts";

export async function start(env: Env): Promise<Running> {
  const settings = readSettings(Settings, env);
  const { GATEHOUSE_DATABASE_URL_FILE: url, GATEHOUSE_PAYLOAD_RETENTION: retentionMs } = settings;
  const custody = { signers: settings.GATEHOUSE_CHECKPOINT_KEY_FILE, folder: settings.GATEHOUSE_CHECKPOINT_DIR };
  await mkdir(custody.folder, { recursive: true });
  const log = createLog("auditor", settings);
  const metrics = createMetrics();
  const nats = await connectNats(settings, { inboxPrefix: serviceInbox("auditor"), log });
  const streams = await openStreams(nats);

  const reads = openDatabase(url, { max: 4 });
  const writes = openDatabase(url, { max: 2 });
  // A bundle holds its connection for as long as its reader takes.
  const bundles = openDatabase(url, { max: 4, idle_timeout: 5 });
  const lock = openDatabase(url, LOCK_CONNECTION);

  const ledger = openLedger(writes.sql, custody);
  const intake = openIntake(ledger, streams);
  const segmentsOf = segmentReader(reads.sql);
  let writing = false;
  const auditor: Auditor = {
    ledger,
    bundle: () => streamBundle(bundles.sql, ledger),
    read: () => ledger.view().then((view) => ({ sql: reads.sql, size: view.size, segments: segmentsOf(view) })),
    catchUp: (maxWaitMs) => catchUp(streams, intake, maxWaitMs),
    lag: coalesce(() => lagOf(streams).catch(() => null)),
    isWriting: () => writing,
  };
  addGauges(metrics, auditor);
  const confirmations = serveConfirmations({ nats, ledger, intake, isWriting: auditor.isWriting });
  const holes = watchHoles(async () => (await gapsNow(ledger)).length > 0);

  const ready = () => Promise.all([ledger.checkpoint(), lagOf(streams), confirmations.requireRights()]);
  const server = createServer({ settings, log, metrics, ready });
  guardPeopleApi(server, {
    people: followPeople(reads.sql),
    onAgent: (attempt) => {
      const violation: Violation = { attempt: "people_api", agent: null, ...attempt };
      return nats.request(VIOLATION_SUBJECT, JSON.stringify(violation), { timeout: 2000 }).catch((err) => {
        log.warn({ err, key: attempt.key }, "an agent's attempt at the audit API could not be recorded");
      });
    },
  });
  await describeApi(server, { title: "Gatehouse ledger", path: "/v1/audit/openapi.json" });
  addReadRoutes(server, auditor);
  addChangeRoutes(server, auditor);
  await listen(server, settings, log);

  const loops = [
    repeat({ name: "reading DECISIONS", pauseMs: 250, log }, async (signal) => {
      // An auditor that has halted leaves the lock, and the stream, to one that can write.
      await ledger.checkpoint();
      if (!(await holdsLock(lock.sql))) return;
      writing = true;
      await consume({ streams, intake, holes, lock: lock.sql }, signal).finally(() => {
        writing = false;
      });
    }),
    repeat({ name: "writing the ledger", pauseMs: 250, log }, intake.flush),
    repeat({ name: "noting lost records", pauseMs: 500, log }, confirmations.noteLostEnds),
    repeat({ name: "looking for skipped events", pauseMs: 10_000, log }, async () => {
      if ((await gapsNow(ledger)).some(({ run }) => run === EVENTS_RUN)) await intake.rereadEvents();
    }),
    repeat({ name: "signing checkpoints", pauseMs: 1000, log }, ledger.checkpoint),
    repeat({ name: "building the search index", pauseMs: 60_000, log }, async (signal) =>
      buildMissing(await auditor.read(), signal),
    ),
  ];
  if (retentionMs !== undefined) {
    loops.push(
      repeat({ name: "erasing old payloads", pauseMs: retentionPauseMs(retentionMs), log }, async (signal) =>
        enforceRetention(ledger, await auditor.read(), retentionMs, signal),
      ),
    );
  }

  return {
    async stop() {
      const stopped = Promise.all([finishRequests(server), ...loops.map((loop) => loop.stop())]);
      await within(STOP_MS, stopped.then(intake.commit).then(ledger.checkpoint));
      const databases = [writes, reads, bundles, lock].map((database) => database.close());
      await Promise.all([server.close(), closeNats(nats), ...databases]);
    },
  };
}
