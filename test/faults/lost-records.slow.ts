// A broker that loses what it has acknowledged, and that nobody restarts.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { issueCreds } from "@gatehouse/credentials/authority";
import { SERVICE_RIGHTS } from "@gatehouse/credentials/rights";
import { CONFIRM_SUBJECT, DECISIONS_STREAM, GOVERNANCE_STREAM } from "@gatehouse/protocol/subjects";
import { initKeys } from "@gatehouse/stack/deployment/init";
import { writePrivate } from "@gatehouse/stack/deployment/private-files";
import { whyNotReady } from "@gatehouse/stack/readiness";
import { jetstreamManager } from "@nats-io/jetstream";
import { afterAll, beforeAll, expect, it } from "vitest";
import { ledgerOf } from "../conformance/agents.ts";
import { connectAs } from "../harness/nats.ts";
import { localServers } from "../harness/servers.ts";
import { startStack } from "../harness/stack.ts";
import { HEAP_CAP } from "../overload/memory.ts";
import { BASE_POLICY, command, httpAgent, RECONNECTING } from "./agents.ts";

let stack;
let agent;
let nats;
let streams;
const SOON = { timeout: 20_000, interval: 250 };

beforeAll(async () => {
  stack = await startStack({ servers: localServers, env: HEAP_CAP });
  await command(stack, "policy/apply", { definitions: BASE_POLICY });
  agent = await httpAgent(stack, "worker");
  nats = await connectAs(stack.natsUrl, stack.natsCreds.unrestricted, RECONNECTING);
  ({ streams } = await jetstreamManager(nats));
});
afterAll(async () => {
  await nats?.close();
  await stack?.stop();
});

/** One at a time, so that each record is a message of its own. */
async function ask(count, text = "") {
  const refs = [];
  while (refs.length < count) {
    const reply = await agent.ask({ action: "read:docs", args: { text } });
    expect(reply).toMatchObject({ verdict: "ALLOW" });
    refs.push(reply.audit_ref);
  }
  return refs;
}
async function lacking(refs) {
  const held = new Set((await ledgerOf(stack)).map((entry) => entry.audit_ref));
  return refs.filter((ref) => !held.has(ref));
}
const missing = async () => (await stack.api("GET", "/v1/audit/health")).json.missing;
const exitCodes = (...commands) => Promise.all(commands.map(async (args) => (await stack.cli(args.split(" "))).code));
async function metric(service, name) {
  const text = await (await fetch(`${stack.urls[service]}/metrics`)).text();
  return Number(new RegExp(`^gatehouse_${name} (.+)$`, "m").exec(text)[1]);
}

it("sends again what is lost from the middle of a run and from its end, and the ledger verifies", async () => {
  await stack.kill("auditor");
  const refs = await ask(3);
  await streams.purge(DECISIONS_STREAM, { keep: 1 });
  await stack.restart("auditor");
  await expect.poll(() => lacking(refs), SOON).toEqual([]);

  await stack.kill("auditor");
  const end = await ask(3);
  await streams.purge(DECISIONS_STREAM);
  await stack.restart("auditor");
  await expect.poll(() => lacking(end), SOON).toEqual([]);
  await expect.poll(() => metric("decision", "unconfirmed_bytes")).toBe(0);
  expect(await metric("decision", "resent_records_total")).toBe(5);
  expect(await exitCodes("audit verify", "audit replay", "doctor", "status")).toEqual([0, 0, 0, 0]);
});

it("goes on past its bound with the auditor down, and lets go only of what the stream gives back", async () => {
  await stack.kill("auditor");
  const refs = await ask(3);
  await streams.purge(DECISIONS_STREAM);
  // The pauses keep the agent below its 16 MiB a second.
  for (let count = 0; count < 110; count++) await Promise.all([ask(1, "filler ".repeat(130_000)), sleep(70)]);
  expect(await metric("decision", "unconfirmed_bytes")).toBeLessThan(70 * 2 ** 20);
  await stack.kill("decision");
  await Promise.all([stack.restart("decision"), stack.restart("auditor")]);
  const statuses = () =>
    Promise.all(refs.map(async (ref) => (await stack.api("GET", `/v1/audit/entry?ref=${ref}`)).status));
  await expect.poll(statuses, SOON).toEqual([200, 200, 200]);
  await expect.poll(async () => (await streams.info(DECISIONS_STREAM)).state.messages, SOON).toBe(0);
  expect(await missing()).toBe(0);
});

it("puts back what the stream has lost when it is stopped with the auditor down", async () => {
  await stack.kill("auditor");
  const refs = await ask(3);
  await streams.purge(DECISIONS_STREAM);
  await stack.restart("decision");
  await stack.restart("auditor");
  expect((await stack.api("GET", `/v1/audit/entry?ref=${refs[2]}`)).status).toBe(200);
});

it("shows the lost end of a replica that has died, until a recovery puts it on record", async () => {
  await ask(1);
  await expect.poll(() => metric("decision", "unconfirmed_bytes")).toBe(0);
  // A subscriber that acknowledges in the stream's place is a broker that stores nothing and says that it did.
  const { config } = await streams.info(DECISIONS_STREAM);
  await streams.update(DECISIONS_STREAM, { subjects: ["elsewhere"] });
  const liar = nats.subscribe(config.subjects[0], {
    callback: (_, message) => message.respond(JSON.stringify({ stream: DECISIONS_STREAM, seq: 1e6 })),
  });
  await nats.flush();
  const [first] = await ask(2);
  await expect.poll(missing, SOON).toBe(2);
  await stack.kill("decision");
  await liar.drain();
  await streams.update(DECISIONS_STREAM, { subjects: config.subjects });
  await Promise.all([stack.restart("decision"), stack.restart("auditor")]);

  expect([await missing(), await metric("auditor", "ledger_missing_records")]).toEqual([2, 2]);
  for (const check of ["doctor", "status"]) {
    expect(await stack.cli([check])).toMatchObject({ code: 1, stdout: expect.stringContaining("2 missing") });
  }
  const { json } = await stack.cli(["audit", "recover", "--reason", "NATS lost them", "--json"]);
  expect(json.gaps).toEqual([{ run: first.split("/")[2], numbers: [2, 3] }]);
  expect(await exitCodes("audit verify", "doctor", "status")).toEqual([0, 0, 0]);
});

it("does not let a replica's choice of reply subject make the auditor purge the stream", async () => {
  const purges = nats.subscribe(`$JS.API.STREAM.PURGE.${DECISIONS_STREAM}`, { callback() {} });
  await sleep(500);
  const before = purges.getReceived();
  const request = JSON.stringify({ run: "governance", last: 1 });
  nats.publish(CONFIRM_SUBJECT, request, { reply: purges.getSubject() });
  const replica = await connectAs(stack.natsUrl, stack.natsCreds.decision, { inboxPrefix: "_SERVICE.decision" });
  await nats.flush();
  expect((await replica.request(CONFIRM_SUBJECT, request)).json()).toHaveProperty("held");
  await Promise.all([replica.close(), nats.flush()]);
  expect(purges.getReceived()).toBe(before);
});

it("publishes GOVERNANCE again when it has lost an event, and the revoke holds", async () => {
  const job = { agent: "worker", pattern: "job:1" };
  await command(stack, "policy/grant", job);
  await Promise.all(["decision", "auditor"].map(stack.pause));
  await command(stack, "policy/revoke", job);
  await command(stack, "policy/grant", { ...job, pattern: "job:2" });
  const { created } = await streams.info(GOVERNANCE_STREAM);
  await stack.kill("nats");
  const store = join(stack.home, "nats");
  const block = readdirSync(store, { recursive: true }).find((file) => file.endsWith("GOVERNANCE/msgs/1.blk"));
  const bytes = readFileSync(join(store, block));
  writeFileSync(join(store, block), bytes.fill("x", bytes.lastIndexOf("job:1"), bytes.lastIndexOf("job:1") + 5));
  await stack.restart("nats");
  await Promise.all(["decision", "auditor"].map(stack.resume));

  async function verdict() {
    const reply = await agent.ask({ action: "job:1" });
    return reply.verdict;
  }
  await expect.poll(verdict, SOON).toBeDefined();
  expect(await verdict()).toBe("DENY");
  await expect.poll(() => exitCodes("audit verify"), SOON).toEqual([0]);
  expect((await streams.info(GOVERNANCE_STREAM)).created).not.toBe(created);
});

it("fails doctor and status while a service hangs", async () => {
  await stack.pause("auditor");
  expect(await exitCodes("doctor", "status")).toEqual([1, 1]);
  await stack.resume("auditor");
});

it.each([
  ["decision", "pub", `$JS.API.STREAM.MSG.GET.${DECISIONS_STREAM}`],
  ["auditor", "sub", CONFIRM_SUBJECT],
])("does not get %s ready on the credentials of an earlier release, until init has run", async (name, kind, right) => {
  const rights = SERVICE_RIGHTS[name];
  const fewer = { ...rights, [kind]: { allow: rights[kind].allow.filter((subject) => subject !== right) } };
  writePrivate(stack.layout.natsCreds[name], await issueCreds(await initKeys(stack.layout), name, fewer));
  await stack.restart(name, { ready: false });
  await expect.poll(() => whyNotReady(stack.urls[name]), SOON).toMatch("gatehouse init");
  await initKeys(stack.layout);
  await stack.restart(name);
});
