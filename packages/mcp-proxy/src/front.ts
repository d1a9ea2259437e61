import { GET_PROMPT, READ_RESOURCE } from "@gatehouse/protocol/vocabulary";
import {
  type LoggingMessageNotification,
  type Notification,
  Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { callTool, getPrompt, readResource, uncached, watchResource } from "./gated-methods.ts";
import type { McpProxy } from "./proxy.ts";

/** The server that a client talks to. A method without a handler here is refused, and never reaches the real one. */
export function createFront(proxy: McpProxy): Server {
  const { upstream, couldGrant } = proxy;
  const { tools, resources, prompts, completions, logging } = upstream.getServerCapabilities() ?? {};
  const capabilities = { tools, resources, prompts, completions, logging };
  const identity = upstream.getServerVersion() ?? { name: proxy.name, version: "0" };
  const server = new Server(identity, { capabilities, instructions: upstream.getInstructions() });

  const page = <Method extends "resources/list" | "resources/templates/list" | "prompts/list">(
    method: Method,
    cursor: string | undefined,
    { mcpReq }: ServerContext,
  ) => upstream.request({ method, params: { cursor } }, { signal: mcpReq.signal }).then(uncached);

  if (tools) {
    server.setRequestHandler("tools/list", async () => ({ tools: await proxy.review.list() }));
    server.setRequestHandler("tools/call", (request, context) => callTool(proxy, server, request, context));
  }
  if (resources) {
    server.setRequestHandler("resources/list", async ({ method, params }, context) =>
      (await couldGrant(READ_RESOURCE)) ? page(method, params?.cursor, context) : { resources: [] },
    );
    server.setRequestHandler("resources/templates/list", async ({ method, params }, context) =>
      (await couldGrant(READ_RESOURCE)) ? page(method, params?.cursor, context) : { resourceTemplates: [] },
    );
    server.setRequestHandler("resources/read", (request, context) => readResource(proxy, request, context));
  }
  if (resources?.subscribe) {
    server.setRequestHandler("resources/subscribe", ({ params }, { mcpReq }) =>
      watchResource(proxy, params.uri, server, mcpReq.signal).then(() => ({})),
    );
    server.setRequestHandler("resources/unsubscribe", ({ params }) =>
      proxy.subscriptions.release(params.uri, server).then(() => ({})),
    );
  }
  if (prompts) {
    server.setRequestHandler("prompts/list", async ({ method, params }, context) =>
      (await couldGrant(GET_PROMPT)) ? page(method, params?.cursor, context) : { prompts: [] },
    );
    server.setRequestHandler("prompts/get", (request, context) => getPrompt(proxy, request, context));
  }
  if (completions) {
    server.setRequestHandler("completion/complete", async ({ params: { ref, argument, context } }, { mcpReq }) =>
      (await couldGrant(ref.type === "ref/prompt" ? GET_PROMPT : READ_RESOURCE))
        ? upstream.complete({ ref, argument, context }, { signal: mcpReq.signal })
        : { completion: { values: [] } },
    );
  }
  if (logging) {
    server.setRequestHandler("logging/setLevel", async ({ params: { level } }) => {
      proxy.logging.level = level;
      return upstream.getProtocolEra() === "modern" ? {} : upstream.setLoggingLevel(level);
    });
  }
  return server;
}

const CHANGES = /^notifications\/((tools|prompts|resources)\/list_changed|resources\/updated)$/;
const SESSION_ONLY = ["notifications/message", "notifications/elicitation/complete"];

/** A front that outlives one request, and so passes on what the server announces. */
export function createLastingFront(proxy: McpProxy, era: "legacy" | "modern"): Server {
  const server = createFront(proxy);
  const pass = (notification: Notification) => {
    const { method } = notification;
    if (!CHANGES.test(method) && !(era === "legacy" && SESSION_ONLY.includes(method))) return;
    // The SDK filters by subscription only in the newer revision.
    if (era === "legacy" && method.endsWith("/updated") && !proxy.subscriptions.holdsAny(server)) return;
    server.notification(notification).catch(() => {});
  };
  const join = () => proxy.listeners.add(pass);
  if (era === "modern") join();
  else {
    proxy.sessions.add(server);
    server.oninitialized = join;
  }
  server.setNotificationHandler("notifications/roots/list_changed", () =>
    proxy.upstream.sendRootsListChanged().catch(() => {}),
  );
  server.onclose = () => {
    proxy.listeners.delete(pass);
    proxy.sessions.delete(server);
    void proxy.subscriptions.releaseAll(server);
  };
  return server;
}

/** Under revision 2026-07-28 a log line reaches a client only as part of a request. */
export function passLogsToCalls(proxy: McpProxy): void {
  proxy.listeners.add(({ method, params }) => {
    const request = method === "notifications/message" ? proxy.calls.latestLeg()?.mcpReq : undefined;
    if (!request?.envelope) return;
    const { level, data, logger } = params as LoggingMessageNotification["params"];
    request.log(level, data, logger).catch(() => {});
  });
}
