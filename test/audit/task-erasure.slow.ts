// Erasure of what governance keeps of tasks, on two replicas that have those tasks in memory.
import postgres from "postgres";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { httpAgent, post } from "../faults/agents.ts";
import { startStack } from "../harness/stack.ts";
import { startWorld, twice } from "../state/world.ts";
import { publisher, record } from "./records.ts";

describe("audit erase", () => {
  let world;
  let sql;

  beforeAll(async () => {
    world = await startWorld();
    sql = postgres(world.stack.databaseUrls.superuser, { max: 1 });
  });
  afterAll(async () => {
    await sql?.end();
    await world?.stack.stop();
  });

  const audit = (...args) => world.stack.cli(["audit", ...args, "--json"]);
  const erase = async (body) => (await world.stack.api("POST", "/v1/audit/erase", body)).json;
  const left = async (text) =>
    (
      await sql`select from ledger.entries where payload ~ ${text} or entry ~ ${text}
        union all select from governance.task_payloads where body ~ ${text}`
    ).length;

  it("takes the copy of a call that set a mark, and not through a call beside it", async () => {
    const task = await (await world.agent()).task({ vars: { user: "Ada" } });
    const beside = await task.ask("send:mail", { to: "x" });
    const marking = await task.ask("web:get", { url: "Ada's page" });
    expect(beside.code).toBe("granted");
    expect(await erase({ ref: beside.audit_ref })).toMatchObject({ erased: 1, marks: 0, tasks: 0 });
    expect(await erase({ ref: marking.audit_ref })).toMatchObject({ erased: 1, marks: 1, tasks: 0 });
    expect(await left("Ada's page")).toBe(0);
    expect(await task.codes("doc:read")).toEqual(twice("granted"));
  });

  it.each([
    ["task", ({ top }) => ({ task: top.id }), 1],
    ["user", () => ({ user: "by user" }), 2],
    ["agent", ({ agent }) => ({ agent: agent.name }), 2],
  ])("by %s takes the vars, and has ended the task on every replica when it returns", async (name, filterOf, tasks) => {
    const [agent, other] = await Promise.all([world.agent(), world.agent()]);
    const vars = { user: `by ${name}` };
    const [top, spared] = await Promise.all([
      agent.task({ vars }),
      other.task({ vars: { user: `by ${name}2`, n: 1 } }),
    ]);
    if (tasks > 1) await agent.task({ vars });
    const child = await top.task();
    await child.ask("web:get", { url: `by ${name}` });
    expect(await child.codes("doc:read")).toEqual(twice("granted"));

    const filter = filterOf({ agent, top });
    const counts = { erased: 3, tasks, marks: 1, in_force: true, missing: 0 };
    expect(await erase({ ...filter, dry_run: true })).toMatchObject({ ...counts, audit_refs: [] });
    expect(await erase(filter)).toMatchObject(counts);
    expect(await agent.codes("doc:read", {}, { task: child.id })).toEqual(twice("task_ended"));
    expect(await left(`"by ${name}"`)).toBe(0);
    expect(await spared.code("doc:read")).toBe("granted");
    const { json } = await world.stack.api("GET", `/v1/audit/entries?task=${top.id}&kind=event&limit=1`);
    expect(json.entries).toMatchObject([{ type: "TaskEnded", data: { task: top.id, cause: "erased" } }]);
  });

  it("by age leaves no vars, and a ledger that verifies and rebuilds every total", async () => {
    const agent = await world.agent();
    await world.command("standing/add", { agent: agent.name, rule: "pay:refund", for_ms: 60_000, max_calls: 5 });
    const task = await agent.task({ vars: { user: "old" } });
    for (const amount of [60, 30, 30]) await task.ask("spend:race", { amount });
    expect(await task.code("pay:refund")).toBe("standing_approval");
    expect((await audit("replay", "--strict")).code).toBe(0);

    expect((await audit("erase", "--older-than", new Date().toISOString())).code).toBe(0);
    expect(await sql`select from governance.task_payloads`).toHaveLength(0);
    const [lenient, strict, attested] = await Promise.all([
      audit("replay"),
      audit("replay", "--strict"),
      audit("attest"),
    ]);
    expect([lenient.code, strict.code, attested.code]).toEqual([0, 1, 0]);
    expect(strict.json).toMatchObject({ mismatched: 0, added_up: { recorded_amounts: 3 } });
    expect(attested.json.findings.budgets).toContainEqual(expect.objectContaining({ budget: "race", highest: "90" }));
    expect(attested.json.findings.standing_approvals).toMatchObject([
      { approvers: [{ name: "admin" }], calls_counted: 1 },
    ]);
  });

  it("does not claim success while a missing record could still bring its payload", async () => {
    const { nats, publish } = await publisher(world.stack);
    onTestFinished(() => nats.close());
    const late = (number) => publish(record("late", number, {}, { context: { case: "late" } }));
    await late(1).then(() => late(3));
    expect(await audit("erase", "--context", "case=late")).toMatchObject({ code: 1, json: { erased: 2, missing: 1 } });
    await late(2);
    expect(await audit("erase", "--context", "case=late")).toMatchObject({ code: 0, json: { erased: 1, missing: 0 } });
  });
});

it("keeps a task's vars past their retention until the task has ended", async () => {
  const stack = await startStack({ env: { GATEHOUSE_PAYLOAD_RETENTION: "1s" } });
  const sql = postgres(stack.databaseUrls.superuser, { max: 1 });
  onTestFinished(() => sql.end().then(stack.stop));
  await stack.apply("tools: { web: { tier: 0, reversible: true, marks: read } }\n---\nagent: a\nallow: [web]");
  const { token } = await httpAgent(stack, "a");
  const send = (verb, body) => post(`${stack.decisionUrl}/v1/${verb}`, token, body, 20_000);
  const held = async () => (await sql`select id from governance.task_payloads`).map(({ id }) => id);

  const { task } = await send("task", { vars: { user: "Bo" } });
  await send("decide", { action: "web", task });
  await expect.poll(held).toEqual([task]);
  expect(await send("decide", { action: "web", task })).toMatchObject({ code: "granted" });
  await send("end", { task });
  await expect.poll(held).toEqual([]);
  expect((await stack.cli(["audit", "verify"])).code).toBe(0);
});
