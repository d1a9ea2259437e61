import { TASK_NEWS_SUBJECT } from "@gatehouse/protocol/subjects";
import type { Log } from "@gatehouse/service/log";
import type { NatsConnection } from "@nats-io/transport-node";
import type { KnownTasks } from "./known-tasks.ts";

export function followTaskNews(nats: NatsConnection, tasks: KnownTasks, log: Log): void {
  nats.subscribe(TASK_NEWS_SUBJECT, {
    callback(error, message) {
      // An exception that left this callback would stop the whole connection's reader.
      try {
        if (error) throw error;
        tasks.hear(message.json());
      } catch (err) {
        log.warn({ err }, "news of tasks could not be read");
      }
    },
  });
}
