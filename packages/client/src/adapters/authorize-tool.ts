import type { AdapterOptions, Client, Pass } from "../types.ts";

type ToolCall = { name: string; input: unknown; id: string | undefined; signal: AbortSignal | undefined };

/** Asks for one tool call of a framework, under the action that the options give the tool. */
export function authorizeTool(
  client: Client,
  options: AdapterOptions,
  { name, input, id, signal }: ToolCall,
): Promise<Pass> {
  const { actions = {}, context } = options;
  const action = (Object.hasOwn(actions, name) && actions[name]) || `tool:${name}`;
  return client.authorize(action, input, { ...options, signal, context: { ...context, tool_call_id: id } });
}
