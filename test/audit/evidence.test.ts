// A small fleet's real history, as an auditor meets it and as a superuser might spoil it.
import { spawn } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { connect } from "@gatehouse/client";
import { parseProof } from "@gatehouse/proofs/proof-file";
import postgres from "postgres";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { cleanEnv, GATEHOUSE, runCli } from "../harness/cli.ts";
import { examples, runShell } from "../harness/manual.ts";
import { startStack } from "../harness/stack.ts";
import { publisher, record } from "./records.ts";
import { superuser } from "./superuser.ts";

const TOOLS = `
tools:
  read:docs: { tier: 0, reversible: true }
  send:email: { tier: 2, reversible: true }
  write:drafts: { tier: 1, reversible: true }
  publish:post: { tier: 2, reversible: false }
`;
const POLICY = `${TOOLS}---
agent: writer-agent
allow: [read:docs, "pay:*", { action: write:drafts, where: { path: { glob: [/drafts/**] } } }]
escalate: [publish:post]
`;

let stack;
let admin;
let gate;
let writer;
let asked;

const audit = (...args) => stack.cli(["audit", ...args, "--json"]);
function file(name, text) {
  writeFileSync(join(stack.home, name), text);
  return join(stack.home, name);
}

beforeAll(async () => {
  stack = await startStack();
  admin = await superuser(stack);
  await stack.apply(POLICY);
  [writer] = await Promise.all([stack.enroll("writer-agent"), stack.enroll("idle-agent")]);
  gate = await connect({ url: stack.natsUrl, creds: writer.credsFile });
  const publish = () => gate.decide("publish:post", { title: "Dear Ana" }, { context: { task: "T-17" } });
  asked = {
    read: await gate.decide("read:docs", { note: "\u001b[2J" }),
    write: await gate.decide("write:drafts", { path: "/drafts/a" }),
    denied: await gate.decide("send:email"),
    outside: await gate.decide("write:drafts", { path: "/etc/a" }),
    widening: await gate.decide("governance:grant"),
    escalated: await publish(),
  };
  await stack.api("POST", "/v1/gates/approve", { ids: [asked.escalated.human_gate_id] });
  asked.approved = await publish();
  await gate.report(asked.approved.audit_ref, "succeeded");
});

afterAll(async () => {
  await Promise.all([gate?.close(), admin?.sql.end()]);
  await stack?.stop();
});

it("shows a decision straight after its answer, with its call, its approvers and its gate's story", async () => {
  const fresh = await gate.decide("read:docs");
  expect((await stack.api("GET", `/v1/audit/entry?ref=${fresh.audit_ref}`)).json).toMatchObject(fresh);
  const { json } = await audit("show", asked.approved.audit_ref);
  expect(json).toMatchObject({ ...asked.approved, args: { title: "Dear Ana" }, approvers: ["admin"] });
  expect(json.related.map((entry) => entry.type ?? entry.outcome)).toEqual([
    ...["GateOpened", "GateApproved", "GateUsed", "succeeded"],
  ]);
  expect((await stack.cli(["audit", "show", asked.read.audit_ref])).stdout).not.toContain("\u001b");
});

it("lets auditors read, admins erase, and approvers see no arguments", async () => {
  const tokenOf = async (role) => (await stack.cli(["user", "add", role, "--role", role, "--json"])).json.token;
  const [auditor, approver] = await Promise.all([tokenOf("auditor"), tokenOf("approver")]);
  const status = async (token, path, body?) =>
    (await stack.api(body ? "POST" : "GET", `/v1/audit/${path}`, body, token)).status;
  expect(await Promise.all([auditor, approver, null].map((token) => status(token, "entries")))).toEqual([
    200, 403, 401,
  ]);
  expect(await status(auditor, "erase", { agent: "writer-agent" })).toBe(403);
  expect(await status(stack.adminToken, "erase", {})).toBe(400);
  const { json } = await stack.api("GET", "/v1/audit/recent?agent=writer-agent", undefined, approver);
  expect(Object.keys(json[0]).sort()).toEqual(["action", "at", "audit_ref", "code", "verdict"]);
});

it("follows new entries", async () => {
  const args = [GATEHOUSE, "audit", "list", "--follow", "--json", "--limit", "1", "--verdict", "DENY"];
  const child = spawn(process.execPath, args, { env: { ...cleanEnv(), GATEHOUSE_HOME: stack.home } });
  let output = "";
  child.stdout.on("data", (chunk) => (output += chunk));
  const refs = () => [...output.matchAll(/"audit_ref":"(.*?)"/g)].map(([, ref]) => ref);
  try {
    await expect.poll(refs).toEqual([asked.widening.audit_ref]);
    const later = await gate.decide("send:email");
    await expect.poll(refs).toEqual([asked.widening.audit_ref, later.audit_ref]);
  } finally {
    child.kill();
  }
});

it("is checked with no server from a bundle, a proof and the public key, as Windows may have saved them", async () => {
  const windows = (name, text) => file(name, `\ufeff${text.replaceAll("\n", "\r\n")}\r\n`);
  const key = ["--key", windows("key.txt", readFileSync(stack.layout.checkpointVerifiers, "utf8")), "--json"];
  const proof = (await audit("prove", asked.approved.audit_ref)).json.proof;
  const bundle = (await stack.cli(["audit", "export", "--format", "bundle"])).stdout;
  const offline = (...args) => runCli(join(stack.home, "nowhere"), ["audit", "verify", ...args, ...key]);
  const results = await Promise.all([
    offline("--proof", windows("good.proof", proof)),
    offline("--bundle", file("good.bundle", bundle)),
    offline("--proof", file("bad.proof", proof.replace(/index \d+/, "index 0"))),
    offline("--bundle", file("bad.bundle", bundle.replace('"verdict":"DENY"', '"verdict":"ALLOW"'))),
    offline("--bundle", file("short.bundle", bundle.slice(0, -30))),
    offline("--bundle", file("not.bundle", proof)),
  ]);
  expect(results.map(({ code }) => code)).toEqual([0, 0, 1, 1, 1, 2]);
  expect(results[0].json.entry).toMatchObject(asked.approved);
  expect(results[3].json.problems[0].audit_ref).toBe(asked.denied.audit_ref);
});

it("suggests a file that only narrows, and shows what a wider one would change", async () => {
  const { stdout } = await stack.cli(["audit", "suggest"]);
  expect(stdout).toContain('# - "pay:*"  # unused');
  expect(stdout).toContain('# - "send:email"  # asked for and denied: 2');
  expect(stdout).toContain('# - "write:drafts"  # asked for and denied: 1; this line would lift the limits');
  const plan = (text) => stack.cli(["plan", file("next.yaml", text), "--against", "7d", "--json"]);
  expect((await plan(stdout)).json).toMatchObject({ counts: { change: 1, widening: 0 }, against: { changed: 0 } });
  const wider = stdout.replace('# - "send:email"', '- "send:email"').replace('- "read:docs"', "");
  expect((await plan(wider)).json.against.changes).toMatchObject([
    { action: "send:email", from: "DENY", to: "ALLOW", widens: true, calls: 2 },
    { action: "read:docs", from: "ALLOW", to: "DENY", widens: false, calls: 2 },
  ]);
});

it("runs the examples of docs/audit.md", async () => {
  copyFileSync(stack.layout.checkpointVerifiers, join(stack.home, "checkpoint.pub"));
  const env = { GATEHOUSE_HOME: stack.home, REF: asked.write.audit_ref };
  const stdout = await runShell(examples("docs/audit.md", "sh").join(""), stack.home, env);
  expect(stdout).toContain("approved by admin (escalate:publish:post)");
  expect(stdout).toContain("Mismatched: 0. Not replayable: 0.");
  expect(readFileSync(join(stack.home, "attestation.md"), "utf8")).toContain("## GPS-2.3: supported");
  expect(readFileSync(join(stack.home, "denials.csv"), "utf8")).toContain(",send:email,DENY,not_granted,");
  expect((await admin.sql.unsafe(examples("docs/audit.md", "sql")[0]))[0]).toMatchObject({ index: "0", kind: "event" });
});

it("erases a call from the ledger and from governance, and does not replay what rested on an erased one", async () => {
  expect((await audit("erase", "--context", "task=T-17")).json).toMatchObject({ erased: 2, gates: 1 });
  const [{ left }] = await admin.sql`
    select (select count(*) from ledger.entries where payload ~ 'Dear Ana|T-17' or entry ~ 'Dear Ana|T-17')
      + (select count(*) from governance.gate_payloads) as left`;
  expect(left).toBe("0");
  expect((await audit("verify")).json).toMatchObject({ ok: true, problems: [], erased: 3 });
  expect((await audit("replay")).json).toMatchObject({ mismatched: 0, not_replayable_because: { erased: 1 } });
});

it("attests to a period, and finds a report with no ALLOW", async () => {
  const before = new Date().toISOString();
  await gate.report(asked.denied.audit_ref, "succeeded");
  const [earlier, whole] = await Promise.all([audit("attest", "--until", before), audit("attest")]);
  expect([earlier.code, whole.code]).toEqual([0, 1]);
  expect(whole.json.requirements[1]).toMatchObject({ id: "GPS-2.2", status: "contradicted" });
  expect(whole.json.findings).toMatchObject({
    verdicts: { ALLOW: 4, DENY: 4, ESCALATE: 1 },
    irreversible_allows: [{ audit_ref: asked.approved.audit_ref, approvers: ["admin"] }],
    violations: [{ attempt: "self_widening", agent: "writer-agent", count: 1 }],
    unbacked_reports: { count: 1, first: [{ about: asked.denied.audit_ref }] },
    silent_agents: ["idle-agent"],
  });
});

it("lets neither the auditor's role nor the owner update, delete or truncate any table", async () => {
  const auditor = postgres(stack.databaseUrls.auditor, { max: 1 });
  const columns = await admin.sql`
    select table_name, column_name from information_schema.columns
    where table_schema = 'ledger' and ordinal_position = 1 and table_name = any(${admin.tables})`;
  expect(columns).toHaveLength(5);
  await auditor`set ledger.erasing = 'on'`;
  for (const { table_name: table, column_name: column } of columns) {
    for (const statement of [
      `update ledger.% set ${column} = ${column}`,
      "delete from ledger.%",
      "truncate ledger.%",
    ]) {
      await expect(auditor.unsafe(statement.replace("%", table))).rejects.toThrow(/permission denied/);
      await expect(admin.sql.unsafe(statement.replace("%", table))).rejects.toThrow(/never changed/);
    }
  }
  await expect(auditor`select ledger.erase(0)`).rejects.toThrow(/no erasure/);
  await auditor.end();
});

it("catches, by replay, a correctly hashed ALLOW that the policy did not justify", async () => {
  const { nats, publish } = await publisher(stack);
  const { audit_ref, ...forged } = { ...asked.denied, verdict: "ALLOW", code: "granted", key: writer.key };
  await publish(record("forged", 1, forged));
  await nats.close();
  const [verified, replayed] = await Promise.all([audit("verify"), audit("replay")]);
  expect([verified.code, replayed.code]).toEqual([0, 1]);
  expect(replayed.json).toMatchObject({ mismatched: 1, mismatches: [{ audit_ref: "audit://forged/1/writer-agent" }] });
});

describe("erasure takes the whole call", () => {
  const left = async (text) =>
    (
      await admin.sql`select from ledger.entries where payload ~ ${text}
        union all select from governance.gate_payloads where shown ~ ${text}`
    ).length;
  const erase = async (body) => (await stack.api("POST", "/v1/audit/erase", body)).json;

  /** The call passes one gate and then opens another. Only its ALLOW has the context. */
  async function twoGates(title) {
    const ask = (context?) => gate.decide("publish:post", { title }, { context });
    const escalated = await ask();
    await stack.api("POST", "/v1/gates/approve", { ids: [escalated.human_gate_id] });
    const allowed = await ask({ title });
    await sleep(5);
    const again = await ask();
    expect([escalated, allowed, again].map(({ verdict }) => verdict)).toEqual(["ESCALATE", "ALLOW", "ESCALATE"]);
    return { escalated, allowed, again };
  }

  const eventOf = async (id) => (await stack.api("GET", `/v1/audit/entries?gate=${id}&kind=event`)).json.entries[0];

  it.each([
    ["its ALLOW", ({ allowed }) => ({ ref: allowed.audit_ref })],
    ["its last gate", ({ again }) => ({ ref: again.audit_ref })],
    ["an event", async ({ escalated }) => ({ ref: (await eventOf(escalated.human_gate_id)).audit_ref })],
    ["a context", () => ({ context: "title=a context" })],
  ])("by %s, and no other call", async (title, filterOf) => {
    await gate.decide("publish:post", { title: "spared" });
    const filter = await filterOf(await twoGates(title));
    expect(await erase({ ...filter, dry_run: true })).toMatchObject({ erased: 3, gates: 2, audit_refs: [] });
    expect(await erase(filter)).toMatchObject({ erased: 3, gates: 2, audit_refs: { length: 1 } });
    expect(await left(title)).toBe(0);
  });

  it("with its denial for too many gates, and shows a payload's further fields until then", async () => {
    const { nats, publish } = await publisher(stack);
    const gated = (answer) => ({ task: "TK-2", root_task: "TK-1", gate: { call: "hash", answer } });
    const call = { args: { to: "Bo Lind" }, rejection: "not now", verdict: "ALLOW" };
    await publish(record("many", 1, { code: "too_many_gates", gate: gated({ state: "too_many" }).gate }, call));
    const rejected = { code: "rejected", human_gate_id: "HG-1", ...gated({ state: "rejected", id: "HG-1" }) };
    await publish(record("many", 2, rejected, { ...call, task: { user: "bo" } }));
    await nats.close();
    const { json } = await audit("list", "--user", "bo", "--task", "TK-1");
    expect(json).toMatchObject([{ task: "TK-2", vars: { user: "bo" }, rejection: "not now", verdict: "DENY" }]);
    expect(json[0]).not.toHaveProperty("salt");
    expect((await audit("erase", "--task", "TK-1")).json).toMatchObject({ erased: 2 });
    expect(await left("Bo Lind")).toBe(0);
  });

  it("by age, apart from the gates that it opened later", async () => {
    const { escalated, again } = await twoGates("daily");
    const until = new Date(Date.parse(escalated.at) + 1).toISOString();
    await erase({ until, ref: escalated.audit_ref });
    expect(await left("daily")).toBe(2);
    expect((await stack.api("GET", `/v1/audit/entry?ref=${again.audit_ref}`)).json.args).toEqual({ title: "daily" });
    expect(await left("spared")).toBe(5);
    const later = await twoGates("weekly");
    await erase({ until: new Date(Date.parse(later.escalated.at) + 1).toISOString() });
    expect(await left("weekly")).toBe(2);
  });
});

it("stores, lists, proves and erases entries of a later release, and says that it does not understand them", async () => {
  const { nats, publish } = await publisher(stack);
  const call = { args: { name: "Cy" }, context: { case: "later" } };
  const later = [record("later", 1, { v: 2, verdict: "ALLOW" }, call), record("later", 2, { kind: "spend" }, call)];
  await publish([...later, record("later", 3, {})].join("\n"));
  await nats.close();
  const [listed, proved] = await Promise.all([audit("list", "--kind", "unknown"), audit("prove", "audit://later/1")]);
  expect(listed.json).toMatchObject([
    { kind: "unknown", original: { kind: "spend" }, ...call },
    { kind: "unknown", v: 2, agent: "a", original: { verdict: "ALLOW" } },
  ]);
  expect(parseProof(proved.json.proof).entry).toBe(later[0].split("\n")[0]);
  expect((await stack.api("POST", "/v1/audit/erase", { context: "case=later" })).json.erased).toBe(2);
  const [verified, replayed] = await Promise.all([audit("verify"), audit("replay")]);
  expect(verified.json).toMatchObject({ ok: true, unknown: 2 });
  for (const { stderr } of [listed, verified, replayed]) expect(stderr).toContain("does not understand 2 of");
});

describe("verify names the first bad entry when a superuser", () => {
  let restore;
  let first;

  beforeAll(async () => {
    const { nats, publish } = await publisher(stack);
    // Three blocks of three entries end the ledger.
    for (const start of [1, 4, 7]) {
      await publish([0, 1, 2].map((at) => record("tail", start + at, {}, { args: { n: start + at } })).join("\n"));
      first = (await stack.api("GET", "/v1/audit/entry?ref=audit://tail/1")).json.index;
    }
    await nats.close();
    await audit("checkpoint");
    restore = await admin.backUp();
  });

  const pick = (column, ...lines) =>
    lines.map((line) => `split_part(${column}, chr(10), ${line})`).join(" || chr(10) || ");
  const forge = "update ledger.blocks set entries = replace(entries, 'tail/2/', 'tail/2/b') where first = FIRST";
  const remark = `update ledger.blocks set marks = (
    select string_agg(substring(sha256('\\x00'::bytea || convert_to(entry, 'utf8')) for 4), '' order by index)
    from ledger.entries where block = first)`;

  it.each([
    ["changes an entry", forge, "entry", 1],
    ["changes a payload", `update ledger.payloads set lines = replace(lines, '"n":5', '"n":50')`, "payload", 4],
    ["erases a payload by hand", "delete from ledger.payloads where first = FIRST + 3", "payload", 3],
    ["deletes an entry", `update ledger.blocks set entries = ${pick("entries", 1, 3)} where first = FIRST`, "entry", 1],
    ["deletes a block", "delete from ledger.blocks where first = FIRST + 3", "entry", 3],
    ["swaps two", `update ledger.blocks set entries = ${pick("entries", 1, 3, 2)} where first = FIRST`, "entry", 1],
    [
      "cuts off the tail, with its checkpoints",
      "delete from ledger.blocks where first > FIRST; delete from ledger.checkpoints where size > FIRST + 3",
      "tree",
      3,
    ],
  ])("%s", async (_, statements, kind, offset) => {
    await admin.unguarded(statements.replaceAll("FIRST", first));
    const { code, json } = await audit("verify");
    await restore();
    expect([code, json.problems[0]]).toMatchObject([1, { kind, index: first + offset }]);
  });

  it("rewrites the whole tree, as closely as a saved checkpoint tells", async () => {
    await admin.unguarded(`${forge.replace("FIRST", first)}; ${remark}; delete from ledger.checkpoints`);
    const { code, json } = await audit("verify");
    await restore();
    expect([code, json.problems[0]]).toMatchObject([1, { kind: "tree", message: expect.stringContaining(stack.home) }]);
    expect((await audit("verify")).json).toMatchObject({ ok: true });
  });
});
