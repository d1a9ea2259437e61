// The few lines of the NATS protocol that a request and its reply need. Loading the NATS library alone takes 0.8 times
// as long as starting Node, which is more than the whole hook may add.

import { readFileSync } from "node:fs";
import { connect as connectTcp, isIP, type Socket } from "node:net";
import { type Connection, GateError, readCredentials } from "@gatehouse/client/transport";
import { withExactIntegers } from "@gatehouse/protocol/json-text";
import { MAX_WAIT_MS } from "@gatehouse/protocol/limits";
import { agentInbox, agentSubject } from "@gatehouse/protocol/subjects";

const DIAL_MS = 5000;

export type BrokerOptions = { urls: string; creds: string; ca: string | undefined };

type Info = { nonce?: string; max_payload: number; tls_required?: boolean };
type Link = { socket: Socket; maxBytes: number };
type Listeners = { reply(subject: string, body: string): void; lost(error: GateError): void };

/** Calls `onLine` with each line that the broker sends, and with the body that follows a message's line. */
function readLines(socket: Socket, onLine: (line: string, body: string) => void): void {
  let unread: Buffer = Buffer.alloc(0);
  socket.on("data", (chunk: Buffer) => {
    unread = unread.length === 0 ? chunk : Buffer.concat([unread, chunk]);
    for (let end = unread.indexOf("\r\n"); end >= 0; end = unread.indexOf("\r\n")) {
      const line = unread.toString("utf8", 0, end);
      const bodyEnd = /^H?MSG /.test(line) ? end + 2 + Number(/\d+$/.exec(line)?.[0] ?? 0) : end;
      if (unread.length < bodyEnd + 2) return;
      const body = unread.toString("utf8", end + 2, bodyEnd);
      unread = unread.subarray(bodyEnd + 2);
      // Only the broker's "no responders" has headers, and it counts as an empty reply.
      onLine(line, line.startsWith("HMSG") ? "" : body);
    }
  });
}

function dial(url: string, signIn: (info: Info) => string, ca: string | undefined, on: Listeners): Promise<Link> {
  const { protocol, hostname, port } = new URL(url.includes("://") ? url : `nats://${url}`);
  const host = hostname.replace(/^\[|\]$/g, "");
  return new Promise((resolve, reject) => {
    const plain = connectTcp({ host, port: Number(port || 4222), noDelay: true, autoSelectFamily: true });
    let [socket, greeted, linked] = [plain, false, false];
    const timer = setTimeout(() => fail("no answer"), DIAL_MS);

    function fail(cause: string): void {
      const error = /authorization violation/i.test(cause)
        ? new GateError("unauthorized", `the broker at ${url} refused these credentials; enroll the agent there`)
        : new GateError("unavailable", `cannot reach the gate's broker at ${url} (${cause})`);
      clearTimeout(timer);
      socket.destroy();
      if (linked) on.lost(error);
      linked = false;
      reject(error);
    }

    function listen(): void {
      socket.on("error", ({ message }) => fail(message)).on("close", () => fail("the connection was closed"));
      readLines(socket, (line, body) => {
        if (linked && /^H?MSG /.test(line)) on.reply(line.split(" ")[1] as string, body);
        else if (line === "PING") socket.write("PONG\r\n");
        else if (line.startsWith("-ERR")) fail(line.slice(5));
        else if (line.startsWith("INFO ") && !greeted) greet(line).catch(({ message }) => fail(message));
      });
    }

    async function greet(line: string): Promise<void> {
      greeted = true;
      const info: Info = JSON.parse(line.slice(5));
      // Where TLS was asked for, nothing is sent without it, whatever the broker offers.
      if (info.tls_required || ca || protocol === "tls:") {
        const tls = await import("node:tls");
        const names = { host, servername: isIP(host) ? undefined : host };
        socket = tls.connect({ socket: plain.removeAllListeners("data"), ...names, ca: ca && readFileSync(ca) });
        listen();
        await new Promise((secured) => socket.once("secureConnect", secured));
      }
      clearTimeout(timer);
      socket.write(signIn(info));
      linked = true;
      resolve({ socket, maxBytes: info.max_payload });
    }
    listen();
  });
}

/** Dials at the first request, and again after the connection was lost. */
export function openBroker({ urls, creds, ca }: BrokerOptions): Connection {
  const { key, authenticator } = readCredentials(creds);
  const inbox = `${agentInbox(key)}.${process.pid.toString(36)}${Math.random().toString(36).slice(2)}`;
  const waiting = new Map<string, (reply: string | GateError) => void>();
  let link: Promise<Link> | undefined;
  let sent = 0;

  function signIn({ nonce }: Info): string {
    const options = { ...authenticator(nonce), verbose: false, protocol: 1, headers: true, no_responders: true };
    return `CONNECT ${JSON.stringify(options)}\r\nSUB ${inbox}.* 1\r\n`;
  }

  function lost(error: GateError): void {
    link = undefined;
    for (const settle of waiting.values()) settle(error);
  }

  async function dialAny([url = "", ...others]: string[]): Promise<Link> {
    try {
      return await dial(url.trim(), signIn, ca, { lost, reply: (subject, body) => waiting.get(subject)?.(body) });
    } catch (error) {
      if (others.length > 0) return await dialAny(others);
      link = undefined;
      throw error;
    }
  }

  return {
    longestWaitMs: MAX_WAIT_MS,
    async request(verb, body, timeoutMs) {
      link ??= dialAny(urls.split(","));
      const { socket, maxBytes } = await link;
      const json = withExactIntegers(JSON.stringify(body));
      const bytes = Buffer.byteLength(json);
      if (bytes > maxBytes) {
        throw new GateError("invalid_request", `the request has ${bytes} bytes, more than the gate takes`);
      }
      const replyTo = `${inbox}.${++sent}`;
      let timer: NodeJS.Timeout | undefined;
      const text = await new Promise<string | GateError>((settle) => {
        waiting.set(replyTo, settle);
        const late = () => settle(new GateError("timeout", `the gate gave no answer within ${timeoutMs} ms`));
        timer = setTimeout(late, timeoutMs);
        socket.write(`PUB ${agentSubject(verb, key)} ${replyTo} ${bytes}\r\n${json}\r\n`);
      });
      clearTimeout(timer);
      waiting.delete(replyTo);
      if (typeof text !== "string") throw text;
      if (text === "") throw new GateError("unavailable", "no decision service is running");
      const reply = JSON.parse(text);
      if (reply.error) throw new GateError(reply.error.code, reply.error.message);
      return reply;
    },
    close: async () => void (await link)?.socket.destroy(),
  };
}
