import type { ToolExecutionOptions, ToolSet } from "ai";
import { runWithPass } from "../run-with-pass.ts";
import type { AdapterOptions, Client, Outcome } from "../types.ts";
import { authorizeTool } from "./authorize-tool.ts";

/** The Vercel AI SDK's tools, each behind the gate. A refusal reaches the model as the tool's error. */
export function guardTools<Tools extends ToolSet>(client: Client, tools: Tools, options: AdapterOptions = {}): Tools {
  const guarded = Object.entries(tools).map(([name, tool]) => {
    const execute = tool.execute?.bind(tool);
    if (!execute)
      throw new TypeError(`Gatehouse cannot guard the tool ${name}: it has no execute, so it runs elsewhere`);

    const ask = (input: unknown, call: Call) =>
      authorizeTool(client, options, { name, input, id: call.toolCallId, signal: call.abortSignal });

    const run = async (input: unknown, call: Call) =>
      runWithPass(await ask(input, call), (args) => finalOutput(execute(args, call)));

    async function* stream(input: unknown, call: Call) {
      const pass = await ask(input, call);
      let outcome: Outcome = "failed";
      try {
        yield* execute?.(pass.args, call);
        outcome = "succeeded";
      } finally {
        pass.end(outcome);
      }
    }

    // The SDK must know at once whether a tool streams, which is before the tool may be called.
    const streams = Object.prototype.toString.call(execute) === "[object AsyncGeneratorFunction]";
    return [name, { ...tool, execute: streams ? stream : run }];
  });
  return Object.fromEntries(guarded);
}

type Call = ToolExecutionOptions;

/** An ordinary function may hand back a stream too; its last item is the tool's output. */
async function finalOutput(result: unknown): Promise<unknown> {
  if (typeof result !== "object" || result === null || !(Symbol.asyncIterator in result)) return result;
  let last: unknown;
  for await (last of result as AsyncIterable<unknown>);
  return last;
}
