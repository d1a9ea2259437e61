// An MCP server of the older revision that writes its JSON by hand, as one in a language with 64-bit integers would.
// With --http it answers calls as an event stream, and all else as JSON.
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";

export const NUMBERS = "[1234567890123456789,1234567890123456788,1.0,1e400,-0,0.1000000000000000000001]";
export const BLOCK = '"size":9007199254740993,"annotations":{"priority":1.0},"x-vendor":7.50';
export const PROGRESS = '"progress":9007199254740993,"total":18446744073709551615';

function repliesTo(line) {
  const { id, method, params } = JSON.parse(line);
  const message = (rest) => `{"jsonrpc":"2.0",${rest}}`;
  const result = (json) => message(`"id":${JSON.stringify(id)},"result":${json}`);
  const error = (code) =>
    message(`"id":${JSON.stringify(id)},"error":{"code":${code},"message":"no","data":${NUMBERS}}`);
  if (id === undefined) return [];
  if (method === "initialize") {
    const capabilities = { tools: {}, logging: {} };
    return [
      result(JSON.stringify({ protocolVersion: "2025-11-25", capabilities, serverInfo: { name: "v", version: "1" } })),
    ];
  }
  if (method === "tools/list")
    return [result(`{"tools":[{"name":"ids","inputSchema":{"type":"object","examples":${NUMBERS}}}]}`)];
  if (method !== "tools/call") return [error(-32601)];
  if (params.name === "fail") return [error(-32000)];
  const link = `{"type":"resource_link","uri":"a:b","name":"n",${BLOCK}}`;
  return [
    message(
      `"method":"notifications/progress","params":{"progressToken":${params._meta?.progressToken ?? 0},${PROGRESS}}`,
    ),
    message(`"method":"notifications/message","params":{"level":"error","data":${NUMBERS}}`),
    result(
      `{"content":[{"type":"text","text":${JSON.stringify(line)}},${link}],"structuredContent":{"ids":${NUMBERS}}}`,
    ),
  ];
}

async function write(stream, lines) {
  for (const line of lines) {
    stream.write(line);
    // The SDK drops progress that arrives together with its call's result.
    if (lines.length > 1) await new Promise((resolve) => setTimeout(resolve, 30));
  }
}

if (process.argv.includes("--http")) {
  const http = createServer(async (request, response) => {
    if (request.method !== "POST") return response.writeHead(405).end();
    const replies = repliesTo(await text(request));
    if (replies.length < 2)
      return response.writeHead(replies[0] ? 200 : 202, { "content-type": "application/json" }).end(replies[0]);
    response.writeHead(200, { "content-type": "text/event-stream" });
    await write(
      response,
      replies.map((reply) => `data: ${reply.replace(",", ",\r\ndata: ")}\r\n\r\n`),
    );
    response.end();
  });
  http.listen(0, "127.0.0.1", () => console.log(JSON.stringify({ url: `http://127.0.0.1:${http.address().port}/` })));
} else if (process.argv.includes("--stdio")) {
  createInterface(process.stdin).on("line", (line) =>
    write(
      process.stdout,
      repliesTo(line).map((reply) => `${reply}\n`),
    ),
  );
}
