import { afterAll, beforeAll, expect, it } from "vitest";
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

beforeAll(async () => {
  stack = await startStack();
  await stack.apply(POLICY);
  agentToken = (await run("agent", "token", "buyer")).token;
  for (const name of ["ana", "bo"]) {
    tokens[name] = (await post("/v1/people/add", { name, roles: ["approver"], groups: ["finance"] })).json.token;
  }
});

afterAll(() => stack?.stop());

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
const decide = (action, args, task) => ask("decide", { action, args, task });

it("lets waiting and later calls through within its bounds, until it is revoked", async () => {
  const [small, large] = [await decide("pay:small", { amount: 5 }), await decide("pay:small", { amount: 60 })];
  const added = await run("standing", "add", "buyer", "pay:small", "--when", "args.amount <= 50", "--for", "1d");
  expect(added).toMatchObject({ state: "active", approvers: ["admin"], max_calls: 100 });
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

  expect(await run("tasks", "end", top.task)).toMatchObject({ ended: 2, in_force: true });
  expect(await decide("http:get", {}, child.task)).toMatchObject({ code: "task_ended" });
  expect(await get(`/v1/gates/${held.human_gate_id}`)).toMatchObject({ state: "cancelled" });
  expect(await run("tasks", "show", top.task)).toMatchObject({ state: "ended", cause: "person", ...shown });
  expect(await words("tasks", "show", top.task)).toContain("ended by admin");
});
