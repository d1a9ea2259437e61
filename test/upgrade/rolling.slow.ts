// The order is that of "Upgrade" in docs/operations.md.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { ledgerOf } from "../conformance/agents.ts";
import { startReleased } from "./deployment.ts";
import { hasReleasedCommit, released } from "./released.ts";

const INSTANCES = ["auditor", "auditor-2", "governance", "governance-2", "decision", "decision-2"];
const BUDGET = "budgets:\n  reads: { action: fs:read, max: 1, per: 1h }\n";

it.skipIf(!hasReleasedCommit)("upgrades a released deployment under load, and fails no request", async () => {
  const { client, adminAt, replace } = await startReleased();
  const admin = adminAt("governance");
  const [replies, failures] = [[], []];
  let [step, calls, paid, running] = ["nothing", 0, 0, true];

  async function ask(action, args, verdict) {
    const reply = await client.decide(action, args);
    replies.push(reply);
    expect(reply).toMatchObject({ verdict });
    return reply;
  }

  // As behind a load balancer, people reach the instances that are not being restarted.
  let turn = 0;
  const inFlight = new Set();
  async function post(path, body) {
    const serving = ["governance", "governance-2"].filter((label) => label !== step);
    const request = adminAt(serving[turn++ % serving.length]).api("POST", path, body);
    inFlight.add(request);
    const { status, text } = await request.finally(() => inFlight.delete(request));
    expect(status, text).toBe(200);
  }

  const read = () => ask("fs:read", { path: `/srv/${calls++}` }, "ALLOW");
  async function pay() {
    const args = { invoice: calls++, password: "masked" };
    const { human_gate_id } = await ask("pay:invoice", args, "ESCALATE");
    await post("/v1/gates/approve", { ids: [human_gate_id] });
    await ask("pay:invoice", args, "ALLOW");
    paid++;
  }
  async function grantAndRevoke() {
    const rule = { agent: "builder", pattern: "db:drop" };
    await post("/v1/policy/grant", rule);
    await post("/v1/policy/revoke", rule);
    await ask("db:drop", {}, "DENY");
  }
  const load = [read, read, pay, pay, grantAndRevoke].map(async (work) => {
    while (running) {
      await work().catch((error) => failures.push(`${work.name} at ${step}: ${error.message}`));
      await sleep(20);
    }
  });

  /** Each mix of releases must carry gated calls from start to end. */
  async function during(name, change) {
    step = name;
    await Promise.allSettled(inFlight);
    await change();
    step = `the time after ${name}`;
    const enough = paid + 6;
    await expect.poll(() => paid >= enough || failures.length > 0).toBe(true);
  }
  try {
    await during("the start", () => {});
    for (const command of ["init", "migrate"]) {
      await during(command, async () => expect(await admin.cli([command])).toMatchObject({ code: 0 }));
    }
    for (const label of INSTANCES) await during(label, () => replace(label));
  } finally {
    running = false;
    await Promise.all(load);
  }
  expect(failures).toEqual([]);

  await admin.apply(BUDGET);
  await read();
  replies.push(await client.decide("fs:read", {}));
  expect(replies.at(-1)).toMatchObject({ code: "over_budget" });

  const ledger = await ledgerOf(admin);
  const recorded = new Set(ledger.map((entry) => entry.audit_ref));
  expect(replies.filter((reply) => !recorded.has(reply.audit_ref))).toEqual([]);
  expect(ledger.filter(({ kind }) => kind === "unreadable")).toEqual([]);
  expect(ledger.filter(({ type }) => type === "GateUsed")).toHaveLength(paid);
  expect((await admin.cli(["audit", "verify", "--json"])).json).toMatchObject({ ok: true });
  const replay = await admin.cli(["audit", "replay", "--strict", "--json"]);
  expect(replay).toMatchObject({ code: 0, json: { mismatched: 0 } });
  expect(replay.json.decisions).toBeGreaterThanOrEqual(replies.length);
});

it.skipIf(!hasReleasedCommit)(
  "a released governance that was left behind stops at a reveal, until upgraded",
  async () => {
    const { client, adminAt, readiness, replace } = await startReleased();
    const [admin, leftBehind] = [adminAt("governance"), adminAt("governance-2")];
    for (const command of ["init", "migrate"]) await admin.cli([command]);
    for (const label of INSTANCES) await replace(label);
    const { human_gate_id: id } = await client.decide("pay:invoice", { password: "secret" });
    await replace("governance-2", (await released()).entry);

    expect(await admin.api("POST", "/v1/gates/reveal", { id })).toMatchObject({ status: 200 });
    await expect.poll(() => readiness("governance-2")).toMatch(/has format 2, and this release reads 1: upgrade it/);
    expect(await leftBehind.api("POST", "/v1/gates/approve", { ids: [id] })).toMatchObject({ status: 503 });
    await replace("governance-2");
    expect(await leftBehind.api("POST", "/v1/gates/approve", { ids: [id] })).toMatchObject({ status: 200 });
  },
);
