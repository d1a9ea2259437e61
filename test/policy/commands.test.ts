import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { connect } from "@gatehouse/client";
import { formatCreds, newAgentKey } from "@gatehouse/credentials/agents";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { parse } from "yaml";
import { examples, runShell } from "../harness/manual.ts";
import { startStack } from "../harness/stack.ts";

const CASES = new URL("../../../shared/cases/", import.meta.url);

let stack;
beforeAll(async () => {
  stack = await startStack();
});
afterAll(() => stack?.stop());

const inHome = (name) => join(stack.home, name);
const cli = (line, input) => stack.cli(line.split(" "), { cwd: stack.home, input });
const post = (path, body, token) => stack.api("POST", `/v1/${path}`, body, token);
const get = async (path) => (await stack.api("GET", `/v1/${path}`)).json;
const version = async () => (await get("policy")).policy_version;
const codeOf = async (agent, action, at) => (await post("policy/explain", { agent, action, at })).json.code;
const agent = (name, definition) => ({ kind: "agent", name, definition });

async function decide(creds, action, args) {
  const gate = await connect({ url: stack.natsUrl, creds: Buffer.from(creds) });
  return gate.decide(action, args).finally(() => gate.close());
}

async function enroll(name) {
  const { key, seed } = newAgentKey();
  const { json } = await post("agents/enroll", { agents: [{ agent: name, key }] });
  return { key, creds: formatCreds(json.agents[0].jwt, seed) };
}

it("runs the manual's examples as they stand", async () => {
  for (const text of examples("docs/policy.md", "yaml")) writeFileSync(inHome(/^# (\S+)/.exec(text)[1]), text);
  const output = await runShell(examples("docs/policy.md", "sh").join(""), stack.home, { GATEHOUSE_HOME: stack.home });
  expect(output).toContain("+ allow exec:shell  (widens)");
  expect(output).toContain("13 tests: 13 passed");
  expect(output).toMatch(/admin {2}grant: reads the runbook\n {2}agent builder-7\n {4}\+ allow read:\* until/);
  expect(readFileSync(inHome("as-it-was.yaml"), "utf8")).not.toMatch(/deny:\n {2}- pay:invoice/);
  expect(statSync(inHome("builder-7.creds")).mode & 0o777).toBe(0o600);
});

it.skipIf(!existsSync(CASES))("gives each of the shared cases its verdict over NATS", async () => {
  await stack.apply(readFileSync(new URL("policy.yaml", CASES), "utf8"));
  const calls = parse(readFileSync(new URL("calls.yaml", CASES), "utf8"));
  const verdicts = [];
  for (const name of new Set(calls.map((call) => call.agent))) {
    const gate = await connect({ url: stack.natsUrl, creds: Buffer.from((await enroll(name)).creds) });
    for (const [i, call] of calls.entries()) {
      if (call.agent === name) verdicts[i] = { ...call, verdict: (await gate.decide(call.action, call.args)).verdict };
    }
    await gate.close();
  }
  expect(verdicts).toEqual(calls);
});

describe("apply", () => {
  it("applies nothing of a folder with one mistake, nor without a way to ask", async () => {
    const before = await version();
    mkdirSync(inHome("folder/deep"), { recursive: true });
    writeFileSync(inHome("folder/a.yaml"), "agent: fine\nallow: a");
    writeFileSync(inHome("folder/deep/b.yml"), "agent: other\nroles:\n  - coder\n  - codr");
    const [mistaken, unasked, misencoded] = await Promise.all([
      cli("apply folder --yes"),
      cli("apply folder/a.yaml --json"),
      cli("apply - --yes", Buffer.from("agent: é", "latin1")),
    ]);
    expect(mistaken).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/deep\/b.yml:4: .*unknown role codr. Fix: /),
    });
    expect(unasked).toMatchObject({
      code: 2,
      json: { error: { message: expect.stringMatching(/Nothing was applied.*--yes/) } },
    });
    expect(misencoded).toMatchObject({ code: 2, stderr: expect.stringContaining("UTF-8") });
    expect(await version()).toBe(before);
  });

  it("lets only one of two applies of the same plan through", async () => {
    const expected_version = await version();
    const replies = await Promise.all(
      ["a", "b"].map((action) =>
        post("policy/apply", { definitions: [agent("racer", { allow: [action] })], expected_version }),
      ),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(await version()).toBe(expected_version + 1);
  });

  it("undoes a revoke only when told to, and leaves a freeze alone", async () => {
    const file = "agent: risky\nallow: [a, b]";
    await post("policy/apply", { definitions: [agent("risky", { allow: ["a", "b"] })] });
    await post("policy/revoke", { agent: "risky", pattern: "a" });
    expect(await cli("apply - --yes", file)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("revoke of allow a from risky"),
    });
    expect(await codeOf("risky", "a")).toBe("not_granted");
    await post("policy/freeze", { agent: "risky" });
    expect((await cli("apply - --yes --overwrite", file)).code).toBe(0);
    expect(await codeOf("risky", "a")).toBe("frozen");
    await post("policy/unfreeze", { agent: "risky" });
    expect(await codeOf("risky", "a")).toBe("irreversible");
  });

  it("makes one version of a fleet that takes many events, and exports it back to no change", async () => {
    const before = await version();
    const allow = Array.from({ length: 20 }, (_, i) => `service-${i}:operation`);
    const definitions = Array.from({ length: 1000 }, (_, i) => agent(`fleet-${i}`, { allow }));
    expect((await post("policy/apply", { definitions })).json).toMatchObject({
      policy_version: before + 1,
      in_force: true,
    });
    const [last] = await get("policy/history?limit=1");
    expect([last.command, last.changes.length, last.more]).toEqual(["apply", 20, 980]);
    expect((await decide((await enroll("fleet-999")).creds, allow[19])).verdict).toBe("ESCALATE");
    const again = await cli("apply - --prune --json", (await cli("export")).stdout);
    expect(again.json).toMatchObject({ changed: false, policy_version: before + 2 });
    const page = await get("agents?search=FLEET-99&after=fleet-990&limit=2");
    expect([page.total, ...page.agents.map((each) => each.agent)]).toEqual([11, "fleet-991", "fleet-992"]);
  });
});

it("names the role and the wildcard that still grant a revoked pattern", async () => {
  const role = { kind: "role", name: "reader", definition: { allow: ["fs:read"] } };
  await post("policy/apply", {
    definitions: [role, agent("thrice", { roles: ["reader"], allow: ["fs:read", "fs:*"] })],
  });
  const { code, json, stderr } = await cli("revoke thrice fs:read --json");
  expect([code, json.changed]).toEqual([1, true]);
  expect(stderr).toContain("  allow fs:*\n  allow fs:read (role reader)");
  await post("policy/grant", { agent: "thrice", pattern: "fs:read", list: "deny" });
  expect((await post("policy/revoke", { agent: "thrice", pattern: "fs:read" })).json.remaining).toEqual([]);
});

it("gives a grant an end only after a revoke, and judges the past and the future by it", async () => {
  const { policy_version } = (await post("policy/grant", { agent: "temp", pattern: "a" })).json;
  const until = new Date(Date.now() + 3_600_000).toISOString();
  expect((await post("policy/grant", { agent: "temp", pattern: "a", until })).status).toBe(409);
  await post("policy/revoke", { agent: "temp", pattern: "a" });
  await post("policy/grant", { agent: "temp", pattern: "a", until });
  const [second, , first] = await get("policy/history?agent=temp&limit=3");
  const line = `+ allow a until ${until}`;
  expect(second.changes).toEqual([{ subject: "agent temp", lines: [line], widens: [line] }]);
  const justBefore = new Date(Date.parse(first.at) - 1).toISOString();
  const moments = [`${policy_version - 1}`, justBefore, `${policy_version}`, first.at, until];
  expect(await Promise.all(moments.map((at) => codeOf("temp", "a", at)))).toEqual([
    "not_granted",
    "not_granted",
    "irreversible",
    "irreversible",
    "not_granted",
  ]);
});

it.each([
  ["policy/grant", { agent: "a", pattern: "governance:*" }, 400],
  ["policy/grant", { agent: "a", pattern: "a", until: "2020-01-01T00:00:00Z" }, 400],
  ["policy/revoke", { agent: "mistyped", pattern: "a" }, 404],
  ["policy/freeze", { agent: "mistyped" }, 404],
  ["policy/freeze", {}, 400],
  ["policy/explain", { agent: "a", action: "a", at: "999999" }, 404],
  ["policy/apply", { definitions: [agent("a", { deny: [{ action: "a", when: "args." }] })] }, 400],
  ["agents/enroll", { agents: [{ agent: "a", key: `U${"A".repeat(55)}` }] }, 400],
  ["policy/apply", { definitions: [], prune: true }, 400],
  ["agents/revoke-key", { key: `U${"A".repeat(55)}` }, 404],
])("refuses %s %j", async (path, body, status) => {
  expect((await post(path, body)).status).toBe(status);
});

it("lets an auditor read and plan, and change nothing", async () => {
  const { token } = (await post("people/add", { name: "aud", roles: ["auditor"] })).json;
  const changes = ["apply", "grant", "revoke", "freeze", "unfreeze"].map((verb) => `policy/${verb}`);
  const keys = ["enroll", "token", "revoke-key", "retire"].map((verb) => `agents/${verb}`);
  for (const path of [...changes, ...keys]) expect([path, (await post(path, {}, token)).status]).toEqual([path, 403]);
  expect((await post("policy/plan", { definitions: [] }, token)).status).toBe(200);
});

describe("keys", () => {
  it("rotates, never comes back, and ends with retirement", async () => {
    const [old, fresh] = [await enroll("rotor"), await enroll("rotor")];
    const codes = () => Promise.all([old, fresh].map(async ({ creds }) => (await decide(creds, "a")).code));
    expect((await cli(`agent revoke-key ${old.key}`)).code).toBe(0);
    expect(await codes()).toEqual(["revoked", "not_granted"]);
    expect((await post("agents/enroll", { agents: [{ agent: "rotor", key: old.key }] })).status).toBe(409);
    expect((await post("agents/enroll", { agents: [{ agent: "thief", key: fresh.key }] })).status).toBe(409);
    expect((await cli("agent retire rotor")).code).toBe(0);
    expect(await codes()).toEqual(["revoked", "revoked"]);
  });

  it("enrols many at once, some by their own public key, and overwrites no file", async () => {
    const own = newAgentKey();
    const list = `\ufeff# fleet\r\nbulk-a\r\n\r\nbulk-b, ${own.key}\r\n`;
    expect((await cli("agent enroll --from - --out-dir keys/new", list)).code).toBe(0);
    const [creds, jwt] = ["bulk-a.creds", "bulk-b.jwt"].map((name) => readFileSync(inHome(`keys/new/${name}`), "utf8"));
    const decisions = await Promise.all([creds, formatCreds(jwt.trim(), own.seed)].map((each) => decide(each, "a")));
    expect(decisions.map((decision) => decision.agent)).toEqual(["bulk-a", "bulk-b"]);

    expect((await cli("agent enroll bulk-c bulk-a --out-dir keys/new")).code).toBe(2);
    expect(readFileSync(inHome("keys/new/bulk-a.creds"), "utf8")).toBe(creds);
    expect(existsSync(inHome("keys/new/bulk-c.creds"))).toBe(false);
    expect((await cli("agent list --search bulk --json")).json.map(({ keys }) => keys.length)).toEqual([1, 1]);
  });
});

it("fails a test whose verdict differs, naming its line, and one that has no tests", async () => {
  const [failed, empty] = await Promise.all([
    cli("test -", "agent: a\ntests:\n  - { agent: a, action: b, verdict: ALLOW }"),
    cli("test -", "agent: a"),
  ]);
  expect(failed).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("-:3: a b\n  expected ALLOW, got DENY not_granted"),
  });
  expect(empty.code).toBe(2);
});

it("explains a call with a repeated key or a rounded integer as the gate would judge it", async () => {
  const replies = await Promise.all(
    ['{"p":1,"p":2}', '{"n":9007199254740993}'].map((args) => cli(`explain a b --json --args ${args}`)),
  );
  expect(replies.map(({ code, json }) => [code, json.reason])).toEqual([
    [1, expect.stringContaining("repeats a key")],
    [1, expect.stringContaining("would be rounded")],
  ]);
});

it("explains by a budget's live total and an open task, and removes the budget by name", async () => {
  await stack.apply(`
agent: payer
allow: [tip]
deny: [{ action: tip, when: "task.user == 'mallory'" }]
tools: { tip: { tier: 1, reversible: true, marks: paid } }
budgets: { tips: { action: tip, sum: args.n, by: args.to, max: 10, per: 1h } }`);
  const { token } = (await post("agents/token", { agent: "payer" })).json;
  const ask = (verb, body) =>
    fetch(`${stack.decisionUrl}/v1/${verb}`, {
      method: "POST",
      headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
      body: JSON.stringify(body),
    }).then((reply) => reply.json());
  const { task } = await ask("task", { vars: { user: "ann" } });
  const call = { action: "tip", args: { n: 7, to: "bob" }, task };
  expect((await ask("decide", call)).verdict).toBe("ALLOW");

  const explain = async (more) => (await post("policy/explain", { agent: "payer", ...call, ...more })).json;
  const budgets = [{ budget: "tips", used: "7", amount: "7", max: 10, past: "max" }];
  expect(await explain({})).toMatchObject({ code: "over_budget", marks: ["paid"], budgets });
  expect((await explain({ task: { vars: { user: "mallory" } } })).code).toBe("explicit_deny");
  expect((await explain({ task: { vars: { user: "ann" }, only: ["read"] } })).code).toBe("outside_task");
  expect((await explain({ agent: "temp" })).code).toBe("task_ended");

  const at = `${await version()}`;
  expect((await cli("remove budget tips --yes")).stdout).toMatch(/- budget tips\n {4}- tip, .* {2}\(widens\)/);
  expect((await explain({})).code).toBe("granted");
  expect((await explain({ at, task: { vars: { user: "ann" } }, args: { n: 11, to: "bob" } })).code).toBe("over_budget");
  expect((await get("policy/history?budget=tips")).map(({ changes }) => changes[0].widens.length)).toEqual([1, 0]);
});

it("points out a mistyped agent or pattern", async () => {
  expect((await cli("agent enroll tpyo --out tpyo.creds")).stderr).toContain("tpyo has no rules or roles");
  await post("policy/apply", { definitions: [agent("tpyo", { allow: ["a:b", "fs:read"] })] });
  const { code, stdout, stderr } = await cli("revoke tpyo fs:raed");
  expect([code, stdout]).toEqual([0, expect.stringContaining("Nothing was revoked.")]);
  expect(stderr).toContain("allow fs:read, allow a:b");
});
