import type { Writable } from "node:stream";
import { withExactIntegers } from "@gatehouse/protocol/json-text";
import {
  Client,
  type ClientCapabilities,
  SdkHttpError,
  StreamableHTTPClientTransport,
} from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { changeMessages, lineReader } from "./message-text.ts";
import { protect } from "./verbatim.ts";

/** The server behind the proxy: a program to start, or a Streamable HTTP endpoint. */
export type Target = { command: string; args: string[] } | { url: URL; headers: Record<string, string> };

/** Some servers of the older revision never answer a method that they do not know. */
const STDIO_PROBE_MS = 10_000;

export class UpstreamError extends Error {}

/** Connects in the newest revision that the server speaks. `prepare` sets handlers before the server can send. */
export async function connectUpstream(
  target: Target,
  capabilities: ClientCapabilities,
  prepare?: (client: Client) => void,
): Promise<Client> {
  const probe = "url" in target ? {} : { timeoutMs: STDIO_PROBE_MS };
  const client = new Client(
    { name: "gatehouse", version: "1" },
    { capabilities, versionNegotiation: { mode: "auto", probe } },
  );
  prepare?.(client);
  try {
    await client.connect(transportTo(target));
  } catch (cause) {
    await client.close();
    // A URL's path or query may hold a key.
    const place = "url" in target ? `at ${target.url.origin}` : `\`${target.command}\``;
    throw new UpstreamError(`cannot reach the MCP server ${place} (${(cause as Error).message})`, { cause });
  }
  client.onerror = (error) => {
    // The server has forgotten the session, and would refuse every later request.
    if (error instanceof SdkHttpError && error.status === 404 && client.transport?.sessionId) void client.close();
  };
  return client;
}

const fetchVerbatim = async (url: string | URL, init?: RequestInit): Promise<Response> => {
  const body = typeof init?.body === "string" ? withExactIntegers(init.body) : init?.body;
  return changeMessages(await fetch(url, { ...init, body }), protect);
};

type StdioInternals = { _readBuffer: { append(chunk: Buffer): void }; _process?: { stdin: Writable } };

/** The SDK has no hook for a line's text, and it probes a server's revision safely only with its very own class. */
function makeVerbatim(transport: StdioClientTransport): StdioClientTransport {
  const internals = transport as unknown as StdioInternals;
  const append = internals._readBuffer.append.bind(internals._readBuffer);
  internals._readBuffer.append = lineReader((line) => append(Buffer.from(`${protect(line)}\n`)));
  transport.send = async (message) => {
    const stdin = internals._process?.stdin;
    if (stdin === undefined) throw new Error("the MCP server is not connected");
    await new Promise((written) => stdin.write(`${withExactIntegers(JSON.stringify(message))}\n`, written));
  };
  return transport;
}

function transportTo(target: Target) {
  if ("url" in target) {
    return new StreamableHTTPClientTransport(target.url, {
      requestInit: { headers: target.headers },
      fetch: fetchVerbatim,
    });
  }
  const passed = Object.entries(process.env).filter(([name]) => !name.toUpperCase().startsWith("GATEHOUSE_"));
  const env = Object.fromEntries(passed) as Record<string, string>;
  // `lineReader` holds the limit, by the size of a message as the server wrote it.
  return makeVerbatim(new StdioClientTransport({ ...target, env, maxBufferSize: Infinity }));
}

/** Rejects when the connection ends. A proxy does not outlive its server, whose state a new one would not have. */
export const upstreamLoss = (client: Client): Promise<never> =>
  new Promise((_resolve, reject) => {
    client.onclose = () => reject(new UpstreamError("the MCP server has ended the connection"));
  });

/** All that a client can do for a server, for where the clients are not known beforehand. */
export const EVERY_OFFER: ClientCapabilities = { sampling: {}, elicitation: { form: {}, url: {} } };
