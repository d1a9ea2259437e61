import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  type JSONRPCMessage,
  ProtocolErrorCode,
} from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { createLastingFront, passLogsToCalls } from "./front.ts";
import { createListens } from "./listens.ts";
import { type McpProxy, openProxy } from "./proxy.ts";
import type { ProxySettings } from "./settings.ts";
import { createStdioTransport } from "./stdio-transport.ts";
import { UpstreamError, upstreamLoss } from "./upstream.ts";

const NOT_A_MESSAGE = {
  code: ProtocolErrorCode.InvalidRequest,
  message: "Send one JSON-RPC message a line",
};

/** Serves one client on standard input and output until it leaves or `stop` fires. Rejects if the server is lost. */
export async function serveOnStdio(settings: ProxySettings, stop: Promise<unknown>): Promise<void> {
  const transport = createStdioTransport(settings);
  let opening: Promise<McpProxy> | undefined;
  let listens: Promise<ReturnType<typeof createListens>> | undefined;
  let offered: ClientCapabilities = {};

  function onerror(error: Error): void {
    if (error.name === "ZodError") transport.send({ jsonrpc: "2.0", error: NOT_A_MESSAGE }).catch(() => {});
    else if (!(error instanceof UpstreamError)) settings.warn(error.message);
  }

  const ended = new Promise<unknown>((resolve, reject) => {
    // The server is told what this client can do for it, which only the client's first request says.
    const open = async () => {
      const proxy = await openProxy(settings, offered);
      passLogsToCalls(proxy);
      upstreamLoss(proxy.upstream).catch(reject);
      return proxy;
    };
    serveStdio(
      async ({ era }) => {
        opening ??= open();
        // A turn later, the client has had its error.
        opening.catch((error) => setImmediate(reject, error));
        return createLastingFront(await opening, era);
      },
      { transport, onerror },
    );
    const { onmessage, onclose } = transport;
    transport.onmessage = (message) => {
      if (!opening) offered = { ...offered, ...capabilitiesIn(message) };
      onmessage?.(message);
      listens ??= opening?.then(createListens);
      void listens?.then(
        ({ hear }) => hear(message),
        () => {},
      );
    };
    transport.onclose = () => {
      onclose?.();
      resolve(undefined);
    };
    void stop.then(resolve);
  });

  try {
    await ended;
  } finally {
    await transport.close();
    process.stdin.destroy();
    await opening?.then(
      (proxy) => proxy.close(),
      () => {},
    );
  }
}

function capabilitiesIn(message: JSONRPCMessage): ClientCapabilities | undefined {
  if (!("params" in message)) return undefined;
  const { capabilities, _meta } = message.params ?? {};
  return (capabilities ?? _meta?.[CLIENT_CAPABILITIES_META_KEY]) as ClientCapabilities | undefined;
}
