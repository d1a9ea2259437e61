// What the auditor does when things around it fail. Each test leaves a ledger that verifies.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { generateKey } from "@gatehouse/proofs/keys";
import { DECISIONS_STREAM, GOVERNANCE_STREAM } from "@gatehouse/protocol/subjects";
import { jetstreamManager } from "@nats-io/jetstream";
import { afterAll, beforeAll, expect, it } from "vitest";
import { startStack } from "../harness/stack.ts";
import { publisher, record } from "./records.ts";
import { superuser } from "./superuser.ts";

let stack;
let admin;
let replica;
let sent = 0;

const send = (count = 1) =>
  replica.publish(Array.from({ length: count }, () => record("run", ++sent, {}, { args: { sent } })).join("\n"));
const audit = (...args) => stack.cli(["audit", ...args, "--json"]);
const verify = async (...args) => (await audit("verify", ...args)).json;
const numbers = async () =>
  (await stack.api("GET", "/v1/audit/entries?agent=a&order=oldest&limit=5000")).json.entries.map(
    (entry) => entry.args.sent,
  );
const upTo = (last) => Array.from({ length: last }, (_, at) => at + 1);
const stored = async () => (await admin.sql`select from ledger.entries where entry like '%audit://run/%'`).length;

async function health(name = "auditor") {
  const headers = { authorization: `Bearer ${stack.adminToken}` };
  return (await fetch(`${stack.urls[name]}/v1/audit/health`, { headers })).json();
}

beforeAll(async () => {
  stack = await startStack({ replicas: 0, auditor: 2 });
  admin = await superuser(stack);
  replica = await publisher(stack);
});

afterAll(async () => {
  await Promise.all([admin?.sql.end(), replica?.nats.close()]);
  await stack?.stop();
});

it("lets the standby take over from a paused auditor, which comes back without forking the tree", async () => {
  await send(300);
  expect(await numbers()).toEqual(upTo(300));
  const writer = (await health()).state === "writing" ? "auditor" : "auditor-2";
  await stack.pause(writer);
  await send(300);
  await expect.poll(stored).toBe(600);
  await stack.resume(writer);
  await send();
  expect(await numbers()).toEqual(upTo(601));
  await stack.kill("auditor-2");
  await send();
  expect(await numbers()).toEqual(upTo(602));
  expect(await verify()).toMatchObject({ ok: true });
});

it("stores a batch that comes twice once, and records what it cannot read without stopping", async () => {
  const batch = record("run", ++sent, {}, { args: { sent } });
  for (const body of [batch, "not json", Buffer.of(0xff, 0, 0x1e), batch, "not json", ""]) await replica.publish(body);
  await send();
  expect(await numbers()).toEqual(upTo(sent));
  const { json } = await audit("list", "--kind", "unreadable");
  expect(json.map((entry) => entry.args.text)).toEqual(["", "\ufffd\0\x1e", "not json"]);
  expect(await verify()).toMatchObject({ ok: true });
});

it("drains a backlog of many messages, small and large, with one reader", async () => {
  const failures = () => stack.log("auditor").match(/reading DECISIONS failed/g)?.length ?? 0;
  await stack.kill("auditor");
  const before = failures();
  const padded = (number) => record("backlog", number, { agent: "b", reason: "x".repeat(number > 294 ? 900_000 : 1) });
  await Promise.all(upTo(300).map((number) => replica.publish(padded(number))));
  await stack.restart("auditor");
  expect((await stack.api("GET", "/v1/audit/entry?ref=audit://backlog/300")).status).toBe(200);
  await expect.poll(health).toMatchObject({ lag: { messages: 0 }, missing: 0 });
  expect(failures()).toBe(before);
});

it("goes on after both streams are deleted, and shows the records that went with them as a gap", async () => {
  // This number stands for a record that only the stream held.
  sent++;
  const streams = await jetstreamManager(replica.nats);
  for (const stream of [DECISIONS_STREAM, GOVERNANCE_STREAM]) await streams.streams.delete(stream);
  await expect.poll(() => streams.streams.info(DECISIONS_STREAM).then(Boolean, () => false)).toBe(true);
  await send();
  await expect.poll(stored).toBe(sent - 1);

  const lost = `audit://run/${sent - 1}`;
  expect(await verify()).toMatchObject({ ok: false, problems: [{ kind: "gap", audit_ref: lost }] });
  expect(await (await fetch(`${stack.auditorUrl}/metrics`)).text()).toMatch(/^gatehouse_ledger_missing_records 1$/m);
  const gaps = [{ run: "run", numbers: [sent - 1, sent - 1] }];
  expect((await audit("recover", "--reason", "stream deleted")).json).toEqual({ abandoned: null, gaps });
  expect(await verify()).toMatchObject({ ok: true, recoveries: [{ actor: "admin", gaps }] });
});

it("purges nothing from a new stream for a commit that was slow", async () => {
  const streams = await jetstreamManager(replica.nats);
  const held = () => streams.streams.info(DECISIONS_STREAM).then(({ state }) => state.messages, Boolean);
  await admin.sql`begin; lock ledger.payloads in share mode`.simple();
  await send();
  await expect.poll(() => admin.sql`select from pg_locks where not granted`).toHaveLength(1);
  await stack.pause("auditor");
  await streams.streams.delete(DECISIONS_STREAM);
  await expect.poll(held).toBe(0);
  await send();
  await admin.sql`commit`;
  await stack.resume("auditor");
  await expect.poll(async () => (await numbers()).slice(-2)).toEqual([sent - 1, sent]);
  await expect.poll(held).toBe(0);
});

it("does not sign an entry that was appended with the database's rights alone", async () => {
  await stack.api("GET", "/v1/audit/checkpoint");
  await stack.kill("auditor");
  const restore = await admin.backUp();
  const [entry, payload] = record("forged", 1, { verdict: "ALLOW" }).split("\n");
  const [{ first }] = await admin.sql`
    insert into ledger.blocks
    select first + count, 1, ${entry}, substring(sha256('\\x00'::bytea || convert_to(${entry}, 'utf8')) for 4), seal
    from ledger.blocks order by first desc limit 1 returning first`;
  await admin.sql`insert into ledger.payloads values (${first}, ${payload})`;
  await stack.restart("auditor", { ready: false });
  await expect.poll(() => health().catch(() => {})).toMatchObject({ state: "halted" });
  expect(await verify()).toMatchObject({ ok: false, problems: [{ kind: "checkpoint", index: Number(first) }] });
  await restore();
  expect(await verify()).toMatchObject({ ok: true });
});

it("signs nothing after a restore until an admin recovers, and then under a new origin", async () => {
  const restore = await admin.backUp();
  await send(5);
  const before = (await audit("checkpoint")).json;
  const kept = join(stack.home, "kept");
  cpSync(join(stack.home, "checkpoints"), kept, { recursive: true });
  await restore();
  await send(10);

  expect(await health()).toMatchObject({ state: "halted", problem: expect.stringContaining("docs/audit.md") });
  expect((await fetch(`${stack.auditorUrl}/readyz`)).status).toBe(503);
  expect((await audit("checkpoint")).code).toBe(4);
  expect(await verify()).toMatchObject({ ok: false, problems: [{ kind: "tree", index: before.size - 5 }] });
  // An admin's token is not enough, since whoever holds the database can make one.
  expect((await stack.api("POST", "/v1/audit/recover", { reason: "trust me" })).status).toBe(409);

  expect((await audit("recover", "--reason", "restored a backup")).json).toMatchObject({
    abandoned: { origin: before.origin, size: before.size },
    gaps: [{ run: "run", numbers: [sent - 14, sent - 10] }],
  });
  const after = await verify("--checkpoint", kept);
  expect(after).toMatchObject({ ok: true, recoveries: { length: 3 } });
  expect(after.checkpoint.origin).not.toBe(before.origin);
});

it("signs with a new key, even after a crash, and old checkpoints still verify", async () => {
  const { checkpointKey } = stack.layout;
  const pins = join(stack.home, "keys", "checkpoint.pub");
  const next = generateKey("next");
  await send();
  await numbers();
  await stack.kill("auditor");
  writeFileSync(checkpointKey, `${next.signerKey}\n${readFileSync(checkpointKey)}`);
  await stack.restart("auditor");
  writeFileSync(checkpointKey, next.signerKey);
  await stack.restart("auditor");
  await send();

  const { ok, problems } = await verify();
  expect([ok, problems[0].message]).toEqual([false, expect.stringMatching(/pinned key; it names next\+/)]);
  writeFileSync(pins, `${next.verifierKey}\n`, { flag: "a" });
  expect(await verify()).toMatchObject({ ok: true });
});

it("keeps what arrives while Postgres is down", async () => {
  await stack.kill("postgres");
  await send(3);
  const metrics = await (await fetch(`${stack.auditorUrl}/metrics`)).text();
  expect(metrics).toMatch(/^gatehouse_ledger_lag_messages 1$/m);
  await stack.restart("postgres");
  await expect.poll(() => numbers().catch(() => [])).toContain(sent);
  expect(await verify()).toMatchObject({ ok: true });
});

it("commits a batch whole or not at all when its connection is cut in the middle", async () => {
  await admin.sql`begin; lock ledger.payloads in share mode`.simple();
  await send(600);
  const cut = () => admin.sql`select pg_terminate_backend(pid) from pg_locks where not granted`;
  await expect.poll(cut).toHaveLength(1);
  await admin.sql`commit`;
  await expect.poll(numbers).toContain(sent);
  expect(await verify()).toMatchObject({ ok: true });
});

it("erases payloads that are older than the retention, and no others", async () => {
  const old = new Date(Date.now() - 2 * 86_400_000).toISOString();
  await replica.publish(record("old", 1, { at: old }, { args: { name: "Ana" } }));
  await numbers();
  await stack.restart("auditor", { env: { GATEHOUSE_PAYLOAD_RETENTION: "1d" } });
  await expect.poll(async () => (await stack.api("GET", "/v1/audit/entry?ref=audit://old/1")).json.erased).toBe(true);
  expect(await verify()).toMatchObject({ ok: true, erased: 1 });
});
