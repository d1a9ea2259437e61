import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { afterAll, beforeAll, expect, it } from "vitest";
import { temporaryFolder } from "../harness/cli.ts";
import { examples, runShell } from "../harness/manual.ts";
import { startStack } from "../harness/stack.ts";

let stack;
const folder = temporaryFolder();
const received = { "/standard": [], "/slack": [] };
const endpoint = createServer(async (request, response) => {
  received[request.url].push(await json(request));
  response.end();
});

beforeAll(async () => {
  await once(endpoint.listen(0, "127.0.0.1"), "listening");
  const secret = `whsec_${Buffer.alloc(32, 1).toString("base64")}`;
  const url = (format) => `http://127.0.0.1:${endpoint.address().port}/${format}`;
  const webhooks = ["standard", "slack"].map((format) => ({ name: format, format, url: url(format), secret }));
  writeFileSync(join(folder, "webhooks.json"), JSON.stringify(webhooks));
  stack = await startStack({ replicas: 1, env: { GATEHOUSE_WEBHOOKS_FILE: join(folder, "webhooks.json") } });
});

afterAll(async () => {
  await stack?.stop();
  endpoint.close();
  rmSync(folder, { recursive: true });
});

const run = async (...args) => (await stack.cli([...args, "--json"])).json;
const get = async (path) => (await stack.api("GET", path)).json;
const post = async (path, body) => (await stack.api("POST", path, body)).json;
const inMs = (ms) => new Date(Date.now() + ms).toISOString();

async function agentOverHttp(agent) {
  const { token } = await post("/v1/agents/token", { agent });
  const { decision_url } = JSON.parse(readFileSync(join(stack.home, "stack.json"), "utf8"));
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  return async (verb, body) =>
    (await fetch(`${decision_url}/v1/${verb}`, { method: "POST", headers, body: JSON.stringify(body) })).json();
}

it("runs docs/rollout.md, from no policy to an enforced one", async () => {
  const stdout = await runShell(examples("docs/rollout.md", "sh").join(""), folder, { GATEHOUSE_HOME: stack.home });
  expect(stdout).toMatch(/OBSERVED UNTIL\nsupport +20/);
  expect(stdout).toMatch(/denied, with exit 1\n.*waiting, with exit 3\n$/s);
  const shown = examples("docs/rollout.md", "yaml")[0].trimEnd().split("\n");
  expect(readFileSync(join(folder, "support.yaml.bak"), "utf8").split("\n")).toEqual(expect.arrayContaining(shown));
  expect((await get("/v1/agents?observed=true")).total).toBe(0);
});

it("keeps bans, tasks and freezes for an observed agent, sets its marks, and neither opens a gate nor spends", async () => {
  const until = inMs(3_600_000);
  await stack.apply(`
agent: new
observe_until: ${until}
allow: [pay:refund, sms:send]
deny: [db:drop, { action: sms:send, after: [untrusted] }]
tools:
  web:read: { tier: 0, reversible: true, marks: [untrusted] }
  sms:send: { tier: 1, reversible: true }
budgets:
  refunds: { action: pay:refund, sum: args.amount, max: 100, per: 1d }
  texts: { action: sms:send, max: 1, per: 1d }`);
  const ask = await agentOverHttp("new");
  const { task } = await ask("task", { only: ["pay:*", "sms:*", "web:*", "db:*"] });
  const judged = [];
  const decide = async (action, args = {}) => {
    const { code, enforced = true, human_gate_id } = await ask("decide", { action, args, task });
    judged.push(`${code}${enforced ? "" : ", runs"}${human_gate_id ?? ""}`);
  };
  for (const amount of [60, 60, 500]) await decide("pay:refund", { amount });
  for (const action of ["sms:send", "sms:send", "db:drop", "fs:read", "governance:grant", "web:read", "sms:send"])
    await decide(action);
  await run("freeze", "new");
  await decide("web:read");
  expect(judged).toEqual([
    ...["irreversible, runs", "irreversible, runs", "over_budget, runs", "granted", "over_budget, runs"],
    ...["explicit_deny", "outside_task", "self_widening", "not_granted, runs", "explicit_deny", "frozen"],
  ]);
  expect((await stack.cli(["agent", "list", "--observed"])).stdout).toContain(`frozen, observed until ${until}`);
});

it("warns before observing ends, and then enforces", async () => {
  const until = inMs(5000);
  await stack.apply(`agent: brief\nobserve_until: ${until}`);
  const ask = await agentOverHttp("brief");
  const warnings = () => received["/standard"].filter(({ type }) => type === "observing.running_out");
  await expect.poll(warnings, { timeout: 30_000 }).toMatchObject([{ data: { agents: [{ agent: "brief", until }] } }]);
  await expect
    .poll(() => JSON.stringify(received["/slack"]), { timeout: 30_000 })
    .toContain(`brief: observed until ${until}`);
  await expect.poll(() => ask("decide", { action: "a:b" }), { timeout: 30_000 }).not.toHaveProperty("enforced");
});

it("proposes a standing approval that covers the next call as it is printed", async () => {
  await stack.apply("agent: clerk\nallow: [pay:bill]\ntools: { pay:bill: { standing: 7d } }");
  const ask = await agentOverHttp("clerk");
  const pay = (amount) => ask("decide", { action: "pay:bill", args: { amount, file: `/srv/bills/${amount}.pdf` } });
  for (const amount of [10, 20, 30, 40, 50]) {
    await run("gates", "approve", (await pay(amount)).human_gate_id);
    expect(await pay(amount)).toMatchObject({ code: "approved" });
  }
  const { stdout } = await stack.cli(["audit", "suggest", "--agent", "clerk"]);
  await runShell(/gatehouse standing add.*/.exec(stdout)[0], folder, { GATEHOUSE_HOME: stack.home });
  expect([(await pay(45)).code, (await pay(51)).code]).toEqual(["standing_approval", "irreversible"]);
});

it("replays all of it", async () => {
  const replay = await run("audit", "replay");
  expect(replay).toMatchObject({ mismatched: 0, not_replayable: 0 });
  expect(replay.matched).toBeGreaterThan(30);
});
