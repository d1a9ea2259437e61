import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, it } from "vitest";
import { startStack } from "../harness/stack.ts";
import { POLICY } from "../stack/writer.ts";
import { peakMib } from "./memory.ts";

let stack;
let agentToken;

beforeAll(async () => {
  stack = await startStack();
  await stack.apply(POLICY);
  agentToken = (await stack.cli(["agent", "token", "writer", "--json"])).json.token;
});
afterAll(() => stack?.stop());

/** Sends the head of a POST. `closed` gives all that the service answered. */
function begin(url, path, bytes, token) {
  const socket = connect(Number(new URL(url).port), "127.0.0.1").on("error", () => {});
  let answer = "";
  socket.on("data", (text) => {
    answer += text;
  });
  const head = [
    `POST ${path} HTTP/1.1`,
    "host: localhost",
    "content-type: application/json",
    `content-length: ${bytes}`,
  ];
  if (token) head.push(`authorization: Bearer ${token}`, "connection: close");
  socket.write(`${head.join("\r\n")}\r\n\r\n`);
  return { socket, closed: new Promise((resolve) => socket.once("close", () => resolve(answer))) };
}

it.concurrent("closes half-sent requests on every service, in little memory, while people sign in", async () => {
  const { governanceUrl, decisionUrl, auditorUrl, adminToken } = stack;
  const before = peakMib(stack.pid("governance"));
  const filler = Buffer.alloc(1_000_000, " ");
  const halfSend = (url, path, bytes, token) => {
    const request = begin(url, path, bytes, token);
    request.socket.write(filler.subarray(0, bytes - 100));
    return request.closed;
  };
  const open = ["/v1/sign-in/redeem", "/v1/audit/erase", "/absent", "/v1/policy/apply", "/%zz"];
  const closings = [
    ...Array.from({ length: 600 }, (_, n) => halfSend(governanceUrl, open[n % 5], 1_000_000)),
    ...Array.from({ length: 300 }, (_, n) => halfSend(governanceUrl, open[n % 2], 30_000)),
    halfSend(governanceUrl, "/v1/people/add", 1000, adminToken),
    halfSend(governanceUrl, "/v1/policy/apply", 1000, adminToken),
    ...[undefined, agentToken].map((token) => halfSend(decisionUrl, "/v1/decide", 1000, token)),
    ...[undefined, adminToken].map((token) => halfSend(auditorUrl, "/v1/audit/erase", 1000, token)),
    ...[governanceUrl, decisionUrl, auditorUrl].map((url) =>
      once(connect(Number(new URL(url).port), "127.0.0.1").resume(), "close"),
    ),
  ];
  const link = (await stack.api("POST", "/v1/sign-in/link", {})).json.url.split("/").at(-1);
  expect((await stack.api("POST", "/v1/sign-in/redeem", { link }, null)).status).toBe(200);
  await Promise.all(closings);
  console.log(`governance's peak went from ${before} to ${peakMib(stack.pid("governance"))} MiB`);
  expect(peakMib(stack.pid("governance")) - before).toBeLessThan(200);
}, 40_000);

it.concurrent("lets a long poll wait", async () => {
  const post = async (verb, body) => {
    const headers = { authorization: `Bearer ${agentToken}`, "content-type": "application/json" };
    return (
      await fetch(`${stack.decisionUrl}/v1/${verb}`, { method: "POST", headers, body: JSON.stringify(body) })
    ).json();
  };
  const { human_gate_id } = await post("decide", { action: "publish:post" });
  expect(await post("wait", { human_gate_id, timeout_ms: 14_000 })).toMatchObject({ state: "pending" });
});

it("takes an upload of 64 MiB that is slow and keeps moving", async () => {
  const [body, piece] = ['{"definitions":[]}', Buffer.alloc(2 ** 20 - 1, " ")];
  const { socket, closed } = begin(
    stack.governanceUrl,
    "/v1/policy/apply",
    64 * piece.length + body.length,
    stack.adminToken,
  );
  for (let sent = 0; sent < 64; sent++) await sleep(200, socket.write(piece));
  socket.write(body);
  expect(await closed).toMatch(/^HTTP\/1.1 200/);
});

it("refuses a body that arrives after its token was replaced", async () => {
  const { token } = (await stack.api("POST", "/v1/people/add", { name: "leaky", roles: ["admin"] })).json;
  const body = '{"name":"planted","roles":["admin"]}';
  const { socket, closed } = begin(stack.governanceUrl, "/v1/people/add", body.length, token);
  await sleep(300);
  await stack.api("POST", "/v1/people/token", { name: "leaky" });
  socket.write(body);
  expect(await closed).toMatch(/^HTTP\/1.1 401/);
});
