import {
  END_TASKS_SUBJECT,
  FIND_TASKS_SUBJECT,
  OPEN_TASKS_SUBJECT,
  VIOLATION_SUBJECT,
} from "@gatehouse/protocol/subjects";
import {
  type EndTask,
  EndTaskAnswer,
  FindTaskAnswer,
  type OpenTask,
  OpenTaskAnswer,
} from "@gatehouse/protocol/task-requests";
import type { Violation } from "@gatehouse/protocol/violations";
import type { NatsConnection } from "@nats-io/transport-node";
import { askInBatches } from "./ask.ts";
import { createClaims } from "./claims.ts";
import { createWaits } from "./waits.ts";

const ALERT_GAP_MS = 10_000;
/** This many of the largest tasks fit one message. */
const TASKS_PER_REPLY = 24;

export type GovernanceLine = ReturnType<typeof governanceLine>;

/** All that a replica asks of governance. Each answer is undefined when governance gave none. */
export function governanceLine(nats: NatsConnection) {
  const alertedAt = new Map<string, number>();
  const openTask: (request: OpenTask) => Promise<OpenTaskAnswer | undefined> = askInBatches(
    nats,
    OPEN_TASKS_SUBJECT,
    OpenTaskAnswer,
  );
  const endTask: (request: EndTask) => Promise<EndTaskAnswer | undefined> = askInBatches(
    nats,
    END_TASKS_SUBJECT,
    EndTaskAnswer,
  );

  return {
    ...createClaims(nats),
    waits: createWaits(nats),
    openTask,
    endTask,
    findTask: askInBatches(nats, FIND_TASKS_SUBJECT, FindTaskAnswer, { maxItems: TASKS_PER_REPLY }),

    /** Lets people know of an attempt. The ledger has each one, so a flood of them is told only now and then. */
    alert(violation: Violation): void {
      const kind = `${violation.attempt} ${violation.key}`;
      if (performance.now() - (alertedAt.get(kind) ?? -Infinity) < ALERT_GAP_MS) return;
      alertedAt.set(kind, performance.now());
      nats.publish(VIOLATION_SUBJECT, JSON.stringify(violation));
    },
  };
}
