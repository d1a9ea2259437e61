import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { digest } from "@gatehouse/protocol/digest";
import { localhostHostValidation, localhostOriginValidation, toNodeHandler } from "@modelcontextprotocol/node";
import {
  createMcpHandler,
  isLegacyRequest,
  type McpHttpHandler,
  type Notification,
  ProtocolErrorCode,
} from "@modelcontextprotocol/server";
import { createFront, passLogsToCalls } from "./front.ts";
import { createSessions, httpError } from "./http-sessions.ts";
import { createListens } from "./listens.ts";
import { refuse, screen } from "./malformed.ts";
import { changeMessages, parseJson } from "./message-text.ts";
import { openProxy } from "./proxy.ts";
import type { ProxySettings } from "./settings.ts";
import { EVERY_OFFER, upstreamLoss } from "./upstream.ts";
import { restore } from "./verbatim.ts";

export type Listener = { host: string; port: number; token: string; onListening(url: string): void };

/** Serves Streamable HTTP to holders of the token until `stop` fires. Rejects if the server is lost. */
export async function serveOnHttp(settings: ProxySettings, listener: Listener, stop: Promise<unknown>): Promise<void> {
  const proxy = await openProxy(settings, EVERY_OFFER);
  const sessions = createSessions(proxy);
  const modern = createMcpHandler(() => createFront(proxy), { legacy: "reject" });
  proxy.listeners.add((notification) => announce(modern, notification));
  passLogsToCalls(proxy);

  async function answer(request: Request, hear: (message: unknown) => void): Promise<Response> {
    if (request.method !== "POST") return route(request, undefined, hear);
    const json = await request.text().catch(() => "");
    const sent = parseJson(json);
    if (sent === undefined) return httpError(400, "The body is not a JSON-RPC message", ProtocolErrorCode.ParseError);
    const screened = screen(json, sent);
    if (screened.malformation !== undefined) {
      const error = await refuse(settings, screened.malformation);
      return Response.json({ jsonrpc: "2.0", id: screened.id ?? null, error }, { status: 400 });
    }
    const response = await route(request, screened.message, hear);
    // The SDK takes a batch only within a session of the older revision, where each call in it is judged by itself.
    if (Array.isArray(sent) && !response.ok) await refuse(settings, "batch");
    return response;
  }

  async function route(request: Request, parsedBody: unknown, hear: (message: unknown) => void): Promise<Response> {
    if (await isLegacyRequest(request, parsedBody)) return sessions.serve(request, parsedBody);
    hear(parsedBody);
    return modern.fetch(request, { parsedBody });
  }

  async function serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { hear, endAll } = createListens(proxy);
    const fetch = async (request: Request) => changeMessages(await answer(request, hear), restore);
    await toNodeHandler({ fetch })(incoming, response).finally(endAll);
  }

  const loopback = ["127.0.0.1", "::1", "localhost"].includes(listener.host);
  const checks = [localhostOriginValidation(), ...(loopback ? [localhostHostValidation()] : [])];
  // Comparing digests takes a time that says nothing about the token.
  const expected = digest(listener.token);
  const http = createServer((request, response) => {
    if (!checks.every((passes) => passes(request, response))) return;
    if (digest(request.headers.authorization?.replace(/^Bearer +/i, "") ?? "") === expected)
      return void serve(request, response);
    response.writeHead(401, { "www-authenticate": "Bearer" }).end("Send the proxy's token as a bearer token.\n");
  });

  try {
    await once(http.listen(listener.port, listener.host), "listening");
    const { address, family, port } = http.address() as AddressInfo;
    listener.onListening(`http://${family === "IPv6" ? `[${address}]` : address}:${port}/mcp`);
    await Promise.race([stop, upstreamLoss(proxy.upstream)]);
  } finally {
    await Promise.all([modern.close(), sessions.close()]);
    http.close().closeAllConnections();
    await proxy.close();
  }
}

function announce({ notify }: McpHttpHandler, { method, params }: Notification): void {
  if (method === "notifications/tools/list_changed") notify.toolsChanged();
  if (method === "notifications/prompts/list_changed") notify.promptsChanged();
  if (method === "notifications/resources/list_changed") notify.resourcesChanged();
  if (method === "notifications/resources/updated") notify.resourceUpdated(String(params?.uri));
}
