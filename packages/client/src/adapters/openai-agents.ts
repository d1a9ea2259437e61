import { type ToolOptions, tool } from "@openai/agents";
import { GateError } from "../gate-error.ts";
import { runWithPass } from "../run-with-pass.ts";
import type { AdapterOptions, Client } from "../types.ts";
import { authorizeTool } from "./authorize-tool.ts";

type Definition = ToolOptions<undefined>;

/**
 * Stands in for the `tool` function of OpenAI Agents, and makes tools that ask the gate. A finished tool cannot be
 * wrapped as well: it shows neither the arguments that its schema made nor whether it failed.
 */
export function guardedTool(client: Client, options: AdapterOptions = {}): typeof tool {
  const make = (definition: Definition) => {
    const execute: Definition["execute"] = async (input, runContext, details) => {
      // A tool without parameters takes its input as text.
      const text = typeof input === "string";
      const call = {
        name: made.name,
        input: text ? { input } : input,
        id: details?.toolCall?.callId,
        signal: details?.signal,
      };
      const pass = await authorizeTool(client, options, call).catch((error: unknown) => {
        // The SDK hides a thrown reason behind "Please try again". Text is no valid output under a schema, though.
        if (error instanceof GateError && error.code !== "aborted" && !definition.outputSchema) return error.message;
        throw error;
      });
      if (typeof pass === "string") return pass;
      return runWithPass(pass, (args) => definition.execute(text ? input : (args as never), runContext, details));
    };
    const made = tool({ ...definition, name: definition.name || definition.execute.name, execute });
    return made;
  };
  return make as typeof tool;
}
