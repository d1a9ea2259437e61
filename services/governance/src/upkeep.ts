import { EVALUATOR_VERSION } from "@gatehouse/policy/decide";
import { SYSTEM_ACTOR } from "@gatehouse/protocol/people";
import { DECISIONS_STREAM, HEAD_STREAM } from "@gatehouse/protocol/subjects";
import { type Running, repeat } from "@gatehouse/service/loops";
import { gauge } from "@gatehouse/service/metrics";
import { STOP_MS, within } from "@gatehouse/service/stopping";
import type { JetStreamManager } from "@nats-io/jetstream";
import { warnOfObserving } from "./agents/observing.ts";
import { addBudgetGauge } from "./budgets/metrics.ts";
import { expireGates } from "./gates/end.ts";
import { forgetOldGates } from "./gates/live-gates.ts";
import type { Governance } from "./governance.ts";
import { recoverFromStream } from "./outbox/recover.ts";
import type { EnsureStream } from "./outbox/streams.ts";
import { accept } from "./outcome.ts";
import { addFirstAdmin } from "./people/deciders.ts";
import { spendsLost } from "./recovery/restore.ts";
import { watchForCover } from "./standing/cover.ts";
import { expireStanding } from "./standing/deciders.ts";
import { expireTasks } from "./tasks/deciders.ts";
import { endErasedTasks } from "./tasks/end-erased.ts";

const system = { actor: SYSTEM_ACTOR };

/** Starts governance's background work. `ready` throws until the start-up is done, and while events cannot be published. */
export function startUpkeep(
  governance: Governance,
  { streams, ensureStream }: { streams: JetStreamManager; ensureStream: EnsureStream },
): Running & { ready(): Promise<void> } {
  const { history, log, metrics, outbox, settings, state } = governance;
  let streamFill = 0;
  gauge(metrics, "gatehouse_open_gates", "Human gates that are pending or approved", () => state.gates.open.size);
  gauge(metrics, "gatehouse_open_tasks", "Tasks that are open", () => state.shared.tasks.open.size);
  gauge(
    metrics,
    "gatehouse_live_standing_approvals",
    "Standing approvals that are pending or active",
    () => state.shared.standing.live.size,
  );
  addBudgetGauge(governance);
  gauge(metrics, "gatehouse_outbox_backlog_events", "Events that are stored and not yet published", outbox.backlog);
  gauge(metrics, "gatehouse_stream_fill_ratio", "The share of DECISIONS that is in use", () => streamFill);

  let started = false;
  let mayLackSpends = false;
  async function startUp(): Promise<void> {
    if (settings.GATEHOUSE_RECOVER) {
      const count = await recoverFromStream(history.sql, streams);
      log.info(`recovered ${count} events from the stream`);
      // A spend is published after its ALLOW, so the stream may lack the last ones that the database once had.
      mayLackSpends ||= count > 0;
    }
    if (mayLackSpends) await governance.execute(system, ({ shared }) => accept(spendsLost(shared)));
    mayLackSpends = false;
    await ensureStream(DECISIONS_STREAM);
    await governance.execute(system, ({ evaluator }) =>
      accept(
        evaluator < EVALUATOR_VERSION ? [{ type: "EvaluatorAdopted", data: { evaluator: EVALUATOR_VERSION } }] : [],
      ),
    );
    const token = settings.GATEHOUSE_ADMIN_TOKEN_FILE;
    await governance.execute(system, ({ people }, nowMs) => (token ? addFirstAdmin(people, token, nowMs) : accept([])));
    started = true;
  }

  const coverAfterChanges = watchForCover(governance);
  const loops = [
    repeat({ name: "the outbox", pauseMs: 250, log }, async () => {
      if (!started) await startUp();
      await history.catchUp();
      await outbox.publish();
    }),
    repeat({ name: "the watch on the streams", pauseMs: 1000, log }, async () => {
      const [info] = await Promise.all([ensureStream(DECISIONS_STREAM), ensureStream(HEAD_STREAM)]);
      streamFill = info.state.bytes / info.config.max_bytes;
    }),
    repeat({ name: "the expiry of gates, tasks and standing approvals", pauseMs: 1000, log }, async () => {
      if (!started) return;
      await governance.execute(system, ({ gates }, nowMs) => accept(expireGates(gates, nowMs)));
      await governance.execute(system, ({ shared }, nowMs) => accept(expireTasks(shared.tasks, nowMs)));
      await governance.execute(system, (now, nowMs) => accept(expireStanding(now, nowMs)));
      await governance.execute(system, ({ observing }, nowMs) => accept(warnOfObserving(observing, nowMs)));
      forgetOldGates(state.gates, Date.now());
    }),
    repeat({ name: "ending tasks whose vars were erased", pauseMs: 250, log }, async () => {
      if (started) await endErasedTasks(governance);
    }),
    repeat({ name: "the release of waiting calls", pauseMs: 1000, log }, async () => {
      if (started) await coverAfterChanges();
    }),
  ];

  return {
    async ready() {
      await outbox.requireWhole();
      if (!started) throw new Error("Governance is starting.");
      await history.catchUp();
      await outbox.publish();
    },
    async stop() {
      await within(STOP_MS, Promise.all(loops.map((loop) => loop.stop())));
    },
  };
}
