// The tests of this file follow one deployment on a company's servers, in order.
import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { layoutOf } from "@gatehouse/stack/deployment/layout";
import { readText } from "@gatehouse/stack/deployment/private-files";
import { portKeeper } from "@gatehouse/stack/local/ports";
import { servicePrograms } from "@gatehouse/stack/local/services";
import { whyNotReady } from "@gatehouse/stack/readiness";
import { driverUrl } from "@gatehouse/store/database-url";
import postgres from "postgres";
import { afterAll, beforeAll, expect, it } from "vitest";
import { cleanEnv, GATEHOUSE, runCli, temporaryFolder } from "../harness/cli.ts";
import { createProcesses } from "../harness/processes.ts";
import { startCompany } from "./company.ts";
import { runExample } from "./manual.ts";
import { POLICY } from "./writer.ts";

const folder = temporaryFolder();
const layout = layoutOf(join(folder, "deploy"));
const creds = join(folder, "writer.creds");
const processes = createProcesses();
let company;
let env;
let urls;

const cli = (args, options) =>
  runCli(layout.home, [...args, "--json"], { ...options, env: { ...env, ...options?.env } });
const example = (heading, index = 0) => runExample(heading, index, folder, env);
const decide = async (action) => (await cli(["decide", action, "--creds", creds])).json;
const signingKeys = () => JSON.parse(readText(layout.natsSigningKeys));
const control = (name) => processes.controls.get(name);

async function failures() {
  const { code, json } = await cli(["doctor", urls.governance_url, "--nats-monitor", company.monitorUrl]);
  const bad = json.findings.filter(({ status }) => status !== "ok");
  expect(code).toBe(bad.length > 0 ? 1 : 0);
  return Object.fromEntries(bad.map(({ check, detail }) => [check, detail]));
}

beforeAll(async () => {
  company = await startCompany(join(folder, "company"), processes);
  env = {
    ...company.libpq,
    GATEHOUSE_HOME: layout.home,
    GATEHOUSE_NATS_URL: company.natsUrl,
    GATEHOUSE_NATS_CA: company.certificate,
    NODE_EXTRA_CA_CERTS: company.certificate,
    OWNER_URL: company.ownerUrl,
    ACCOUNT_PUBLIC_KEY: company.account,
  };
});

afterAll(async () => {
  await processes.stop();
  rmSync(folder, { recursive: true, force: true });
});

it("sets up with no superuser and none of the account's secrets, and trusts no unknown certificate", async () => {
  await example("An existing NATS account");
  const untrusted = await cli(["migrate"], { env: { NODE_EXTRA_CA_CERTS: "" } });
  expect([untrusted.code, untrusted.stderr]).toEqual([4, expect.stringMatching(/self.signed certificate/)]);
  expect(await example("Your own servers")).toMatch(/Ran 001-governance/);
  expect((await cli(["migrate", "--no-roles"])).json).toEqual({ migrations: [] });
  expect((await cli(["up"])).stderr).toMatch(/set up for other servers/);
});

it("gives verdicts over TLS to both servers", async () => {
  await company.trust(signingKeys());
  const services = await servicePrograms(layout, {
    entry: GATEHOUSE,
    natsUrl: company.natsUrl,
    counts: {},
    portOf: portKeeper(join(folder, "ports.json"), console.error),
    env: { ...cleanEnv(), GATEHOUSE_NATS_CA: company.certificate, NODE_EXTRA_CA_CERTS: company.certificate },
  });
  await Promise.all(services.programs.map(processes.start));
  urls = services.urls;
  Object.assign(env, { GATEHOUSE_URL: urls.governance_url, GATEHOUSE_TOKEN: readText(layout.adminToken) });

  await cli(["apply", "-", "--yes"], { input: POLICY });
  await cli(["agent", "enroll", "writer", "--out", creds]);
  expect(await decide("write:drafts")).toMatchObject({ verdict: "ALLOW" });
  expect(await failures()).toEqual({});
});

it("restores a backup that is older than a revoke, a spent approval and a checkpoint, and revives none", async () => {
  const { human_gate_id } = await decide("publish:post");
  await cli(["gates", "approve", human_gate_id]);
  await example("Back up");
  expect(await decide("publish:post")).toMatchObject({ verdict: "ALLOW", code: "approved" });
  await cli(["revoke", "writer", "write:drafts"]);
  expect((await cli(["audit", "verify"])).json.ok).toBe(true);

  const unspent = await decide("publish:post");
  await cli(["gates", "approve", unspent.human_gate_id]);

  await Promise.all(["governance", "auditor"].map((name) => control(name).kill()));
  await runExample("Restore", 0, folder, env, (script) => script.replace("gatehouse restore --record", ""));
  await Promise.all(["governance", "auditor"].map((name) => control(name).restart({ ready: false })));
  await expect.poll(() => whyNotReady(urls.governance_url)).toMatch(/GATEHOUSE_RECOVER.* docs\//);
  await expect.poll(() => whyNotReady(urls.auditor_url)).toMatch(/do not extend its saved checkpoint.* docs\//);
  expect((await decide("publish:post")).verdict).toBeUndefined();
  expect((await cli(["user", "recover"])).stderr).toMatch(/may be an old backup/);

  await control("governance").restart({ env: { GATEHOUSE_RECOVER: "from-stream" } });
  await control("decision").restart();
  expect(await decide("write:drafts")).toMatchObject({ verdict: "DENY" });

  await control("governance").kill();
  expect(await example("Restore")).toMatch(/from the stream: [1-9]\d*\. Gates cancelled: 1\./);
  await control("governance").restart();
  expect(await decide("read:docs")).toMatchObject({ code: "frozen" });
  await example("Restore", 2);
  expect(await decide("publish:post")).toMatchObject({ verdict: "ESCALATE" });

  writeFileSync(join(layout.checkpoints, "allow-recovery"), "");
  expect(await example("Restore", 1)).toMatch(/recorded a loss/);
  expect(await whyNotReady(urls.auditor_url)).toBeUndefined();
});

it("comes back from the backup alone, with the agents' old credentials, when everything is lost", async () => {
  const services = ["governance", "decision", "auditor"];
  await Promise.all(["nats", ...services].map((name) => control(name).kill()));
  await company.loseData();
  rmSync(layout.home, { recursive: true });
  mkdirSync(layout.home);
  execFileSync("tar", ["-xzf", "keys-and-checkpoints.tar.gz", "-C", layout.home], { cwd: folder });

  await control("nats").restart();
  await example("Restore");
  await Promise.all(services.map((name) => control(name).restart()));
  expect(await decide("write:drafts")).toMatchObject({ code: "frozen" });
  await example("Restore", 2);
  expect(await decide("read:docs")).toMatchObject({ verdict: "ALLOW" });
  expect(await decide("publish:post")).toMatchObject({ verdict: "ESCALATE" });
  expect((await cli(["audit", "verify"])).json).toMatchObject({ ok: true, recoveries: [] });
});

it("lets whoever holds the keys back in, and nobody with another service's", async () => {
  const own = readText(layout.databaseUrls.governance);
  writeFileSync(layout.databaseUrls.governance, readText(layout.databaseUrls.auditor));
  expect((await cli(["user", "recover"])).stderr).toMatch(/permission denied/);
  writeFileSync(layout.databaseUrls.governance, own);

  await example("When no admin can sign in");
  expect((await cli(["user", "list"])).stderr).toMatch(/revoked.*gatehouse user recover/);
  env.GATEHOUSE_TOKEN = readText(layout.adminToken);
  expect((await cli(["user", "list"])).json).toMatchObject([{ name: "admin" }]);
});

it("has a doctor who finds what was set up wrongly", async () => {
  const owner = postgres(driverUrl(company.ownerUrl), { ssl: { ca: readFileSync(company.certificate) } });
  await owner`grant update on ledger.blocks to gatehouse_auditor`;
  await owner`alter table governance.events disable trigger append_only`;
  await owner.end();
  chmodSync(layout.callKey, 0o644);
  const [services, agents] = signingKeys();
  const wide = { ...agents, template: { ...agents.template, sub: { allow: ["_GATE.>"] } } };
  await company.trust([services, wide], (config) => config.replace("sync_interval: always", ""));
  await expect.poll(() => whyNotReady(urls.governance_url)).toBeUndefined();

  expect(await failures()).toEqual({
    "key files": expect.stringContaining("call.key"),
    "nats sync": expect.stringContaining("not always"),
    "nats rights of agents": expect.stringContaining("can use _GATE."),
    "postgres guards": "no trigger guards governance.events",
    "postgres rights of auditor": "it has UPDATE on ledger.blocks",
  });

  await company.trust([services, agents.key]);
  expect(await failures()).toHaveProperty(["nats rights of agents"]);
});
