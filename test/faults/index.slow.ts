// The search index while it is being built: after an upgrade, and against an erasure.
import postgres from "postgres";
import { afterAll, beforeAll, expect, it } from "vitest";
import { publisher, record } from "../audit/records.ts";
import { superuser } from "../audit/superuser.ts";
import { startStack } from "../harness/stack.ts";

let stack;
let admin;
const verify = async () => (await stack.cli(["audit", "verify", "--json"])).json;
const versions = async () => (await admin.sql`select distinct version from search.parts`).map((row) => row.version);

beforeAll(async () => {
  stack = await startStack({ replicas: 0, auditor: 2 });
  await stack.kill("auditor-2");
  admin = await superuser(stack);
  const { nats, publish } = await publisher(stack);
  // Records come out of their order, as when a replica sends lost records again.
  for (let last = 66_000; last > 0; last -= 1000) {
    const numbers = Array.from({ length: 1000 }, (_, at) => last - 999 + at);
    const kindOf = (number) => (number % 10_000 === 0 ? { kind: "spend" } : {});
    await publish(numbers.map((n) => record("run", n, kindOf(n), { context: { customer: n % 1000 } })).join("\n"));
  }
  await nats.close();
  await stack.api("GET", "/v1/audit/entries");
});

afterAll(async () => {
  await admin?.sql.end();
  await stack?.stop();
});

it("replaces an index of an earlier version by itself, and still knows which records it holds", async () => {
  const current = await versions();
  await stack.kill("auditor");
  await admin.sql`update search.parts set version = version - 1, data = ''`;
  await stack.restart("auditor");
  await expect.poll(versions).toEqual(current);
  const { nats, publish } = await publisher(stack);
  await publish(record("run", 60_001, {}));
  await nats.close();
  const { json } = await stack.api("GET", "/v1/audit/entries?ref=audit://run/60001");
  expect(json).toMatchObject({ entries: { length: 1 }, unknown: 6 });
  expect(await verify()).toMatchObject({ ok: true, unknown: 6, index_unchecked: 0 });
});

it("brings back no value that is erased while the index is built", async () => {
  await stack.restart("auditor-2");
  const waiting = async () => (await admin.sql`select from pg_locks where not granted`).length;
  // The erasure waits for this lock first, so it commits after the build has read the payloads and before it stores.
  await admin.sql`select pg_advisory_lock(hashtext('ledger.append'))`;
  const erasing = stack.api("POST", "/v1/audit/erase", { context: "customer=7" });
  await expect.poll(waiting).toBe(1);
  const building = fetch(`${stack.urls["auditor-2"]}/v1/audit/reindex`, {
    method: "POST",
    headers: { authorization: `Bearer ${stack.adminToken}`, "content-type": "application/json" },
    body: "{}",
  }).then((response) => response.json());
  await expect.poll(waiting).toBe(2);
  await admin.sql`select pg_advisory_unlock_all()`;
  expect([(await erasing).json.erased, (await building).entries]).toEqual([66, 65_536]);
  expect(await verify()).toMatchObject({ ok: true, erased: 66 });
});

it("lets an auditor of 0.1.0 store its index, and never read a short one", async () => {
  const old = postgres(stack.databaseUrls.auditor, { max: 1 });
  await old`insert into ledger.segment_parts values (${0}, ${"context-1"}, ${Buffer.of(1)})`;
  await expect(old`select data from ledger.segment_parts where segment = 0`).rejects.toThrow(/upgrade it/);
  await old.end();
});
