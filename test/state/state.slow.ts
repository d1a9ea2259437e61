// Tasks, marks, budgets and standing approvals, each request going to the other replica than the last.
import { afterAll, beforeAll, expect, it } from "vitest";
import { budgetRules } from "./budgets.suite.ts";
import { standingRules } from "./standing.suite.ts";
import { taskRules } from "./tasks.suite.ts";
import { startWorld, twice } from "./world.ts";

let world;
beforeAll(async () => {
  world = await startWorld();
});
afterAll(() => world?.stack.stop());

for (const rules of [taskRules, budgetRules, standingRules]) rules(() => world);

async function markedTask() {
  const agent = await world.agent();
  const task = await agent.task({
    vars: { user: "ana" },
    only: ["web:get", "crm:read", "send:mail", "doc:read", "spend:loop"],
  });
  const ended = await task.task();
  for (const action of ["web:get", "crm:read", "spend:loop", "spend:loop", "doc:read", "doc:read"])
    await ended.ask(action);
  await agent.send("end", { task: ended.id });
  return { agent, task, ended };
}

it.each([
  ["the replicas", ["decision", "decision-2"]],
  ["governance", ["governance", "governance-2"]],
  ["the auditor", ["auditor"]],
  ["NATS", ["nats"]],
  ["Postgres", ["postgres"]],
])("keeps tasks, ends, marks and totals when %s is killed", async (_, names) => {
  const { task, ended } = await markedTask();
  await Promise.all(names.map((name) => world.stack.kill(name)));
  await Promise.all(names.map((name) => world.stack.restart(name)));
  const answered = async (holder, action) => {
    await expect.poll(async () => (await holder.codes(action)).every(Boolean)).toBe(true);
    return holder.codes(action);
  };
  expect(await answered(task, "send:mail")).toEqual(twice("review_rule"));
  expect(await answered(task, "spend:loop")).toEqual(twice("over_budget"));
  expect(await answered(task, "doc:write")).toEqual(twice("outside_task"));
  expect(await answered(await task.task(), "send:mail")).toEqual(twice("review_rule"));
  expect(await answered(ended, "doc:read")).toEqual(twice("task_ended"));
});

it("answers what needs no shared state while governance is down, and nothing else", async () => {
  const { agent, task } = await markedTask();
  const clean = await agent.task();
  const names = ["governance", "governance-2"];
  await Promise.all(names.map((name) => world.stack.kill(name)));
  expect([await agent.codes("doc:read"), await clean.codes("doc:read"), await task.codes("doc:read")]).toEqual(
    Array(3).fill(twice("granted")),
  );
  for (const action of ["spend:loop", "web:get", "send:mail"])
    expect((await clean.ask(action)).error.code).toBe("unavailable");
  expect((await agent.send("task", {})).error.code).toBe("unavailable");
  await Promise.all(names.map((name) => world.stack.restart(name)));
});

it("recomputes every one of these verdicts from the ledger alone", async () => {
  const { json } = await world.stack.cli(["audit", "replay", "--json"]);
  expect(json).toMatchObject({ mismatches: [], not_replayable: 0, matched: json.decisions });
  expect(json.decisions).toBeGreaterThan(200);
  expect((await world.stack.cli(["audit", "verify", "--json"])).json).toMatchObject({ ok: true });
});
