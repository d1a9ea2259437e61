import { randomBytes } from "node:crypto";
import { BATCH_VERB } from "@gatehouse/protocol/batch";
import { withExactIntegers } from "@gatehouse/protocol/json-text";
import { MAX_WAIT_MS } from "@gatehouse/protocol/limits";
import { agentInbox, agentSubject } from "@gatehouse/protocol/subjects";
import { AuthorizationError, connect, type Msg, type NatsConnection } from "@nats-io/transport-node";
import { createBatch } from "./batch.ts";
import type { Connection } from "./connection.ts";
import { readCredentials } from "./credentials.ts";
import { aborted, GateError, messageOf } from "./gate-error.ts";
import type { ConnectOptions } from "./types.ts";
import { createWaiters } from "./waiters.ts";

/** Room in a message for the number before a request. */
const NUMBER_BYTES = 16;
/** How long a replica that is stopping gets to answer the calls that it took. */
const LAST_ANSWERS_MS = 250;

/** Requests over one subscription: the library's own `request` makes a timer and an error for each, at twice the cost. */
export async function openNats(options: ConnectOptions): Promise<Connection> {
  const { nats, key } = await dial(options);
  // All verdicts come on this one subject, which so stays in the broker's caches of rights and routes.
  const inbox = `${agentInbox(key)}.${randomBytes(9).toString("base64url")}`;
  const batchSubject = agentSubject(BATCH_VERB, key);
  const [batched, single] = [createWaiters(), createWaiters()];
  let outage: string | undefined;

  function suspend(reason: string): void {
    outage = reason;
    for (const waiters of [batched, single]) waiters.rejectAll(new GateError("unavailable", reason));
  }

  function settle(waiters: typeof single, id: number, json: string): void {
    const waiter = waiters.take(id);
    if (!waiter) return;
    // An exception here would stop the connection's reader.
    try {
      const reply = JSON.parse(json);
      if (reply.error) waiter.reject(new GateError(reply.error.code, reply.error.message));
      else waiter.resolve(reply as never);
    } catch (error) {
      waiter.reject(new GateError("unavailable", messageOf(error)));
    }
  }

  // The broker's "no responders" is the only empty answer.
  const unheard = () => new GateError("unavailable", "no decision service is running");

  function receiveOne(text: string, { subject }: Msg): void {
    const id = Number(subject.slice(inbox.length + 1));
    if (text === "") single.take(id)?.reject(unheard());
    else settle(single, id, text);
  }

  function receiveBatch(text: string): void {
    // Nothing tells which batch went unheard, so the calls that a replica did take get time to be answered.
    if (text === "") batched.rejectAfter(LAST_ANSWERS_MS, unheard());
    for (let start = 0; start < text.length; ) {
      const space = text.indexOf(" ", start);
      const newline = text.indexOf("\n", start);
      const end = newline === -1 ? text.length : newline;
      settle(batched, Number(text.slice(start, space)), text.slice(space + 1, end));
      start = end + 1;
    }
  }

  const batch = createBatch((lines) => {
    if (!outage && !nats.isClosed()) nats.publish(batchSubject, Buffer.from(lines), { reply: inbox });
  });

  const listen = (subject: string, receive: (text: string, message: Msg) => void) =>
    nats.subscribe(subject, {
      callback: (error, message) =>
        error ? suspend(`these are not an agent's credentials (${error.message})`) : receive(message.string(), message),
    });
  listen(inbox, receiveBatch);
  listen(`${inbox}.*`, receiveOne);

  void (async () => {
    for await (const { type } of nats.status()) {
      // The library drops what is published while it reconnects, so waiting would only end in a timeout.
      if (type === "disconnect") suspend("the connection to the gate's broker is lost, and is being made again");
      if (type === "reconnect") outage = undefined;
    }
  })();

  return {
    longestWaitMs: MAX_WAIT_MS,
    request(verb, body, timeoutMs, signal) {
      if (signal?.aborted) throw aborted(signal);
      if (outage) throw new GateError("unavailable", outage);
      const json = withExactIntegers(JSON.stringify(body));
      const most = (nats.info?.max_payload ?? Infinity) - NUMBER_BYTES;
      if (3 * json.length > most && Buffer.byteLength(json) > most) {
        throw new GateError(
          "invalid_request",
          `the request has ${Buffer.byteLength(json)} bytes, more than the gate takes`,
        );
      }
      if (verb === "decide") return batched.add((id) => batch(`${id} ${json}`), timeoutMs, signal);
      const send = (id: number) => nats.publish(agentSubject(verb, key), json, { reply: `${inbox}.${id}` });
      return single.add(send, timeoutMs, signal);
    },
    close() {
      suspend("the client is closed");
      return nats.close();
    },
  };
}

async function dial(options: ConnectOptions): Promise<{ nats: NatsConnection; key: string }> {
  const { env } = process;
  const { url = env.GATEHOUSE_NATS_URL, creds = env.GATEHOUSE_CREDS, ca = env.GATEHOUSE_NATS_CA } = options;
  if (!url) {
    const advice =
      "set GATEHOUSE_NATS_URL to the nats_url of `gatehouse status`, or give a token in GATEHOUSE_AGENT_TOKEN";
    throw new GateError("invalid_request", advice);
  }
  if (!creds) throw new GateError("invalid_request", "set GATEHOUSE_CREDS to the file from `gatehouse agent enroll`");
  const { key, authenticator } = readCredentials(creds);
  const servers = url.split(",").map((server) => server.trim());
  // The library ignores the scheme, and would talk in the clear to a broker that offers no TLS.
  const encrypted = ca || servers.some((server) => server.startsWith("tls://"));
  try {
    const nats = await connect({
      servers,
      authenticator,
      ...(encrypted && { tls: ca ? { caFile: ca } : {} }),
      timeout: 5000,
      maxReconnectAttempts: -1,
      reconnectTimeWait: 250,
      ignoreAuthErrorAbort: true,
      pingInterval: 10_000,
    });
    return { nats, key };
  } catch (cause) {
    throw cause instanceof AuthorizationError
      ? new GateError("unauthorized", `the broker at ${url} refused these credentials; enroll the agent there`, {
          cause,
        })
      : new GateError("unavailable", `cannot reach the gate's broker at ${url} (${messageOf(cause)})`, { cause });
  }
}
