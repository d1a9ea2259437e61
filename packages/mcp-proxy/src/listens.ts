// The SDK answers `subscriptions/listen` by itself, so the proxy reads from the messages what to watch, and how long.
import { setMaxListeners } from "node:events";
import * as z from "zod";
import { watchResource } from "./gated-methods.ts";
import type { McpProxy } from "./proxy.ts";

const Id = z.union([z.string(), z.number()]);

const Message = z.discriminatedUnion("method", [
  z.object({
    method: z.literal("subscriptions/listen"),
    id: Id,
    params: z.object({ notifications: z.object({ resourceSubscriptions: z.array(z.string()).max(1024) }) }),
  }),
  z.object({ method: z.literal("notifications/cancelled"), params: z.object({ requestId: Id }) }),
]);
const METHODS = new Set<unknown>(Message.options.map(({ shape }) => shape.method.value));

/** The listens of one connection. */
export function createListens(proxy: McpProxy) {
  const open = new Map<z.infer<typeof Id>, () => void>();

  /** Gives the function that ends the watches, and withdraws those that still wait for a person. */
  function watch(uris: readonly string[]): () => void {
    const holder = new AbortController();
    const { signal } = holder;
    setMaxListeners(0, signal);
    const watching = uris.map((uri) =>
      watchResource(proxy, uri, holder, signal).catch((error) => signal.aborted || proxy.warn(error.message)),
    );
    return () => {
      holder.abort();
      void Promise.all(watching).then(() => proxy.subscriptions.releaseAll(holder));
    };
  }

  function end(id: z.infer<typeof Id>): void {
    open.get(id)?.();
    open.delete(id);
  }

  return {
    hear(message: unknown): void {
      // A parse that fails makes an error, and every call passes here.
      if (!METHODS.has((message as { method?: unknown } | null)?.method)) return;
      const { data } = Message.safeParse(message);
      if (data?.method === "notifications/cancelled") end(data.params.requestId);
      if (data?.method !== "subscriptions/listen") return;
      end(data.id);
      open.set(data.id, watch(data.params.notifications.resourceSubscriptions));
    },
    endAll(): void {
      for (const id of open.keys()) end(id);
    },
  };
}
