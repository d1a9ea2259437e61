import { afterAll, beforeAll, expect, it } from "vitest";
import { deriveSealingKey, seal } from "../../services/governance/src/gates/seal.ts";
import { superuser } from "../audit/superuser.ts";
import { startAgent } from "../conformance/agents.ts";
import { startStack } from "../harness/stack.ts";

const POLICY = `
role: everyone
allow: ["pay:*"]
tools:
  pay:small: { tier: 3 }
  pay:raised: { tier: 3 }
  pay:large: { tier: 3, approvals: 2, approvers: finance }
  pay:quick: { tier: 3, gate_ttl: 1s }
---
agent: buyer
allow: [ship:order]
---
agent: seller
`;

let stack;
let buyer;
let seller;
const tokens = {};

beforeAll(async () => {
  stack = await startStack({ replicas: 2, governance: 2 });
  await stack.apply(POLICY);
  [buyer, seller] = await Promise.all([startAgent(stack, "buyer"), startAgent(stack, "seller")]);
  for (const name of ["ana", "bo", "cy"]) {
    tokens[name] = (
      await stack.api("POST", "/v1/people/add", { name, roles: ["approver"], groups: ["finance"] })
    ).json.token;
  }
});

afterAll(async () => {
  await Promise.all([buyer?.close(), seller?.close()]);
  await stack?.stop();
});

const answer = (verb, id, person, reason) =>
  stack.api("POST", `/v1/gates/${verb}`, { ids: [id], reason }, tokens[person]);
const approve = (id, person = "ana") => answer("approve", id, person);
const show = async (id) => (await stack.api("GET", `/v1/gates/${id}`)).json;

async function approved(action, args, person) {
  const { human_gate_id } = await buyer.gate.decide(action, args);
  expect((await approve(human_gate_id, person)).status).toBe(200);
  return human_gate_id;
}

it("opens one gate for 50 identical calls, and gives one ALLOW for its approval", async () => {
  const burst = () =>
    Promise.all(
      Array.from({ length: 50 }, (_, n) =>
        buyer.send(JSON.stringify({ action: "pay:small", args: n % 2 ? { a: 1, b: 2 } : { b: 2, a: 1 } })),
      ),
    );
  const ids = new Set((await burst()).map((decision) => decision.human_gate_id));
  expect(ids.size).toBe(1);
  const [id] = ids;
  await approve(id);

  expect(await buyer.gate.decide("pay:small", { a: 1, b: 3 })).toMatchObject({ verdict: "ESCALATE" });
  expect(await seller.gate.decide("pay:small", { a: 1, b: 2 })).toMatchObject({ verdict: "ESCALATE" });
  const after = await burst();
  expect(new Set(after.map(({ audit_ref }) => audit_ref.split("/")[2])).size).toBe(2);
  expect(after.filter(({ verdict }) => verdict === "ALLOW")).toMatchObject([{ human_gate_id: id }]);
  const next = after.find(({ verdict }) => verdict === "ESCALATE").human_gate_id;
  expect(await show(next)).toMatchObject({ state: "pending", earlier_use: { id } });
});

it.each([
  ["approve", "approved"],
  ["reject", "rejected"],
])("no replica calls a gate pending once %s or a wait has returned", async (verb, code) => {
  const ask = (args) => buyer.gate.decide("pay:small", args);
  const other = await ask({ verb, answered: false });
  let polling = true;
  // Another call keeps both replicas' knowledge of the gates fresh.
  const poller = (async () => {
    while (polling) expect((await ask({ verb, answered: false })).human_gate_id).toBe(other.human_gate_id);
  })();
  for (const heard of ["command", "wait", "command", "wait"].entries()) {
    const args = { verb, heard };
    const [{ human_gate_id: id }] = await Promise.all(
      Array.from({ length: 8 }, () => buyer.send(JSON.stringify({ action: "pay:small", args }))),
    );
    const returns = { wait: buyer.gate.wait(id), command: answer(verb, id, "ana") };
    await returns[heard[1]];
    expect(await ask(args)).toMatchObject({ code, human_gate_id: id });
    await Promise.all(Object.values(returns));
  }
  polling = false;
  await poller;
});

it("tells apart calls that differ only in a masked secret", async () => {
  const id = await approved("pay:small", { password: "one" });
  expect(await show(id)).toMatchObject({ args: { password: "▒▒▒" } });
  expect(await buyer.gate.decide("pay:small", { password: "two" })).toMatchObject({ verdict: "ESCALATE" });
  expect(await buyer.gate.decide("pay:small", { password: "one" })).toMatchObject({ verdict: "ALLOW" });
});

async function asSuperuser(query) {
  const { sql } = await superuser(stack);
  return query(sql).finally(() => sql.end());
}
const sealedOf = (id) => asSuperuser((sql) => sql`select * from governance.sealed_arguments where gate_id = ${id}`);
const eventsOf = async (id) =>
  (
    await asSuperuser((sql) => sql`select body from governance.events where body like ${`%${id}%`} order by position`)
  ).map(({ body }) => JSON.parse(body));
const reveal = (id, person = "ana") => stack.api("POST", "/v1/gates/reveal", { id }, tokens[person]);

it("reveals the exact arguments to those who may answer, on record, until the gate ends", async () => {
  const args = { password: "horse9battery\0\ud83d", to: "A" };
  const { human_gate_id: id } = await buyer.gate.decide("pay:large", args);
  expect((await reveal(id, "admin")).status).toBe(403);
  expect((await reveal("HG-0000000000000000")).status).toBe(404);
  expect((await reveal(id)).json).toEqual({ id, args });
  expect((await approve(id)).json).toMatchObject([{ masked: ["password"], revealed_to: ["ana"] }]);
  await approve(id, "bo");
  expect((await reveal(id, "bo")).json.args).toEqual(args);
  const [{ sealed }] = await sealedOf(id);
  expect(Buffer.from(sealed, "base64").includes("horse9battery")).toBe(false);

  expect(await buyer.gate.decide("pay:large", args)).toMatchObject({ verdict: "ALLOW" });
  expect(await sealedOf(id)).toHaveLength(0);
  expect((await reveal(id)).status).toBe(409);
  const reveals = (await eventsOf(id)).filter(({ type }) => type === "GateRevealed");
  expect(reveals.map(({ actor }) => actor)).toEqual(["ana", "bo"]);
});

it("reveals a call of 1 MiB at the command line, and says on approval that it was masked", async () => {
  const args = { password: "x".repeat(1_040_000) };
  const { human_gate_id: id } = await buyer.gate.decide("pay:small", args);
  expect((await reveal(id)).json.args).toEqual(args);
  const { human_gate_id: small } = await buyer.gate.decide("pay:small", { password: "at the terminal" });
  expect((await stack.cli(["gates", "reveal", small])).stdout).toContain('"password": "at the terminal"');
  expect((await stack.cli(["gates", "approve", small])).stdout).toContain('Gatehouse masked part of "password"');
  await answer("reject", id, "ana");
  expect(await sealedOf(id)).toHaveLength(0);
});

it("stores the exact arguments again at the next repeat, when they were sealed with another key", async () => {
  const args = { password: "rotated" };
  const { human_gate_id: id } = await buyer.gate.decide("pay:small", args);
  const { key_id, sealed } = seal(deriveSealingKey("an earlier signer"), await show(id), JSON.stringify(args));
  await asSuperuser(
    (sql) => sql`update governance.sealed_arguments set ${sql({ key_id, sealed })} where gate_id = ${id}`,
  );
  expect((await reveal(id)).json.error.message).toContain("when the agent repeats the call");
  expect(await eventsOf(id)).toHaveLength(1);
  await expect
    .poll(async () => (await buyer.gate.decide("pay:small", args)) && (await reveal(id)).json.args, { interval: 100 })
    .toEqual(args);
});

it("masks the reasons of answers, keeps them out of events, and erases them with the gate's arguments", async () => {
  const args = { password: "reasons" };
  const { human_gate_id: id, audit_ref } = await buyer.gate.decide("pay:small", args);
  await answer("approve", id, "ana", "Jo Bloggs agreed, password=horse9battery");
  await answer("reject", id, "bo", "Jo Bloggs objects, password=horse9battery");
  const gate = await show(id);
  const denied = await buyer.gate.decide("pay:small", args);
  expect(gate.approval_reasons).toEqual([{ approver: "ana", reason: expect.stringContaining("Jo Bloggs agreed") }]);
  expect([gate.rejection, denied.reason]).toEqual(Array(2).fill(expect.stringContaining("Jo Bloggs objects")));
  expect(JSON.stringify([gate, denied])).not.toContain("horse9battery");
  expect(JSON.stringify(await eventsOf(id))).not.toContain("Bloggs");

  const open = await buyer.gate.decide("pay:small", { password: "erased while open" });
  for (const ref of [audit_ref, open.audit_ref]) await stack.cli(["audit", "erase", ref]);
  expect(JSON.stringify([await show(id), await buyer.gate.decide("pay:small", args)])).not.toContain("Bloggs");
  await buyer.gate.decide("pay:small", { password: "erased while open" });
  expect(await sealedOf(open.human_gate_id)).toHaveLength(0);
  expect((await reveal(open.human_gate_id)).json.error.message).toContain("were erased");
});

it("runs the approved call and not the rejected one, whose agent hears the reason", async () => {
  const ran = [];
  const pay = (to, verb) =>
    buyer.gate.guard("pay:small", (args) => ran.push(args.to), {
      onEscalate: ({ human_gate_id }) => void stack.cli(["gates", verb, human_gate_id, "--reason", "wrong account"]),
    })({ to });
  const [, b] = await Promise.allSettled([pay("A", "approve"), pay("B", "reject")]);
  expect(ran).toEqual(["A"]);
  expect(b.reason).toMatchObject({ code: "rejected", message: expect.stringContaining("wrong account") });
});

it("denies an approved call after a revoke", async () => {
  await approved("ship:order", {});
  await stack.cli(["revoke", "buyer", "ship:order"]);
  expect(await buyer.gate.decide("ship:order", {})).toMatchObject({ verdict: "DENY", code: "not_granted" });
});

it("cancels an approved gate with a freeze, for good", async () => {
  const id = await approved("pay:small", { frozen: true });
  await stack.cli(["freeze", "buyer"]);
  expect(await buyer.gate.decide("pay:small", { frozen: true })).toMatchObject({ verdict: "DENY", code: "frozen" });
  await stack.cli(["unfreeze", "buyer"]);
  expect(await buyer.gate.wait(id)).toBe("cancelled");
  expect(await buyer.gate.decide("pay:small", { frozen: true })).toMatchObject({ verdict: "ESCALATE" });
});

it("escalates an approved call when the policy has come to ask for two people", async () => {
  const id = await approved("pay:raised", {});
  await stack.apply("tools: { pay:raised: { tier: 3, approvals: 2 } }");
  expect(await buyer.gate.decide("pay:raised", {})).toMatchObject({ verdict: "ESCALATE", human_gate_id: id });
  await approve(id, "bo");
  expect(await buyer.gate.decide("pay:raised", {})).toMatchObject({ verdict: "ALLOW" });
});

it("counts one person once, and only those of the group who still hold the role", async () => {
  const id = await approved("pay:large", {}, "cy");
  expect((await approve(id, "cy")).status).toBe(409);
  expect((await approve(id, "admin")).status).toBe(403);
  expect((await approve(id, "bo")).json).toMatchObject([{ state: "approved" }]);
  await stack.api("POST", "/v1/people/remove", { name: "cy" });
  await stack.api("POST", "/v1/people/add", { name: "cy", roles: ["approver"], groups: ["finance"] });
  expect(await buyer.gate.decide("pay:large", {})).toMatchObject({ verdict: "ESCALATE" });
  await approve(id, "ana");
  expect(await buyer.gate.decide("pay:large", {})).toMatchObject({ verdict: "ALLOW" });
});

it("does not take an expired gate for a rejected one", async () => {
  const { human_gate_id: id } = await buyer.gate.decide("pay:quick");
  expect(await buyer.gate.wait(id)).toBe("expired");
  expect((await approve(id)).status).toBe(409);
  const again = await buyer.gate.decide("pay:quick");
  expect(again.verdict).toBe("ESCALATE");
  expect(again.human_gate_id).not.toBe(id);
});

it("denies a call past 100 open gates, and lists them all in pages", async () => {
  await stack.cli(["freeze", "seller"]);
  await stack.cli(["unfreeze", "seller"]);
  const decisions = await Promise.all(Array.from({ length: 105 }, (_, n) => seller.gate.decide("pay:small", { n })));
  expect(decisions.filter(({ code }) => code === "too_many_gates")).toHaveLength(5);

  for (const [state, count] of [
    ["pending", 100],
    ["all", 101],
    ["cancelled", 1],
  ]) {
    const ids = [];
    for (let before = ""; ; before = `&before=${ids.at(-1)}`) {
      const { json } = await stack.api("GET", `/v1/gates?agent=seller&state=${state}&limit=30${before}`);
      if (json.length === 0) break;
      ids.push(...json.map((gate) => gate.id));
    }
    expect([ids.length, new Set(ids).size]).toEqual([count, count]);
  }
});

it("shows an approver every character of a call, and none that steers the terminal", async () => {
  const { human_gate_id } = await buyer.gate.decide("pay:small", {
    to: `\u001b[2J\u202e\u009b\0\ud83d${"x".repeat(5000)}end`,
  });
  const { stdout } = await stack.cli(["gates", "show", human_gate_id]);
  expect(stdout).toContain(String.raw`\u001b[2J\u202e\u009b\u0000\ud83d${"x".repeat(5000)}end`);
});

it("keeps gates and waits through the death of governance, while other verdicts go on", async () => {
  const spent = await approved("pay:small", { restart: "spent" });
  await buyer.gate.decide("pay:small", { restart: "spent" });
  const kept = await approved("pay:small", { restart: "kept" });
  const { human_gate_id: pending } = await buyer.gate.decide("pay:small", { restart: "pending" });
  const waiting = buyer.gate.wait(pending, { timeoutMs: 50_000 });

  await Promise.all([stack.kill("governance"), stack.kill("governance-2")]);
  await expect(buyer.gate.decide("pay:small", { restart: "kept" })).rejects.toMatchObject({ code: "unavailable" });
  expect(await buyer.gate.decide("odd:thing")).toMatchObject({ verdict: "DENY" });
  await stack.restart("governance");

  expect(await buyer.gate.decide("pay:small", { restart: "kept" })).toMatchObject({
    verdict: "ALLOW",
    human_gate_id: kept,
  });
  expect(await buyer.gate.decide("pay:small", { restart: "spent" })).toMatchObject({ verdict: "ESCALATE" });
  expect((await show(spent)).state).toBe("used");
  await approve(pending);
  expect(await waiting).toBe("approved");
});
