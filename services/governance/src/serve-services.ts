import { ClaimsRequest, WatchGateRequest } from "@gatehouse/protocol/governance-requests";
import { TaskId } from "@gatehouse/protocol/names";
import {
  CLAIMS_SUBJECT,
  END_TASKS_SUBJECT,
  FIND_TASKS_SUBJECT,
  GATES_REVISION_SUBJECT,
  OPEN_TASKS_SUBJECT,
  SNAPSHOT_SUBJECT,
  VIOLATION_SUBJECT,
  WATCH_GATE_SUBJECT,
} from "@gatehouse/protocol/subjects";
import { EndTask, OpenTask } from "@gatehouse/protocol/task-requests";
import { Violation } from "@gatehouse/protocol/violations";
import type { ErrorReply } from "@gatehouse/protocol/wire";
import { Refusal } from "@gatehouse/service/failure";
import type { Running } from "@gatehouse/service/loops";
import { STOP_MS, within } from "@gatehouse/service/stopping";
import type { Msg, NatsConnection } from "@nats-io/transport-node";
import { serveClaims } from "./claims/serve-claims.ts";
import { gatesRevision, watchGate } from "./gates/for-replicas.ts";
import type { Governance } from "./governance.ts";
import { sendSnapshot } from "./grants/send-snapshot.ts";
import { findTasks, serveEndTasks, serveOpenTasks } from "./tasks/for-replicas.ts";
import { startTaskNews } from "./tasks/news.ts";
import { recordViolation } from "./violations/record.ts";

const [Openings, Endings, TaskIds] = [OpenTask.array(), EndTask.array(), TaskId.array()];

const CANNOT_ANSWER = JSON.stringify({
  error: { code: "unavailable", message: "Governance cannot answer now." },
} satisfies ErrorReply);

/** Answers what the decision replicas and the auditor ask over NATS. Instances share the requests. */
export function serveServices(nats: NatsConnection, governance: Governance): Running {
  const announce = startTaskNews(nats, governance);
  const handlers: Record<string, (body: unknown) => Promise<unknown>> = {
    [CLAIMS_SUBJECT]: (body) => serveClaims(governance, ClaimsRequest.parse(body)),
    [OPEN_TASKS_SUBJECT]: (body) => serveOpenTasks(governance, Openings.parse(body), announce),
    [END_TASKS_SUBJECT]: (body) => serveEndTasks(governance, Endings.parse(body)),
    [FIND_TASKS_SUBJECT]: (body) => findTasks(governance, TaskIds.parse(body)),
    [GATES_REVISION_SUBJECT]: () => gatesRevision(governance),
    [WATCH_GATE_SUBJECT]: (body) => watchGate(governance, WatchGateRequest.parse(body)),
    [VIOLATION_SUBJECT]: (body) => recordViolation(governance, Violation.parse(body)),
  };
  const passing = new Set<Promise<void>>();
  const watching = new Set<Msg>();

  function respond(message: Msg, body: string | Uint8Array): void {
    if (!nats.isClosed()) message.respond(body);
  }

  function note({ subject }: Msg, err: unknown): void {
    if (!(err instanceof Refusal)) governance.log.warn({ err, subject }, "a request failed");
  }

  async function answerOnce(message: Msg): Promise<void> {
    try {
      respond(message, JSON.stringify((await handlers[message.subject]?.(message.json())) ?? {}));
    } catch (err) {
      note(message, err);
      respond(message, CANNOT_ANSWER);
    }
    watching.delete(message);
  }

  async function answerInPieces(message: Msg): Promise<void> {
    await sendSnapshot(governance, (piece) => respond(message, piece)).catch((err) => note(message, err));
    respond(message, "");
  }

  const subscriptions = [...Object.keys(handlers), SNAPSHOT_SUBJECT].map((subject) =>
    nats.subscribe(subject, {
      queue: "governance",
      callback(error, message) {
        if (error) return governance.log.error({ err: error, subject }, "a subscription failed");
        if (subject === WATCH_GATE_SUBJECT) watching.add(message);
        const answer = subject === SNAPSHOT_SUBJECT ? answerInPieces : answerOnce;
        const answering = answer(message).finally(() => passing.delete(answering));
        if (subject !== WATCH_GATE_SUBJECT) passing.add(answering);
      },
    }),
  );

  async function finish(): Promise<void> {
    await Promise.allSettled(subscriptions.map((subscription) => subscription.drain()));
    // The replicas ask another instance now, and not only when these time out.
    for (const message of watching) respond(message, CANNOT_ANSWER);
    await Promise.all(passing);
  }

  return { stop: () => within(STOP_MS, finish()) };
}
