// A model on loopback that makes one tool call and then stops, in the API of each coding agent.
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

const events = (list) => list.map((data) => `event: ${data.type}\ndata: ${JSON.stringify(data)}\n\n`).join("");

function anthropic(body, call) {
  const usage = { input_tokens: 1, output_tokens: 1 };
  const block = call ? { type: "tool_use", id: "toolu_1", name: call.name, input: {} } : { type: "text", text: "" };
  const delta = call
    ? { type: "input_json_delta", partial_json: JSON.stringify(call.args) }
    : { type: "text_delta", text: "Finished." };
  return events([
    {
      type: "message_start",
      message: { id: `msg_${Math.random()}`, role: "assistant", model: body.model, content: [], usage },
    },
    { type: "content_block_start", index: 0, content_block: block },
    { type: "content_block_delta", index: 0, delta },
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason: call ? "tool_use" : "end_turn" }, usage },
    { type: "message_stop" },
  ]);
}

function openai(_body, call) {
  const named = { call_id: "call_1", name: call?.name };
  const item = !call
    ? { type: "message", role: "assistant", content: [{ type: "output_text", text: "Finished." }] }
    : typeof call.args === "string"
      ? { type: "custom_tool_call", ...named, input: call.args }
      : { type: "function_call", ...named, arguments: JSON.stringify(call.args) };
  return events([
    { type: "response.output_item.done", item },
    { type: "response.completed", response: { id: "response_1" } },
  ]);
}

function google(_body, call) {
  const parts = [call ? { functionCall: call } : { text: "Finished." }];
  return `data: ${JSON.stringify({ candidates: [{ content: { role: "model", parts }, finishReason: "STOP" }] })}\n\n`;
}

const RESULT = /"type":"(tool_result|\w+_call_output)"|"functionResponse"/;

/** `results` gathers the messages in which the model is told how its call went. */
export async function startMockModel(call?: { name: string; args: unknown }) {
  const results: string[] = [];
  const server = createServer(async (request, response) => {
    const body = await json(request).catch(() => ({}));
    const { url } = request;
    const api = /messages(\?|$)/.test(url)
      ? anthropic
      : /responses$/.test(url)
        ? openai
        : /streamGenerate/.test(url) && google;
    if (!api) return response.writeHead(404).end("{}");
    const messages = (body.messages ?? body.input ?? body.contents ?? []).map((message) => JSON.stringify(message));
    const told = messages.filter((message) => RESULT.test(message));
    results.push(...told);
    const calls = told.length === 0 && body.tools?.length > 0;
    response.writeHead(200, { "content-type": "text/event-stream" }).end(api(body, calls ? call : undefined));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    results,
    close: () => server.close().closeAllConnections(),
  };
}
