import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { validateHeaderValue } from "node:http";
import { draftCatalogue } from "@gatehouse/mcp-proxy/draft";
import { joinNamedTask } from "@gatehouse/mcp-proxy/named-task";
import { type Listener, serveOnHttp } from "@gatehouse/mcp-proxy/serve-http";
import { serveOnStdio } from "@gatehouse/mcp-proxy/serve-stdio";
import { type Target, UpstreamError } from "@gatehouse/mcp-proxy/upstream";
import { Failure } from "../failure.ts";
import { plain, print } from "../output.ts";
import { connectAs, inTask } from "./agent-gate.ts";

type ServerOptions = { name: string; url?: string; header?: string[]; json?: boolean };

const MIN_TOKEN_LENGTH = 16;

const warn = (text: string): void => console.error(`gatehouse: ${plain(text)}`);

export async function runProxy(
  words: string[],
  options: ServerOptions & { creds?: string; task?: string; wait: number; listen?: string },
): Promise<void> {
  const target = targetOf(words, options);
  const listener = options.listen === undefined ? undefined : listenerOf(options.listen, options);
  const agent = await connectAs(options.creds);
  try {
    const client = await inTask(agent, options, (name) => joinNamedTask(agent, name));
    const settings = { name: options.name, target, client, waitMs: options.wait * 1000, warn };
    const stop = Promise.race(["SIGINT", "SIGTERM"].map((signal) => once(process, signal)));
    await (listener ? serveOnHttp(settings, listener, stop) : serveOnStdio(settings, stop)).catch(unreachable);
  } finally {
    await agent.close();
  }
}

export async function importTools(words: string[], options: ServerOptions): Promise<void> {
  const { policy, yaml } = await draftCatalogue(options.name, targetOf(words, options), warn).catch(unreachable);
  print(options, policy, () => yaml.trimEnd().split("\n"));
}

function unreachable(error: unknown): never {
  throw error instanceof UpstreamError ? new Failure("unreachable", error.message) : error;
}

function targetOf([command, ...args]: string[], { name, url, header }: ServerOptions): Target {
  // With a colon in it, one server's name could spell another server's actions.
  if (!/^[\w.-]{1,64}$/.test(name)) throw new Failure("usage", "--name is 1 to 64 characters of A-Z a-z 0-9 _ . -");
  if (command !== undefined && url === undefined && header === undefined) return { command, args };
  if (command !== undefined || url === undefined) {
    throw new Failure("usage", "Give either the server's command after --, or --url with any --header.");
  }
  const endpoint = URL.parse(url);
  if (!endpoint || !/^https?:$/.test(endpoint.protocol) || endpoint.username || endpoint.password) {
    throw new Failure("usage", "--url is an http or https URL with no user or password; send those with --header.");
  }
  return { url: endpoint, headers: Object.fromEntries((header ?? []).map(headerOf)) };
}

/** The value comes from the environment, as every user of a machine can read a command line. */
function headerOf(text: string): [string, string] {
  const [, name, variable] = /^([\w-]+)=([A-Za-z_]\w*)$/.exec(text) ?? [];
  if (!name || !variable) throw new Failure("usage", "--header is NAME=VARIABLE, such as Authorization=TRACKER_AUTH.");
  const value = process.env[variable]?.trim();
  if (!value) throw new Failure("usage", `The environment variable for the header ${name} is not set.`);
  // fetch would repeat a bad value in its error; this check names only the header.
  validateHeaderValue(name, value);
  return [name, value];
}

function listenerOf(address: string, options: ServerOptions): Listener {
  const [, host = "127.0.0.1", port] = /^(?:\[?(.+?)\]?:)?(\d{1,5})$/.exec(address) ?? [];
  if (!port || Number(port) > 65_535) throw new Failure("usage", "--listen is a port or host:port, such as 8931.");
  const given = process.env.GATEHOUSE_MCP_TOKEN?.trim();
  if (given && given.length < MIN_TOKEN_LENGTH) {
    throw new Failure("usage", `GATEHOUSE_MCP_TOKEN must have at least ${MIN_TOKEN_LENGTH} characters.`);
  }
  const token = given || randomBytes(32).toString("hex");
  const onListening = (url: string) =>
    print(options, { url, token: given ? undefined : token }, () => [
      `Serving ${options.name} at ${url}`,
      ...(given ? [] : [`Its bearer token, until it stops (or set GATEHOUSE_MCP_TOKEN): ${token}`]),
    ]);
  return { host, port: Number(port), token, onListening };
}
