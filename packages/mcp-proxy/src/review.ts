import { mcpAction } from "@gatehouse/protocol/vocabulary";
import type { Client, Tool } from "@modelcontextprotocol/client";
import type { ProxySettings } from "./settings.ts";
import { fetchTools, pinOf } from "./tool-definitions.ts";

/** A server need not announce a change. */
const DEFINITIONS_LIFE_MS = 60_000;

export class HeldError extends Error {}

/** Holds the server's tools against the catalogue's pins. */
export function createReview(upstream: Client, { name: server, client, warn }: ProxySettings) {
  let current: Promise<Map<string, Tool>> | undefined;
  let fetchedAt = 0;
  /** The policy version under which a definition last passed, which spares most calls a second request. */
  const passedAt = new WeakMap<Tool, number | undefined>();

  function refresh(): Promise<Map<string, Tool>> {
    const fetched = fetchTools(upstream, server, warn);
    fetchedAt = performance.now();
    current = fetched;
    fetched.catch(forget);
    return fetched;
  }

  function forget(): void {
    current = undefined;
  }

  function isHeld(action: string, pin: string | undefined, tool: Tool | undefined): boolean {
    if (pin === undefined || (tool && pinOf(tool) === pin)) return false;
    warn(`${action} has changed since it was reviewed, and is held; review it with \`gatehouse tools import\``);
    return true;
  }

  return {
    forget,

    /** The tools that the agent could be granted, and that are as they were reviewed. */
    async list(): Promise<Tool[]> {
      const tools = [...(await refresh()).values()];
      const grantable = await client.grantable(tools.map((tool) => mcpAction(server, tool.name)));
      const pins = new Map(grantable.map(({ action, pin }) => [action, pin]));
      return tools.filter((tool) => {
        const action = mcpAction(server, tool.name);
        return pins.has(action) && !isHeld(action, pins.get(action), tool);
      });
    },

    /** Throws if the tool is held. Without the version of an ALLOW, an earlier pass will do. */
    async check(name: string, allowedAt?: number): Promise<Tool | undefined> {
      if (performance.now() - fetchedAt > DEFINITIONS_LIFE_MS) forget();
      const tool = (await (current ?? refresh())).get(name);
      if (tool && passedAt.has(tool) && (allowedAt === undefined || passedAt.get(tool) === allowedAt)) return tool;
      const action = mcpAction(server, name);
      const [entry] = await client.grantable([action]);
      if (!entry && allowedAt !== undefined) throw new HeldError(`${action} did not run, as its grant has just ended.`);
      if (isHeld(action, entry?.pin, tool)) {
        if (tool) passedAt.delete(tool);
        throw new HeldError(
          `${action} did not run, as the tool has changed since it was reviewed. It is held until a person reviews it again; tell the user.`,
        );
      }
      if (tool) passedAt.set(tool, allowedAt);
      return tool;
    },
  };
}
