import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, it } from "vitest";
import { barriersOn, hasBrowser } from "../console/browser.ts";
import { CHROMIUM } from "../harness/chromium.ts";
import { temporaryFolder } from "../harness/cli.ts";
import { examples, runShell } from "../harness/manual.ts";
import { startStack } from "../harness/stack.ts";

const POLICY = `
tools:
  pay:small: { tier: 3, standing: 7d }
  pay:large: { tier: 3, standing: 7d, approvals: 2, approvers: finance }
  pay:never: { tier: 3 }
  write:file: { tier: 2, standing: 1d }
  send:email: { tier: 2, standing: 1d }
  http:get: { tier: 0, reversible: true, marks: [untrusted] }
  sms:send: { tier: 1, reversible: true }
budgets:
  texts: { action: sms:send, by: [args.to], max: 5, per: 1h, past: escalate }
---
role: clerk
allow: ["pay:*", write:file, send:email, http:get, sms:send]
review: [{ action: send:email, after: [untrusted] }]
---
agent: buyer
roles: [clerk]
`;

let stack;
let agentToken;
const tokens = {};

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
  stack = await startStack({ env: { GATEHOUSE_WEBHOOKS_FILE: join(folder, "webhooks.json") } });
  await stack.apply(POLICY);
  agentToken = (await run("agent", "token", "buyer")).token;
  for (const name of ["ana", "bo"]) {
    tokens[name] = (await post("/v1/people/add", { name, roles: ["approver"], groups: ["finance"] })).json.token;
  }
});

afterAll(async () => {
  await stack?.stop();
  endpoint.close();
  rmSync(folder, { recursive: true });
});

const post = (path, body, person) => stack.api("POST", path, body, tokens[person]);
const get = async (path) => (await stack.api("GET", path)).json;
const run = async (...args) => (await stack.cli([...args, "--json"])).json;
const words = async (...args) => (await stack.cli(args)).stdout;

async function ask(verb, body, token = agentToken) {
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  return (
    await fetch(`${stack.decisionUrl}/v1/${verb}`, { method: "POST", headers, body: JSON.stringify(body) })
  ).json();
}
const PATIENTLY = { timeout: 20_000 };
const toldOf = (name) =>
  received["/standard"].filter((notice) => JSON.stringify(notice).includes(`"${name}"`)).map(({ type }) => type);
const decide = (action, args, task) => ask("decide", { action, args, task });

it("lets waiting and later calls through within its bounds, until it is revoked", async () => {
  const [small, large] = [await decide("pay:small", { amount: 5 }), await decide("pay:small", { amount: 60 })];
  const waiting = ask("wait", { human_gate_id: small.human_gate_id });
  const added = await run("standing", "add", "buyer", "pay:small", "--when", "args.amount <= 50", "--for", "1d");
  expect(added).toMatchObject({ state: "active", approvers: ["admin"], max_calls: 100 });
  expect(await waiting).toMatchObject({ state: "approved" });
  expect(await get(`/v1/gates/${small.human_gate_id}`)).toMatchObject({ state: "approved", covered_by: added.id });
  expect(await get(`/v1/gates/${large.human_gate_id}`)).toMatchObject({ state: "pending" });
  expect(await decide("pay:small", { amount: 5 })).toMatchObject({ verdict: "ALLOW", standing_approval: added.id });
  expect(await run("standing", "list")).toMatchObject([{ id: added.id, calls: 1 }]);

  expect(await run("standing", "revoke", added.id)).toMatchObject({ state: "ended", cause: "revoked", calls: 1 });
  expect(await decide("pay:small", { amount: 5 })).toMatchObject({ verdict: "ESCALATE" });
  expect(await run("standing", "list")).toEqual([]);
  expect(await run("standing", "list", "--state", "all")).toMatchObject([{ id: added.id, ended_by: "admin" }]);
});

it("is active only while its approvers are enough, and loses the approval of a replaced token", async () => {
  const proposal = { role: "clerk", rule: "pay:large", for_ms: 3_600_000 };
  expect((await post("/v1/standing/add", proposal)).status).toBe(403);
  const { id, state } = (await post("/v1/standing/add", proposal, "ana")).json;
  const waiting = await decide("pay:large", { amount: 900 });
  expect([state, waiting.verdict]).toEqual(["pending", "ESCALATE"]);
  expect((await post("/v1/standing/approve", { id }, "bo")).json.state).toBe("active");
  expect(await decide("pay:large", { amount: 901 })).toMatchObject({ code: "standing_approval" });

  tokens.bo = (await post("/v1/people/token", { name: "bo" })).json.token;
  expect(await get(`/v1/standing/${id}`)).toMatchObject({ state: "pending", approvers: ["ana"] });
  expect(await get(`/v1/gates/${waiting.human_gate_id}`)).toMatchObject({ state: "pending" });
  expect(await decide("pay:large", { amount: 902 })).toMatchObject({ verdict: "ESCALATE" });
});

it("shows a task's tree and the call behind each mark, before and after a person ends it", async () => {
  const top = await ask("task", { name: "ticket-7", vars: { user: "kim" } });
  const child = await ask("task", { parent: top.task, only: ["http:get"] });
  await decide("http:get", { url: "https://example.com/page" }, child.task);
  const held = await decide("send:email", { to: "a@example.com" }, top.task);
  const marks = [
    { mark: "untrusted", task: child.task, action: "http:get", args: { url: "https://example.com/page" } },
  ];
  const shown = { vars: { user: "kim" }, marks, tree: [{ id: top.task }, { id: child.task, only: ["http:get"] }] };
  expect(await run("tasks", "show", child.task)).toMatchObject({ state: "open", ...shown });
  expect(await run("tasks", "list", "--mark", "untrusted")).toMatchObject([{ id: top.task, tasks: 2 }]);

  expect(await words("gates", "show", held.human_gate_id)).toMatch(
    /review rule.*"kim".*untrusted: set by http:get.*example.com\/page/s,
  );

  expect(await run("tasks", "end", top.task)).toMatchObject({ ended: 2, in_force: true });
  expect(await decide("http:get", {}, child.task)).toMatchObject({ code: "task_ended" });
  expect(await get(`/v1/gates/${held.human_gate_id}`)).toMatchObject({ state: "cancelled" });
  expect(await run("tasks", "show", top.task)).toMatchObject({ state: "ended", cause: "person", ...shown });
  expect(await words("tasks", "show", top.task)).toContain("ended by admin");
});

it("keeps showing the marks of every earlier task of a name", async () => {
  async function afterExpiry(work) {
    const { task } = await ask("task", { name: "nightly", ttl_ms: 1000 });
    await work?.(task);
    await expect.poll(async () => (await get(`/v1/tasks/${task}`)).ended_at, PATIENTLY).toBeDefined();
    return task;
  }
  await afterExpiry();
  const reader = await afterExpiry((task) => decide("http:get", { url: "https://example.com/old" }, task));
  expect((await get(`/v1/tasks/${await afterExpiry()}`)).marks).toMatchObject([{ mark: "untrusted", task: reader }]);
});

it("pages through open tasks", async () => {
  const opened = await Promise.all(Array.from({ length: 7 }, () => ask("task", {})));
  const first = await get("/v1/tasks?limit=4");
  await post("/v1/tasks/end", { id: first.at(-1).id });
  const rest = await run("tasks", "list", "--before", first.at(-1).id);
  expect([...first, ...rest].map(({ id }) => id).sort()).toEqual(opened.map(({ task }) => task).sort());
});

it("covers a waiting call by its sealed arguments and its task's vars, and ends when it is used up", async () => {
  const { task } = await ask("task", { vars: { home: "/srv/kim" } });
  const args = { path: "/srv/kim/a.env", password: "correct-horse-battery-9" };
  const { human_gate_id } = await decide("write:file", args, task);
  expect((await stack.cli(["gates", "approve", human_gate_id, "--and-like-it", "1h", "--yes"])).stderr).toContain(
    "holds a secret",
  );
  const where = ["--where", "path:glob=${task.home}/**", "--when", 'args.password.contains("horse")'];
  const { id } = await run(
    "standing",
    "add",
    "--role",
    "clerk",
    "write:file",
    ...where,
    "--for",
    "1h",
    "--max-calls",
    "2",
  );
  expect(await get(`/v1/gates/${human_gate_id}`)).toMatchObject({ covered_by: id, masked: ["password"] });
  for (const cause of ["running_out", "ended"]) {
    expect(await decide("write:file", args, task)).toMatchObject({ standing_approval: id });
    await expect.poll(() => toldOf(id), PATIENTLY).toContain(`standing.${cause}`);
  }
  expect(toldOf(id)).toEqual(["proposed", "active", "running_out", "ended"].map((type) => `standing.${type}`));
  expect(await get(`/v1/standing/${id}`)).toMatchObject({ cause: "used_up", calls: 2 });
  expect(JSON.stringify(received)).not.toContain("horse");
});

it("approves a call and those like it in its task, once that is confirmed", async () => {
  const { task } = await ask("task", {});
  const pay = (args, inTask = task) => decide("pay:small", { customer: 7, amount: 20, ...args }, inTask);
  const approve = ["gates", "approve", (await pay()).human_gate_id, "--and-like-it", "task"];
  const unasked = await stack.cli(approve);
  expect([unasked.code, unasked.stdout]).toEqual([2, expect.stringContaining("amount: a number from 0 to 20")]);
  expect(await pay()).toMatchObject({ verdict: "ESCALATE" });

  expect((await run(...approve, "--yes")).standing).toMatchObject({ state: "active", task });
  const calls = [
    pay(),
    pay({ amount: 3 }),
    pay({ customer: 6 }),
    pay({ to: "x" }),
    pay({}, (await ask("task", {})).task),
  ];
  const codes = (await Promise.all(calls)).map(({ code }) => code);
  expect(codes).toEqual(["approved", "standing_approval", "irreversible", "irreversible", "irreversible"]);
});

it("shows a budget's use for one value, tells of 80% and of the limit, and resets it", async () => {
  const text = (to) => decide("sms:send", { to });
  for (const to of ["kim", "kim", "lee", "kim", "kim", "kim"]) await text(to);
  expect(await words("gates", "show", (await text("kim")).human_gate_id)).toContain("past the budget texts");
  expect(await run("budgets", "list")).toMatchObject([{ name: "texts", used: "5", left: "0", totals: 2 }]);
  expect(await run("budgets", "show", "texts", "--by", "lee")).toMatchObject({
    used: "1",
    left: "4",
    next_room: { amount: "1" },
  });
  expect((await stack.api("GET", "/metrics")).text).toContain('gatehouse_budget_used_ratio{budget="texts"} 1');
  await expect.poll(() => toldOf("texts"), PATIENTLY).toEqual(["budget.nearly_reached", "budget.reached"]);
  await expect.poll(() => JSON.stringify(received["/slack"]), PATIENTLY).toContain("texts: 5 of 5");

  expect((await post("/v1/budgets/reset", { name: "texts" }, "ana")).status).toBe(403);
  expect(await run("budgets", "reset", "texts")).toMatchObject({ used: "0", left: "5" });
  expect(await text("kim")).toMatchObject({ verdict: "ALLOW" });
});

it("refuses a task's token at the people's API, and records few of a flood of attempts", async () => {
  const { token } = await ask("task", {}, (await run("agent", "token", "buyer")).token);
  const attempts = await Promise.all(Array.from({ length: 100 }, () => stack.api("GET", "/v1/me", undefined, token)));
  expect(new Set(attempts.map(({ status }) => status))).toEqual(new Set([403]));
  const recorded = () => received["/standard"].flatMap(({ data }) => data.violations ?? []);
  await expect.poll(() => recorded().at(-1)?.detail, PATIENTLY).toContain("attempt 80");
  expect(recorded().map(({ agent }) => agent)).toEqual(Array(22).fill("buyer"));
});

it.runIf(hasBrowser)("shows an approver in the console what each call's task has read", async () => {
  const gates = [];
  for (const user of ["kim", "lee"]) {
    const { task } = await ask("task", { name: `ticket-${user}`, vars: { user } });
    const child = await ask("task", { parent: task, only: ["http:get"] });
    await decide("http:get", { url: `https://example.com/${user}/<b>` }, child.task);
    gates.push((await decide("send:email", { to: `${user}@example.com`, subject: "Your order" }, task)).human_gate_id);
  }
  const browser = await chromium.launch({ executablePath: CHROMIUM });
  try {
    const page = await browser.newPage();
    await page.goto((await post("/v1/sign-in/link")).json.url);
    await page.getByText("send:email").first().click();
    for (const text of ["/kim/<b>", "/lee/<b>", "A review rule covers it"]) await page.getByText(text).waitFor();
    expect(await barriersOn(page)).toEqual([]);
    await page.goto(`${stack.governanceUrl}/#/gates/${gates[0]}`);
    await page.getByText("/lee/<b>").waitFor({ state: "detached" });
    await page.getByText("/kim/<b>").waitFor();
  } finally {
    await browser.close();
  }
});

it("does what docs/budgets.md says", async () => {
  const [[policy], [script]] = ["yaml", "sh"].map((language) => examples("docs/budgets.md", language));
  writeFileSync(join(folder, "support.yaml"), policy);
  const output = await runShell(script, folder, { GATEHOUSE_HOME: stack.home });
  const verdictsIn = (text) => [...text.matchAll(/(ALLOW|DENY|ESCALATE)\W+(\w+)/g)].map((found) => found.slice(1));
  expect(verdictsIn(output)).toEqual(verdictsIn(script));
  expect(output).toMatch(/^refunds +85 +15 +100 +1d /m);
  expect(output).toContain("Used 1, left 0");
});
