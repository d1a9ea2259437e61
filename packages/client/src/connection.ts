import { TASK_TOKEN_PREFIX } from "@gatehouse/protocol/digest";
import type { Verb } from "@gatehouse/protocol/subjects";
import { GateError } from "./gate-error.ts";
import { openHttp } from "./http.ts";
import type { ConnectOptions } from "./types.ts";

/** Carries one request and its reply, over NATS or HTTP. Whatever gets no reply fails with a `GateError`. */
export type Connection = {
  request<Reply>(verb: Verb, body: object, timeoutMs: number, signal?: AbortSignal): Promise<Reply>;
  close(): Promise<void>;
};

/** A host that has only `fetch` may have no `process`. */
const environment = (): Record<string, string | undefined> => globalThis.process?.env ?? {};

const isHttp = (url = ""): boolean => /^https?:/i.test(url);

export const isTaskToken = (token: string | undefined): boolean => token?.trim().startsWith(TASK_TOKEN_PREFIX) === true;

/**
 * The token that `connect` would use, or undefined if it would use a credentials file. A sub-agent often inherits its
 * parent's settings, so a task's token wins over any file, and a token that is named but empty is still the choice.
 */
export function chosenToken(options: ConnectOptions): string | undefined {
  if ("token" in options) return options.token?.trim() ?? "";
  const { GATEHOUSE_AGENT_TOKEN, GATEHOUSE_CREDS } = environment();
  const token = GATEHOUSE_AGENT_TOKEN?.trim();
  const hasFile = !isHttp(options.url) && Boolean(options.creds ?? GATEHOUSE_CREDS);
  return !hasFile || token === "" || isTaskToken(token) ? token : undefined;
}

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
