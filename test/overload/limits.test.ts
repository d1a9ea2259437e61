// Each limit, against services that end if their heap passes a cap. The rate of bytes needs a flood: see floods.slow.ts.
import { request } from "node:http";
import { text } from "node:stream/consumers";
import * as limits from "@gatehouse/protocol/limits";
import { jetstreamManager } from "@nats-io/jetstream";
import { afterAll, afterEach, beforeAll, expect, it } from "vitest";
import { BASE_POLICY, command, httpAgent, natsAgent } from "../faults/agents.ts";
import { connectAs } from "../harness/nats.ts";
import { startStack } from "../harness/stack.ts";
import { HEAP_CAP, peakMib, RESIDENT_CAP_MIB } from "./memory.ts";

const MIB = 2 ** 20;
const PATIENT = 30_000;

let stack;
let agents;
let other;

beforeAll(async () => {
  stack = await startStack({ env: HEAP_CAP, auditor: 0 });
  await command(stack, "policy/apply", { definitions: BASE_POLICY });
  [other, ...agents] = await Promise.all(Array.from({ length: 6 }, (_, index) => natsAgent(stack, `agent-${index}`)));
});
afterEach(async () => {
  expect(await other.ask({ action: "read:docs" }, "decide", PATIENT)).toMatchObject({ verdict: "ALLOW" });
  if (process.platform !== "linux") return;
  for (const name of ["decision", "governance"]) expect(peakMib(stack.pid(name)), name).toBeLessThan(RESIDENT_CAP_MIB);
});
afterAll(async () => {
  await Promise.all([other, ...agents].map((agent) => agent.close()));
  await stack.stop();
});

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const padded = (body: object, bytes: number) => JSON.stringify(body).padEnd(bytes);
const nested = (levels: number) =>
  `{"action":"read:docs","args":{"a":${"[".repeat(levels - 2)}${"]".repeat(levels - 2)}}}`;
const openGate = async (agent, invoice) =>
  (await agent.ask({ action: "pay:invoice", args: { invoice } })).human_gate_id;

it("denies a request past 1 MiB or 64 levels, at both doors", async () => {
  for (const agent of [agents[0], await httpAgent(stack, "agent-http")]) {
    const codeOf = async (body) => (await agent.ask(body, "decide", PATIENT)).code;
    const sized = (bytes) => codeOf(padded({ action: "read:docs" }, bytes));
    const codes = [await sized(MIB), await sized(MIB + 1), await sized(7 * MIB)];
    expect(codes).toEqual(["granted", "invalid_request", "invalid_request"]);
    const deep = await Promise.all([64, 65, 500_000].map((levels) => codeOf(nested(levels))));
    expect(deep).toEqual(["granted", "invalid_request", "invalid_request"]);
  }
});

/** A call that needs a person stays in flight for as long as governance is paused. */
async function whileGovernanceIsPaused(work: () => Promise<unknown>): Promise<void> {
  await stack.pause("governance");
  await work().finally(() => stack.resume("governance"));
}

it("refuses an agent's 1,025th request in flight, and serves the others", async () => {
  const [agent] = agents;
  let held;
  await whileGovernanceIsPaused(async () => {
    held = times(limits.MAX_IN_FLIGHT_PER_AGENT, () => agent.ask({ action: "pay:invoice" }, "decide", PATIENT));
    expect((await agent.ask({ action: "read:docs" })).error).toMatchObject({
      code: "busy",
      message: expect.stringContaining("1024"),
    });
    expect(await other.ask({ action: "read:docs" })).toMatchObject({ verdict: "ALLOW" });
  });
  expect((await held).filter(({ error }) => error?.code === "busy")).toEqual([]);
});

it("refuses past the replica's bound in bytes, and keeps room for a small request", async () => {
  let replies;
  await whileGovernanceIsPaused(async () => {
    // White space makes a request large.
    const large = padded({ action: "pay:invoice" }, MIB);
    replies = Promise.all(agents.map((agent) => times(16, () => agent.ask(large, "decide", PATIENT))));
    expect(await other.ask({ action: "read:docs" }, "decide", PATIENT)).toMatchObject({ verdict: "ALLOW" });
    await replies;
  });
  expect(
    (await replies)
      .flat()
      .map(({ error }) => error?.message)
      .join(),
  ).toMatch("This replica is full");
});

it("does not let abandoned waits make their agent busy, and answers the oldest early", async () => {
  const [agent] = agents;
  const human_gate_id = await openGate(agent, "abandoned");
  const early = [];
  const waits = [];
  for (let sent = 0; sent < 1100; sent += 100) {
    waits.push(times(100, () => agent.ask({ human_gate_id }, "wait", PATIENT).then((reply) => early.push(reply))));
    await agent.ask({ human_gate_id, timeout_ms: 0 }, "wait", PATIENT);
  }
  expect(await agent.ask({ action: "read:docs" })).toMatchObject({ verdict: "ALLOW" });
  await expect.poll(() => early).toEqual(Array(1100 - limits.MAX_WAITS_PER_AGENT).fill({ state: "pending" }));
  await command(stack, "gates/reject", { ids: [human_gate_id] });
  await Promise.all(waits);
  expect(early.filter(({ state }) => state === "rejected")).toHaveLength(limits.MAX_WAITS_PER_AGENT);
});

it("gives a revoked key a small rate of its own, and records its calls without their bodies", async () => {
  const [dead, live] = await Promise.all([natsAgent(stack, "agent-twice"), natsAgent(stack, "agent-twice")]);
  await command(stack, "agents/revoke-key", { key: dead.key });
  const nats = await connectAs(stack.natsUrl, stack.natsCreds.unrestricted);
  const storedBytes = async () => (await (await jetstreamManager(nats)).streams.info("DECISIONS")).state.bytes;
  const before = await storedBytes();
  const replies = await times(400, () =>
    dead.ask({ action: "read:docs", args: { text: "x ".repeat(5000) } }, "decide", PATIENT),
  );
  const denied = replies.filter(({ code }) => code === "revoked").length;
  expect(denied).toBeGreaterThanOrEqual(limits.DEAD_KEY_RATE.burst);
  expect(replies.filter(({ error }) => error?.code === "busy").length).toBeGreaterThan(200);
  expect((await storedBytes()) - before).toBeLessThan(1000 * denied);
  expect(await live.ask({ action: "read:docs" })).toMatchObject({ verdict: "ALLOW" });
  await Promise.all([dead, live, nats].map((each) => each.close()));
});

it("counts the bodies that an agent has begun and not finished", async () => {
  const { token, ask } = await httpAgent(stack, "agent-slow");
  const headers = { authorization: `Bearer ${token}`, "content-length": MIB };
  const almost = Buffer.alloc(MIB - 1, " ");
  const requests = Array.from({ length: 200 }, () =>
    request(`${stack.decisionUrl}/v1/decide`, { method: "POST", headers }),
  );
  const refused = [];
  for (const each of requests) {
    each.on("error", () => {}).on("response", async (response) => refused.push(await text(response).catch(String)));
    each.write(almost);
  }
  try {
    const held = limits.MAX_BYTES_IN_FLIGHT_PER_REPLICA / MIB;
    await expect.poll(() => refused.length, { timeout: 10_000 }).toBeGreaterThanOrEqual(requests.length - held);
    expect(refused[0]).toMatch('"busy"');
  } finally {
    for (const each of requests) each.destroy();
  }
  await expect.poll(async () => (await ask(padded({ action: "read:docs" }, MIB))).verdict).toBe("ALLOW");
});

it("denies a call past 100 open gates", async () => {
  const replies = await times(150, (invoice) =>
    agents[4].ask({ action: "pay:invoice", args: { invoice } }, "decide", PATIENT),
  );
  expect(replies.filter(({ verdict }) => verdict === "ESCALATE")).toHaveLength(limits.MAX_OPEN_GATES_PER_AGENT);
  expect(replies.filter(({ code }) => code === "too_many_gates")).toHaveLength(50);
});

it("refuses an apply past 64 MiB before it has the body, and names the limit", async () => {
  const headers = {
    authorization: `Bearer ${stack.adminToken}`,
    "content-type": "application/json",
    "content-length": limits.MAX_APPLY_BYTES + 1,
  };
  const asking = request(`${stack.governanceUrl}/v1/policy/apply`, { method: "POST", headers });
  const response = await new Promise((resolve) => asking.on("response", resolve).write("{"));
  expect(await text(response)).toMatch("limit of 64 MiB");
  asking.destroy();
});
