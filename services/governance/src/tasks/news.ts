// Tells the replicas of tasks that open and end. News may be lost: the head shows a replica that it has missed an end.
import type { RecordedEvent } from "@gatehouse/protocol/events";
import { TASK_NEWS_SUBJECT } from "@gatehouse/protocol/subjects";
import type { TaskNews, TaskRecord } from "@gatehouse/protocol/task-requests";
import type { NatsConnection } from "@nats-io/transport-node";
import type { Governance } from "../governance.ts";
import { inParts } from "../grants/parts.ts";

const ENDS_PER_MESSAGE = 5000;
/** Older ends are history that this instance reads as it starts. */
const FRESH_MS = 60_000;

export function startTaskNews(nats: NatsConnection, { history }: Governance) {
  let previous = 0;
  let ends: { position: number; task: string }[] = [];

  function send(news: TaskNews): void {
    if (!nats.isClosed()) nats.publish(TASK_NEWS_SUBJECT, JSON.stringify(news));
  }

  function flush(): void {
    const position = ends.at(-1)?.position;
    if (position === undefined) return;
    send({ previous, position, ended: ends.map(({ task }) => task) });
    [previous, ends] = [position, []];
  }

  history.folded.on("skipped", ({ task_ended = 0 }) => {
    previous = task_ended;
  });
  history.folded.on("event", ({ type, data, position, at }: RecordedEvent) => {
    if (type !== "TaskEnded") return;
    if (ends.length === 0 && Date.now() - Date.parse(at) > FRESH_MS) previous = position;
    // Before this turn ends, so that the news is on its way ahead of the head that names it.
    else if (ends.push({ position, task: data.task }) === 1) queueMicrotask(flush);
    else if (ends.length === ENDS_PER_MESSAGE) flush();
  });

  return (records: readonly TaskRecord[]): void => {
    for (const opened of inParts(records)) send({ opened });
  };
}
