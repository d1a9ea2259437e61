import { type Args, GateError } from "@gatehouse/client";
import type { Malformation } from "@gatehouse/protocol/json-text";
import { GET_PROMPT, mcpAction, READ_RESOURCE } from "@gatehouse/protocol/vocabulary";
import type { RequestOptions } from "@modelcontextprotocol/client";
import {
  type CallToolRequest,
  type GetPromptRequest,
  LOG_LEVEL_META_KEY,
  ProtocolError,
  ProtocolErrorCode,
  type ReadResourceRequest,
  type Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { MALFORMATION_KEY, refuse } from "./malformed.ts";
import { waitingProgress } from "./progress.ts";
import type { McpProxy } from "./proxy.ts";
import { HeldError } from "./review.ts";
import { isReserved } from "./tool-definitions.ts";

type Forward<Result> = (judged: Args, options: RequestOptions, policyVersion: number) => Promise<Result>;

/** Asks the gate, then sends the server a request made of the judged arguments and nothing else of the client's. */
async function relay<Result extends object>(
  proxy: McpProxy,
  context: ServerContext,
  what: string,
  args: unknown,
  forward: Forward<Result>,
) {
  const action = mcpAction(proxy.name, what);
  const { signal, requestState } = context.mcpReq;
  const state = requestState();
  if (state !== undefined) {
    if (!(await proxy.couldGrant(what))) throw new HeldError(`${action} cannot go on, as it is not granted.`);
    return proxy.calls.resume<Result>(action, context, String(state));
  }

  const progress = waitingProgress(context);
  const options = { waitMs: proxy.waitMs, signal, onEscalate: progress.start, context: { runtime: "mcp" } };
  proxy.reports.send();
  const pass = await proxy.client.authorize(action, args, options).finally(progress.stop);
  return proxy.calls.start(action, context, progress.sent(), async (requestOptions) => {
    let failed = true;
    try {
      const result = await forward(pass.args, requestOptions, pass.decision.policy_version);
      failed = "isError" in result && result.isError === true;
      return uncached(result);
    } finally {
      proxy.reports.hold(pass, failed ? "failed" : "succeeded");
    }
  });
}

/** What a client keeps, it uses again without asking the gate. */
export const uncached = <Result extends object>(result: Result): Result => ({
  ...result,
  ttlMs: undefined,
  cacheScope: undefined,
});

/** Under revision 2026-07-28 a server logs only for a request that names a level. */
function logLevel({ upstream, logging }: McpProxy, { mcpReq }: ServerContext) {
  const level = (mcpReq.envelope as Args | undefined)?.[LOG_LEVEL_META_KEY] ?? logging.level;
  return level && upstream.getProtocolEra() === "modern" ? { _meta: { [LOG_LEVEL_META_KEY]: level } } : {};
}

/** A model sees a tool's result, but often not a protocol error. */
const toolError = (text: string) => ({ isError: true, content: [{ type: "text" as const, text }] });

export async function callTool(proxy: McpProxy, server: Server, { params }: CallToolRequest, context: ServerContext) {
  const { name } = params;
  if (isReserved(name)) throw new ProtocolError(ProtocolErrorCode.InvalidParams, `Unknown tool: ${name}`);
  const malformation = params.arguments?.[MALFORMATION_KEY] as Malformation | undefined;
  if (malformation) {
    const { message } = await refuse(proxy, malformation);
    return toolError(`${mcpAction(proxy.name, name)} did not run, as ${message}. Correct the call and try again.`);
  }
  try {
    // No person should be asked about a held tool. If the gate cannot say, asking it for the verdict tells why.
    await proxy.review.check(name).catch((error) => (error instanceof GateError ? undefined : Promise.reject(error)));
    return await relay(proxy, context, name, params.arguments, async (judged, options, policyVersion) => {
      const tool = await proxy.review.check(name, policyVersion);
      // The client checks the output. If the proxy did, it would hide the result of a tool that has run.
      const toolDefinition = tool && { ...tool, outputSchema: undefined };
      const call = { name, arguments: judged, ...logLevel(proxy, context) };
      const result = await proxy.upstream.callTool(call, { ...options, toolDefinition });
      return server.projectCallToolResult(result, tool?.outputSchema);
    });
  } catch (error) {
    if (!(error instanceof GateError || error instanceof HeldError)) throw error;
    return toolError(error.message);
  }
}

export const readResource = (proxy: McpProxy, { params: { uri } }: ReadResourceRequest, context: ServerContext) =>
  relay(proxy, context, READ_RESOURCE, { uri }, (_judged, options) =>
    proxy.upstream.request({ method: "resources/read", params: { uri, ...logLevel(proxy, context) } }, options),
  );

export const getPrompt = (proxy: McpProxy, { params }: GetPromptRequest, context: ServerContext) =>
  relay(proxy, context, GET_PROMPT, { name: params.name, arguments: params.arguments }, (judged, options) =>
    proxy.upstream.request({ method: "prompts/get", params: { ...judged, ...logLevel(proxy, context) } }, options),
  );

/** Watching a resource takes the right to read it. */
export async function watchResource(proxy: McpProxy, uri: string, holder: object, signal?: AbortSignal): Promise<void> {
  const context = { runtime: "mcp", purpose: "to hear when the resource changes" };
  const options = { waitMs: proxy.waitMs, signal, context };
  const pass = await proxy.client.authorize(mcpAction(proxy.name, READ_RESOURCE), { uri }, options);
  try {
    await proxy.subscriptions.hold(uri, holder);
    pass.end("succeeded");
  } catch (error) {
    pass.end("failed");
    throw error;
  }
}
