import { createClient } from "./client.ts";
import { openConnection } from "./connection.ts";
import type { ConnectOptions, Gate } from "./types.ts";

export { GateError, type GateErrorCode } from "./gate-error.ts";
export { chosenToken, isTaskToken } from "./settings.ts";
export type {
  AdapterOptions,
  Args,
  AuthorizeOptions,
  Client,
  ConnectOptions,
  DecideOptions,
  Decision,
  Gate,
  GateState,
  GuardOptions,
  Outcome,
  Pass,
  Task,
  TaskOptions,
  TaskRule,
} from "./types.ts";

/** Connects as one agent: over HTTP with a token, or else over NATS, where it reconnects until it is closed. */
export async function connect(options: ConnectOptions = {}): Promise<Gate> {
  const connection = await openConnection(options);
  const reports = new Set<Promise<unknown>>();
  return {
    ...createClient(connection, reports),
    // Without an id the calls would be in no task, so the gate is sent one that it refuses.
    join: (taskId) => createClient(connection, reports, taskId ?? ""),
    async close() {
      await Promise.allSettled(reports);
      await connection.close();
    },
  };
}
