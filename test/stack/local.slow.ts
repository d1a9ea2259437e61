// The tests of this file follow one home through its life, in order.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { layoutOf } from "@gatehouse/stack/deployment/layout";
import { readText } from "@gatehouse/stack/deployment/private-files";
import { statusOf } from "@gatehouse/stack/local/status";
import { identify } from "@gatehouse/stack/processes/identity";
import { whyNotReady } from "@gatehouse/stack/readiness";
import { connect } from "@nats-io/transport-node";
import postgres from "postgres";
import { afterAll, expect, it } from "vitest";
import { cleanEnv, GATEHOUSE, runCli, temporaryFolder } from "../harness/cli.ts";
import { connectAs } from "../harness/nats.ts";
import { runExample } from "./manual.ts";
import { POLICY } from "./writer.ts";

// Like root's home, the temporary folder admits only its owner. The path is too long for a Unix socket.
const folder = temporaryFolder();
const home = join(folder, "a home with 'spaces'", "long".repeat(30));
const layout = layoutOf(home);
const creds = join(folder, "writer.creds");
const cli = (args, options) => runCli(home, [...args, "--json"], options);
const status = () => statusOf(layout);
const pids = () => [status().supervisor_pid, ...status().processes.map(({ pid }) => pid)];
const alive = (list) => list.filter((pid) => identify(pid));
const verdict = async () => (await cli(["decide", "read:docs", "--creds", creds])).json?.verdict;
let first;

afterAll(async () => {
  await cli(["down"]);
  rmSync(folder, { recursive: true, force: true });
});

it("says that nothing runs, and makes no files for that", async () => {
  expect((await cli(["status"])).code).toBe(4);
  expect(await cli(["down"])).toMatchObject({ code: 0, json: { stopped: false } });
  expect(readdirSync(folder)).toEqual([]);
});

it("leaves no process behind when it is killed as it makes the database", async () => {
  const child = spawn(process.execPath, [GATEHOUSE, "up"], { env: { ...cleanEnv(), GATEHOUSE_HOME: home } });
  await expect.poll(() => status()?.processes[0].label, { interval: 5, timeout: 100_000 }).toBe("initdb");
  const all = pids();
  child.kill("SIGKILL");
  await cli(["down"]);
  expect(alive(all)).toEqual([]);
});

it("starts one stack when asked twice at once", async () => {
  const [one, two] = await Promise.all([1, 2].map(() => cli(["up", "--detach", "--replicas", "2"])));
  expect([one.code, two.code], one.stderr + two.stderr).toEqual([0, 0]);
  expect(one.json.processes).toEqual(two.json.processes);
  expect(one.json.sign_in_url).toContain(one.json.governance_url);
  first = (await cli(["status"])).json;
  const names = first.processes.map(({ name }) => name);
  expect(names).toEqual(["postgres", "nats", "governance", "decision", "decision", "auditor"]);

  await cli(["apply", "-", "--yes"], { input: POLICY });
  await cli(["agent", "enroll", "writer", "--out", creds]);
  expect(await verdict()).toBe("ALLOW");
});

it("keeps admin.token working, and lasting, when the admin's token is replaced", async () => {
  const { json } = await cli(["user", "token", "admin"]);
  expect(json).toEqual({
    widened: false,
    widens: {},
    name: "admin",
    token: readText(layout.adminToken),
    expires_at: null,
  });
});

it("admits nobody without a password, and keeps its keys private", async () => {
  await expect(connect({ servers: first.nats_url })).rejects.toThrow(/Authorization/);
  const guess = Object.assign(new URL(readText(layout.ownerUrl)), { password: "wrong" });
  const sql = postgres(guess.href);
  await expect(sql`select 1`).rejects.toThrow(/password authentication failed/);
  await sql.end();

  const paths = readdirSync(layout.keys, { recursive: true }).map((name) => join(layout.keys, name));
  expect([home, layout.keys, ...paths].filter((path) => statSync(path).mode & 0o077)).toEqual([]);
  expect(statSync(folder).mode & 0o777).toBe(0o700);
  const logs = readdirSync(layout.logs).map((name) => readFileSync(join(layout.logs, name), "utf8"));
  expect(logs.join()).not.toMatch(/gatehouse_person_/);
});

it.runIf(process.platform === "linux")("listens on loopback only", () => {
  const sockets = ["tcp", "tcp6"].flatMap((table) => readFileSync(`/proc/net/${table}`, "utf8").split("\n"));
  const listening = sockets.map((line) => line.trim().split(/\s+/)).filter((fields) => fields[3] === "0A");
  for (const port of Object.values(JSON.parse(readText(layout.ports)))) {
    const addresses = listening.map((fields) => fields[1].split(":"));
    const hosts = addresses.filter(([, hex]) => Number.parseInt(hex, 16) === port).map(([host]) => host);
    expect(hosts).toEqual(["0100007F"]);
  }
});

it("starts again every process that is killed", async () => {
  const [supervisor, ...killed] = pids();
  for (const pid of killed) process.kill(pid, "SIGKILL");
  await expect.poll(() => alive(killed)).toEqual([]);
  for (const { url } of first.services) await expect.poll(() => whyNotReady(url)).toBeUndefined();
  expect(status()).toMatchObject({ supervisor_pid: supervisor, processes: { length: killed.length } });
  expect(await verdict()).toBe("ALLOW");
});

it("leaves no process behind when the supervisor was killed", async () => {
  const all = pids();
  process.kill(all[0], "SIGKILL");
  await expect.poll(() => status().supervisor_pid).toBeNull();
  expect((await cli(["down"])).json).toEqual({ stopped: true });
  expect(alive(all)).toEqual([]);
});

it("names a bad setting at once, and leaves nothing running", async () => {
  const { code, stderr } = await cli(["up", "--detach"], { env: { GATEHOUSE_PAYLOAD_RETENTION: "90" } });
  expect(code).toBe(2);
  expect(stderr).toMatch(/auditor could not start.*GATEHOUSE_PAYLOAD_RETENTION: must be a duration/s);
  const started = readFileSync(join(layout.logs, "governance.log"), "utf8").matchAll(/"pid":(\d+)/g);
  expect(alive([...started].map(([, pid]) => Number(pid)))).toEqual([]);
  await expect(connect({ servers: first.nats_url })).rejects.toThrow(/refused/i);
});

it("keeps its data and ports through a rotation of every key, and moves only from a port that is taken", async () => {
  const oldService = readFileSync(layout.natsCreds.governance, "utf8");
  const oldDatabase = readText(layout.databaseUrls.governance);
  const keys = ["agent-signer", "service-signer", "operator", "database-passwords", "call-key"];
  for (const key of keys) expect((await cli(["rotate", key])).code).toBe(0);
  await cli(["rotate", "service-signer", "--retire"]);

  const squatter = createServer().listen(Number(new URL(first.auditor_url).port), "127.0.0.1");
  const { json, stderr } = await cli(["up", "--detach"]).finally(() => squatter.close());
  expect(stderr).toMatch(/auditor moves to/);
  expect(json.auditor_url).not.toBe(first.auditor_url);
  expect([json.nats_url, json.governance_url]).toEqual([first.nats_url, first.governance_url]);

  expect(await verdict()).toBe("ALLOW");
  await expect(connectAs(first.nats_url, oldService)).rejects.toThrow(/Authorization/);
  const sql = postgres(oldDatabase);
  await expect(sql`select 1`).rejects.toThrow(/password authentication failed/);
  await sql.end();
});

it("verifies an old checkpoint after its key is retired, and locks out the agents of a retired signer", async () => {
  const [saved, newCreds] = [join(folder, "old.checkpoint"), join(folder, "new.creds")];
  writeFileSync(saved, (await runCli(home, ["audit", "checkpoint"])).stdout);
  await cli(["agent", "enroll", "writer", "--out", newCreds]);
  await cli(["rotate", "agent-signer", "--retire"]);
  const oldKey = readText(layout.checkpointKey);

  await runExample("Keys", 0, folder, { GATEHOUSE_HOME: home });
  expect(readText(layout.checkpointKey)).not.toContain(oldKey);
  expect((await cli(["decide", "read:docs", "--creds", newCreds])).json.verdict).toBe("ALLOW");
  expect((await cli(["audit", "verify", "--checkpoint", saved])).json).toMatchObject({ ok: true });
  await expect(connectAs(first.nats_url, readFileSync(creds, "utf8"))).rejects.toThrow(/Authorization/);
});

it("runs the manual's first example, where a second `up` is harmless", async () => {
  const all = pids();
  expect(await runExample("The local stack", 0, folder, { GATEHOUSE_HOME: home })).toMatch(/running already/);
  expect(alive(all)).toEqual([]);
});

it.each([
  ["on Ctrl-C", (child) => child.kill("SIGINT")],
  ["when its home is taken away", () => renameSync(layout.claims, join(folder, "moved"))],
])("in the foreground, stays up for an auditor that has halted, and stops %s", async (_when, act) => {
  const ahead = readText(join(folder, "old.checkpoint")).replace(/\n\d+\n/, "\n999999\n");
  writeFileSync(join(layout.checkpoints, "ahead.checkpoint"), `${ahead}\n`);
  const child = spawn(process.execPath, [GATEHOUSE, "up"], { env: { ...cleanEnv(), GATEHOUSE_HOME: home } });
  const [[warning]] = await Promise.all([once(child.stderr, "data"), once(child.stdout, "data")]);
  expect(String(warning)).toMatch(/auditor needs you: .*Recovery/);

  const all = pids();
  act(child);
  expect(await once(child, "exit")).toEqual([0, null]);
  expect(alive(all)).toEqual([]);
});

it("stays up for a governance that has lost its history, and starts anew once HEAD is removed too", async () => {
  const [account] = readdirSync(join(home, "nats", "jetstream"));
  const stream = (name) => join(home, "nats", "jetstream", account, "streams", name);
  for (const lost of [layout.postgres, layout.checkpoints, stream("GOVERNANCE")]) rmSync(lost, { recursive: true });
  const refused = await cli(["up", "--detach"]);
  expect([refused.code, refused.stderr]).toEqual([0, expect.stringMatching(/governance needs you: .*old backup/)]);

  await cli(["down"]);
  rmSync(stream("HEAD"), { recursive: true });
  expect(await cli(["up", "--detach"])).toMatchObject({ code: 0, stderr: "" });
});
