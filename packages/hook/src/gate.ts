import type { Client } from "@gatehouse/client";
import { type Connection, chosenToken, createClient, GateError, openHttp } from "@gatehouse/client/transport";
import { openBroker } from "./broker.ts";

/** The gate, as seen from one task or from none. */
export type Gate = { readonly connection: Connection; readonly task: string | undefined; readonly client: Client };

export const gateIn = (connection: Connection, task?: string): Gate => ({
  connection,
  task,
  client: createClient(connection, new Set(), task),
});

/** Chooses between a token and credentials as the client does. Nothing is sent until the first request. */
export function openConnection(env = process.env): Connection {
  const token = chosenToken({});
  if (token !== undefined) return openHttp(env.GATEHOUSE_DECISION_URL, token);
  const { GATEHOUSE_NATS_URL: urls, GATEHOUSE_CREDS: creds, GATEHOUSE_NATS_CA: ca } = env;
  if (urls && creds) return openBroker({ urls, creds, ca });
  throw new GateError(
    "invalid_request",
    "set GATEHOUSE_NATS_URL and GATEHOUSE_CREDS, as `gatehouse hook install` does",
  );
}
