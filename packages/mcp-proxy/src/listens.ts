// The SDK answers `subscriptions/listen` by itself, so the proxy reads from the messages what to watch, and how long.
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

/** The listens of one connection. */
export function createListens(proxy: McpProxy) {
  const open = new Map<z.infer<typeof Id>, Promise<object>>();

  async function watch(uris: readonly string[]): Promise<object> {
    const holder = {};
    await Promise.all(uris.map((uri) => watchResource(proxy, uri, holder).catch((error) => proxy.warn(error.message))));
    return holder;
  }

  function end(id: z.infer<typeof Id>): void {
    void open.get(id)?.then(proxy.subscriptions.releaseAll);
    open.delete(id);
  }

  return {
    hear(message: unknown): void {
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
