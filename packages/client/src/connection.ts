import type { Verb } from "@gatehouse/protocol/subjects";
import { GateError } from "./gate-error.ts";
import { openHttp } from "./http.ts";
import { chosenToken, environment, isHttp } from "./settings.ts";
import type { ConnectOptions } from "./types.ts";

/** Carries one request and its reply, over NATS or HTTP. Whatever gets no reply fails with a `GateError`. */
export type Connection = {
  request<Reply>(verb: Verb, body: object, timeoutMs: number, signal?: AbortSignal): Promise<Reply>;
  close(): Promise<void>;
  /** A longer `wait` is answered early. */
  readonly longestWaitMs: number;
};

export async function openConnection(options: ConnectOptions): Promise<Connection> {
  const token = chosenToken(options);
  if (token !== undefined) {
    // A URL that came with credentials is the broker's, and a task's token has taken their place.
    const url = isHttp(options.url) || "token" in options ? options.url : undefined;
    return openHttp(url ?? environment().GATEHOUSE_DECISION_URL, token);
  }
  if (isHttp(options.url))
    throw new GateError("invalid_request", "an HTTP URL needs a token; set GATEHOUSE_AGENT_TOKEN");
  // Loaded only here, since it lengthens a process's start and needs TCP.
  return (await import("./nats.ts")).openNats(options);
}
