import { setTimeout as sleep } from "node:timers/promises";
import { LIST_ROOTS, mcpAction } from "@gatehouse/protocol/vocabulary";
import type {
  Client,
  ClientCapabilities,
  ListRootsResult,
  LoggingLevel,
  Notification,
} from "@modelcontextprotocol/client";
import { type Server, SUBSCRIPTION_ID_META_KEY } from "@modelcontextprotocol/server";
import { createReports } from "./reports.ts";
import { createReview } from "./review.ts";
import { createRunningCalls, NO_TIMEOUT, type Question } from "./running-calls.ts";
import type { ProxySettings } from "./settings.ts";
import { createSubscriptions } from "./subscriptions.ts";
import { connectUpstream } from "./upstream.ts";

const RELISTEN_MS = 5000;

export type McpProxy = Awaited<ReturnType<typeof openProxy>>;

/** The server's side of the proxy, which all of its clients share. `offered` is what they can do for the server. */
export async function openProxy(settings: ProxySettings, offered: ClientCapabilities) {
  const { name, client } = settings;
  const calls = createRunningCalls();
  const listeners = new Set<(notification: Notification) => void>();
  /** The clients of the older revision, which can be asked outside a call. */
  const sessions = new Set<Server>();

  const couldGrant = async (what: string) => (await client.grantable([mcpAction(name, what)])).length > 0;

  async function ask({ method, params }: Question, signal: AbortSignal): Promise<unknown> {
    const question = { method, params } as Question;
    const answer = calls.ask(question, signal) ?? [...sessions].at(-1)?.request(question, { ...NO_TIMEOUT, signal });
    if (!answer) throw new Error("no client is there to ask");
    return answer;
  }

  // Servers take roots as the folders they may work in, so a client that names them could widen its own reach.
  async function askForRoots(signal: AbortSignal): Promise<ListRootsResult> {
    const { roots } = (await ask({ method: "roots/list" }, signal)) as ListRootsResult;
    const uris = roots.map(({ uri }) => uri);
    const pass = await client.authorize(mcpAction(name, LIST_ROOTS), { uris }, { waitMs: settings.waitMs, signal });
    pass.end("succeeded");
    return { roots: roots.map(({ uri, name }) => ({ uri, name })) };
  }

  const { sampling, elicitation } = offered;
  const roots = offered.roots && (await couldGrant(LIST_ROOTS).catch(() => false)) ? offered.roots : undefined;

  const upstream = await connectUpstream(settings.target, { sampling, elicitation, roots }, (server: Client) => {
    if (sampling)
      server.setRequestHandler("sampling/createMessage", (asked, { mcpReq }) => ask(asked, mcpReq.signal) as never);
    if (elicitation)
      server.setRequestHandler("elicitation/create", (asked, { mcpReq }) => ask(asked, mcpReq.signal) as never);
    if (roots) server.setRequestHandler("roots/list", (_asked, { mcpReq }) => askForRoots(mcpReq.signal));
  });
  const review = createReview(upstream, settings);

  upstream.fallbackNotificationHandler = async ({ method, params }) => {
    if (method === "notifications/tools/list_changed") review.forget();
    // The id of the proxy's own subscription means nothing to a client.
    const { [SUBSCRIPTION_ID_META_KEY]: _own, ...meta } = params?._meta ?? {};
    const _meta = Object.keys(meta).length > 0 ? meta : undefined;
    for (const listener of listeners) listener({ method, params: params && { ...params, _meta } });
  };
  await listenForChanges(upstream, review.forget);

  const logging: { level?: LoggingLevel } = {};
  const subscriptions = createSubscriptions(upstream);
  const reports = createReports();
  const close = () => upstream.close().finally(reports.send);
  return {
    ...settings,
    close,
    reports,
    upstream,
    review,
    calls,
    subscriptions,
    listeners,
    sessions,
    logging,
    couldGrant,
  };
}

/** Under revision 2026-07-28 a server tells of changes only when asked to. */
async function listenForChanges(upstream: Client, onGap: () => void): Promise<void> {
  const { tools, prompts, resources } = upstream.getServerCapabilities() ?? {};
  const filter = {
    toolsListChanged: tools?.listChanged,
    promptsListChanged: prompts?.listChanged,
    resourcesListChanged: resources?.listChanged,
  };
  if (upstream.getProtocolEra() !== "modern" || !Object.values(filter).includes(true)) return;
  const stream = await upstream.listen(filter).catch(() => undefined);
  // A server on HTTP may restart, and a balancer may cut an idle stream.
  void Promise.resolve(stream?.closed).then(async () => {
    await sleep(RELISTEN_MS, undefined, { ref: false });
    onGap();
    if (upstream.transport) await listenForChanges(upstream, onGap);
  });
}
