import { isDeepStrictEqual } from "node:util";
import { type AgentMiddleware, createMiddleware, ToolMessage } from "langchain";
import { GateError } from "../gate-error.ts";
import { snapshot } from "../snapshot.ts";
import type { AdapterOptions, Args, Client, Pass } from "../types.ts";
import { authorizeTool } from "./authorize-tool.ts";

/** Puts every tool of a LangChain agent behind the gate. List it last, so that no middleware changes a judged call. */
export function guardMiddleware(client: Client, options: AdapterOptions = {}): AgentMiddleware {
  return createMiddleware({
    name: "Gatehouse",
    async wrapToolCall(request, handler) {
      const { toolCall, runtime } = request;
      const { id } = toolCall;
      // Earlier middleware may have put another tool in the place of the one that the model named.
      const name = typeof request.tool?.name === "string" ? request.tool.name : toolCall.name;
      let pass: Pass | undefined;
      try {
        const args = snapshot(toolCall.args ?? {}, "args");
        // A tool takes such arguments for a whole call, and would run on their own `args`, which nobody judged.
        if (args.type === "tool_call")
          throw new GateError("invalid_request", 'args.type is "tool_call", which LangChain reads as another call');
        const input = await asParsed(request.tool, args);
        pass = await authorizeTool(client, options, { name, input, id, signal: runtime.signal });
        const result = await handler({ ...request, toolCall: { ...toolCall, args } });
        pass.end(ToolMessage.isInstance(result) && result.status === "error" ? "failed" : "succeeded");
        return result;
      } catch (error) {
        pass?.end("failed");
        if (runtime.signal?.aborted || steersGraph(error)) throw error;
        // An error that leaves a middleware ends the run, where without one the model would have been told.
        const content = error instanceof GateError ? error.message : String(error);
        return new ToolMessage({ name: toolCall.name, tool_call_id: id ?? "", status: "error", content });
      }
    },
  });
}

type Parsing = { schema?: { "~standard"?: { validate(value: unknown): Promise<{ value?: unknown }> } } };

/** A tool applies its schema's defaults and transforms after all middleware, and the gate must judge what they give. */
async function asParsed(tool: unknown, args: Args): Promise<unknown> {
  const schema = (tool as Parsing | undefined)?.schema?.["~standard"];
  const parse = async () => (await schema?.validate(snapshot(args, "args")))?.value;
  const value = await parse();
  // The tool parses once more, and must get what was judged.
  if (!isDeepStrictEqual(value, await parse())) {
    throw new GateError("invalid_request", "the tool's schema gives other values each time; pass every argument");
  }
  // A tool whose schema refuses the call does not run, and one of plain text gets the text of `{ input }`.
  if (value === undefined) return args;
  return typeof value === "object" && value !== null ? value : { input: value };
}

/** LangGraph interrupts a run, or hands it to a parent graph, by throwing. */
const steersGraph = (error: unknown): boolean => error instanceof Error && "is_bubble_up" in error;
