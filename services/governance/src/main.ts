import { guardPeopleApi } from "@gatehouse/auth/access";
import { serviceInbox } from "@gatehouse/protocol/subjects";
import { createServer, listen } from "@gatehouse/service/http";
import { createLog } from "@gatehouse/service/log";
import { type Running, repeat } from "@gatehouse/service/loops";
import { createMetrics } from "@gatehouse/service/metrics";
import { closeNats, connectNats } from "@gatehouse/service/nats";
import { type Env, readSettings } from "@gatehouse/service/settings";
import { finishRequests, STOP_MS, within } from "@gatehouse/service/stopping";
import { openStreams } from "@gatehouse/service/streams";
import { openDatabase } from "@gatehouse/store/database";
import type { GovernanceTables } from "@gatehouse/store/governance-tables";
import { addAgentRoutes } from "./agents/routes.ts";
import { addBudgetRoutes } from "./budgets/routes.ts";
import { addConsoleRoutes } from "./console/routes.ts";
import { addGateRoutes } from "./gates/routes.ts";
import { createGovernance } from "./governance.ts";
import { addGrantRoutes } from "./grants/routes.ts";
import { APPENDED_CHANNEL } from "./history/event-table.ts";
import { openHistory } from "./history/history.ts";
import { createOutbox } from "./outbox/outbox.ts";
import { streamKeeper } from "./outbox/streams.ts";
import { addPeopleRoutes } from "./people/routes.ts";
import { serveServices } from "./serve-services.ts";
import { Settings } from "./settings.ts";
import { addSignInRoutes } from "./sign-in/routes.ts";
import { openSnapshots } from "./snapshots/snapshots.ts";
import { addStandingRoutes } from "./standing/routes.ts";
import { addTaskRoutes } from "./tasks/routes.ts";
import { startUpkeep } from "./upkeep.ts";
import { recordViolation } from "./violations/record.ts";
import { deliverWebhooks } from "./webhooks/deliver.ts";

export async function start(env: Env): Promise<Running> {
  const settings = readSettings(Settings, env);
  const log = createLog("governance", settings);
  const metrics = createMetrics();
  const database = openDatabase<GovernanceTables>(settings.GATEHOUSE_DATABASE_URL_FILE);
  const nats = await connectNats(settings, { inboxPrefix: serviceInbox("governance"), log });
  const streams = await openStreams(nats);

  const ensureStream = streamKeeper(streams, settings);
  const snapshots = openSnapshots(database.sql, settings, log);
  const history = openHistory(database.sql, snapshots.load);
  const outbox = createOutbox(database.db, history, streams, ensureStream);
  const governance = createGovernance({ env, settings, log, metrics, db: database.db, history, outbox });

  const server = createServer({ settings, log, metrics, ready: () => upkeep.ready() });
  guardPeopleApi(server, {
    async people() {
      await outbox.requireWhole();
      await history.catchUp();
      return history.state.people;
    },
    onAgent: (attempt) => recordViolation(governance, { attempt: "people_api", ...attempt }),
  });
  await addConsoleRoutes(server, governance);
  await addSignInRoutes(server, governance);
  addPeopleRoutes(server, governance);
  addGateRoutes(server, governance);
  addStandingRoutes(server, governance);
  addTaskRoutes(server, governance);
  addBudgetRoutes(server, governance);
  addGrantRoutes(server, governance);
  addAgentRoutes(server, governance);

  const webhooks = deliverWebhooks(governance);
  const upkeep = startUpkeep(governance, { streams, ensureStream });
  const snapshotting = snapshots.keepTaking(history);
  const services = serveServices(nats, governance);
  // Another instance's commit wakes this one's waiters early. It is only a hint: the outbox also reads by position.
  const hints = repeat({ name: "listening for commits", pauseMs: 0, log }, async () => {
    await database.sql.listen(APPENDED_CHANNEL, () => history.catchUp().catch(() => {}));
    void hints.stop();
  });
  await listen(server, settings, log);

  return {
    async stop() {
      const parts = [services, upkeep, webhooks, snapshotting, hints].map((part) => part.stop());
      await within(STOP_MS, Promise.all([finishRequests(server), ...parts]));
      await Promise.all([server.close(), closeNats(nats), database.close()]);
    },
  };
}
