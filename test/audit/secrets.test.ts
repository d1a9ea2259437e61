import { once } from "node:events";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { connect } from "@gatehouse/client";
import { DECISIONS_STREAM, GOVERNANCE_STREAM } from "@gatehouse/protocol/subjects";
import { jetstreamManager } from "@nats-io/jetstream";
import { expect, it, onTestFinished } from "vitest";
import { temporaryFolder } from "../harness/cli.ts";
import { startStack } from "../harness/stack.ts";
import { publisher } from "./records.ts";
import { superuser } from "./superuser.ts";

const [PASSWORD, API_KEY, BEARER] = ["horse9battery", `sk-${"x7Kq".repeat(10)}`, "b3aRer".repeat(6)];
const CALLS = [
  { password: PASSWORD, nested: { api_key: API_KEY }, headers: { Authorization: `Bearer ${BEARER}` } },
  { command: `KEY=${API_KEY} curl -H "Authorization: Bearer ${BEARER}" --password=${PASSWORD} https://example.org` },
  { url: `https://ana:${PASSWORD}@example.org/v1?api_key=${API_KEY}&access_token=${BEARER}` },
];

async function webhook() {
  const bodies: string[] = [];
  const server = createServer(async (request, response) => {
    bodies.push(await text(request));
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const folder = temporaryFolder();
  const hook = { name: "test", url: `http://127.0.0.1:${server.address().port}`, secret: `whsec_${"A".repeat(32)}` };
  writeFileSync(join(folder, "webhooks.yaml"), JSON.stringify([hook]));
  onTestFinished(() => {
    server.close();
    rmSync(folder, { recursive: true });
  });
  return { bodies, file: join(folder, "webhooks.yaml") };
}

async function messagesOf(stack): Promise<string> {
  const { nats } = await publisher(stack);
  const { streams } = await jetstreamManager(nats);
  let all = "";
  for (const stream of [DECISIONS_STREAM, GOVERNANCE_STREAM]) {
    const { last_seq } = (await streams.info(stream)).state;
    for (let seq = 1; seq <= last_seq; seq++) all += (await streams.getMessage(stream, { seq }))?.string() ?? "";
  }
  await nats.close();
  return all;
}

async function rowsOf(stack): Promise<string> {
  const { sql } = await superuser(stack);
  const tables = await sql`select schemaname, tablename from pg_tables where schemaname in ('ledger', 'governance')`;
  const rows = await Promise.all(tables.map((table) => sql.unsafe(`table ${table.schemaname}.${table.tablename}`)));
  await sql.end();
  return JSON.stringify(rows);
}

it("keeps secrets out of Postgres, JetStream, logs and webhooks, and leaves max_tokens alone", async () => {
  const { bodies, file } = await webhook();
  const stack = await startStack({ env: { GATEHOUSE_WEBHOOKS_FILE: file, GATEHOUSE_LOG_LEVEL: "debug" } });
  onTestFinished(stack.stop);
  await stack.apply("agent: a\nallow: [read, pay]\ntools: { read: { tier: 0, reversible: true } }");
  const gate = await connect({ url: stack.natsUrl, creds: (await stack.enroll("a")).credsFile });
  // With the auditor away, the records stay in the stream to be looked at.
  await stack.kill("auditor");
  for (const action of ["read", "pay", "unlisted"]) {
    for (const call of CALLS) await gate.decide(action, { ...call, max_tokens: 100 }, { context: call });
  }
  const { human_gate_id: id } = await gate.decide("pay", { ...CALLS[0], max_tokens: 100 });
  expect((await stack.api("POST", "/v1/gates/reveal", { id })).json.args).toMatchObject(CALLS[0]);
  await stack.api("POST", "/v1/gates/reject", { ids: [id], reason: `It holds password=${PASSWORD}` });
  await gate.close();
  const messages = await messagesOf(stack);
  await stack.restart("auditor");
  const { json: decisions } = await stack.cli(["audit", "list", "--json"]);
  expect(decisions.map((decision) => decision.args.max_tokens)).toEqual(Array(10).fill(100));
  const gates = [...new Set(decisions.flatMap((decision) => decision.human_gate_id ?? []))];
  await expect.poll(() => gates.filter((id) => bodies.join().includes(id))).toHaveLength(CALLS.length);

  const logs = readdirSync(stack.layout.logs).map((name) => readFileSync(join(stack.layout.logs, name), "utf8"));
  const places = { messages, rows: await rowsOf(stack), webhooks: bodies.join(), logs: logs.join() };
  expect([messages, places.rows]).toEqual(Array(2).fill(expect.stringContaining("max_tokens")));
  for (const [place, content] of Object.entries(places)) {
    expect(
      [PASSWORD, API_KEY, BEARER].filter((secret) => content.includes(secret)),
      place,
    ).toEqual([]);
  }
});
