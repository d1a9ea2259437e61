import { digest } from "@gatehouse/protocol/digest";
import { Action } from "@gatehouse/protocol/names";
import { GET_PROMPT, LIST_ROOTS, mcpAction, READ_RESOURCE } from "@gatehouse/protocol/vocabulary";
import type { Client, Tool } from "@modelcontextprotocol/client";
import { stringify } from "safe-stable-stringify";
import { withPlainNumbers } from "./verbatim.ts";

/** What a model reads of a tool, or a client acts on. */
export function reviewedPart({ name, title, description, inputSchema, outputSchema, annotations }: Tool) {
  return withPlainNumbers({ name, title, description, inputSchema, outputSchema, annotations });
}

export const pinOf = (tool: Tool): string => `sha256-${digest(stringify(reviewedPart(tool)))}`;

/** A tool under one of these names would run on the grant for something else. */
export const isReserved = (name: string): boolean => [READ_RESOURCE, GET_PROMPT, LIST_ROOTS].includes(name);

/** The server's tools as they are now, less those that the proxy cannot serve. */
export async function fetchTools(
  upstream: Client,
  server: string,
  warn: (text: string) => void,
): Promise<Map<string, Tool>> {
  if (!upstream.getServerCapabilities()?.tools) return new Map();
  const { tools } = await upstream.listTools(undefined, { cacheMode: "bypass" });
  const served = tools.filter(({ name, execution }) => {
    const named = !isReserved(name) && Action.safeParse(mcpAction(server, name)).success;
    if (!named) warn(`the tool ${JSON.stringify(name)} is left out, as its name makes no action of its own`);
    return named && execution?.taskSupport !== "required";
  });
  return new Map(served.map((tool) => [tool.name, tool]));
}
