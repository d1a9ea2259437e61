// Runs docker-compose.yml without Docker. Only names change: each container's files become a folder that holds just its
// volumes, and each host and port becomes a port on loopback.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { urlAs } from "@gatehouse/stack/deployment/database";
import { layoutOf } from "@gatehouse/stack/deployment/layout";
import { readText } from "@gatehouse/stack/deployment/private-files";
import { natsProgram } from "@gatehouse/stack/local/nats";
import { portKeeper } from "@gatehouse/stack/local/ports";
import { localDatabaseUrl, postgresProgram } from "@gatehouse/stack/local/postgres";
import postgres from "postgres";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { parse } from "yaml";
import { GATEHOUSE, runCli, temporaryFolder } from "../harness/cli.ts";
import { inRepository } from "../harness/manual.ts";
import { createProcesses } from "../harness/processes.ts";
import { MANUAL } from "./manual.ts";
import { POLICY } from "./writer.ts";

const { services } = parse(readFileSync(inRepository("docker-compose.yml"), "utf8"), { merge: true });
const SERVED = Object.keys(services).filter((name) => services[name].command?.[0] === "serve");

const folder = temporaryFolder();
const processes = createProcesses();
const ports = {};
const homeOf = (name) => join(folder, name);
const mountsOf = (name) => services[name].volumes.map((mount) => mount.split(":"));
const urlOf = (name) => `http://127.0.0.1:${ports[name]}`;

function local(name, text) {
  const port = (host) => services[host].environment?.GATEHOUSE_PORT ?? { nats: "4222", postgres: "5432" }[host];
  return text
    .replace(/\$\{\w+:-(.*?)\}/g, "$1")
    .replace(/^\/gatehouse\b/, homeOf(name))
    .replace(/\/\/([a-z][\w-]*):(\d+)/, (all, host, at) => (port(host) === at ? `//127.0.0.1:${ports[host]}` : all))
    .replace(/^0\.0\.0\.0$/, "127.0.0.1")
    .replace(/(?<=^|127\.0\.0\.1:)(8080|4222)(?=$|\/)/, ports[name]);
}

/** Copies in what `init` left in the container's volumes, and gives its command and environment. */
function container(name) {
  for (const [volume, target] of name === "init" ? [] : mountsOf(name)) {
    const written = mountsOf("init").find(([other]) => other === volume)?.[1];
    const source = written && local("init", written);
    if (source && existsSync(source)) cpSync(source, local(name, target), { recursive: true });
  }
  const settings = Object.entries(services[name].environment ?? {}).filter(([, value]) => value !== null);
  return {
    args: services[name].command?.map((word) => local(name, word)),
    env: Object.fromEntries(settings.map(([setting, value]) => [setting, local(name, value)])),
    log: join(folder, `${name}.log`),
  };
}

async function runOnce(name) {
  const { args, env } = container(name);
  const { code, stderr } = await runCli("unset", args, { env });
  expect(code, stderr).toBe(0);
}

async function startPostgres() {
  const { env } = container("postgres");
  await processes.start(await postgresProgram(layoutOf(homeOf("postgres")), ports.postgres, console.error));
  const sql = postgres(
    urlAs(localDatabaseUrl(ports.postgres), env.POSTGRES_USER, readText(env.POSTGRES_PASSWORD_FILE)),
  );
  await sql`create database ${sql(env.POSTGRES_DB)}`;
  await sql.end();
}

async function startNats() {
  const { args } = container("nats");
  const node = { label: "nats", port: ports.nats, config: "" };
  await processes.start({ ...(await natsProgram(layoutOf(homeOf("nats")), node, console.error)), args: args.slice(1) });
}

function startService(name) {
  const { args, ...rest } = container(name);
  const health = local(name, services[name].healthcheck.test.at(-1));
  const isReady = async () => (await fetch(health).catch(() => undefined))?.ok;
  return processes.start({
    ...rest,
    name: args[1],
    label: name,
    command: process.execPath,
    args: [GATEHOUSE, ...args],
    isReady,
  });
}

beforeAll(async () => {
  const portOf = portKeeper(join(folder, "ports.json"), console.error);
  for (const name of ["postgres", "nats", ...SERVED]) ports[name] = await portOf(name);
  await runOnce("init");
  await Promise.all([startPostgres(), startNats()]);
  await runOnce("migrate");
  await Promise.all(SERVED.map(startService));
});

afterAll(async () => {
  await processes.stop();
  rmSync(folder, { recursive: true, force: true });
});

const hasCompose = spawnSync("docker-compose", ["version"]).status === 0;
it.runIf(hasCompose)("is valid for docker-compose", () => {
  const { status, stderr } = spawnSync("docker-compose", ["config", "--quiet"], { cwd: inRepository("") });
  expect([status, String(stderr)]).toEqual([0, ""]);
});

it("gives a verdict at each replica, and a ledger that verifies", async () => {
  const token = readText(layoutOf(homeOf("init")).adminToken);
  const env = { ...container("init").env, GATEHOUSE_URL: urlOf("governance"), GATEHOUSE_TOKEN: token };
  const cli = async (args, input) => (await runCli("unset", [...args, "--json"], { env, input })).json;
  await cli(["apply", "-", "--yes"], POLICY);
  const headers = {
    authorization: `Bearer ${(await cli(["agent", "token", "writer"])).token}`,
    "content-type": "application/json",
  };
  for (const replica of ["decision-1", "decision-2"]) {
    const answer = await fetch(`${urlOf(replica)}/v1/decide`, {
      method: "POST",
      headers,
      body: '{"action":"read:docs"}',
    });
    expect(await answer.json()).toMatchObject({ verdict: "ALLOW" });
  }
  expect(await cli(["audit", "verify"])).toMatchObject({ ok: true });
  expect(await cli(["doctor", ...SERVED.map(urlOf)])).toMatchObject({ ok: true });
});

it("lets the `init` container recover the admin, and no replica's", async () => {
  const recover = (env) => runCli("unset", ["user", "recover", "--json"], { env });
  const asReplica = await recover({ ...container("decision-1").env, GATEHOUSE_HOME: homeOf("decision-1") });
  expect([asReplica.code, asReplica.stderr]).toEqual([2, expect.stringMatching(/database.url is missing/)]);

  const headers = { authorization: `Bearer ${(await recover(container("init").env)).json.token}` };
  expect(await (await fetch(`${urlOf("governance")}/v1/me`, { headers })).json()).toMatchObject({ name: "admin" });
});

it("gives each lasting container only its own keys, and publishes ports on loopback only", () => {
  for (const name of ["postgres", "nats", ...SERVED]) {
    expect(readdirSync(join(homeOf(name), "keys"))).toEqual([name.replace(/-\d$/, "")]);
    for (const port of services[name].ports ?? []) expect(port).toMatch(/^127\.0\.0\.1:/);
  }
});

describe("the services' metrics", () => {
  const namesIn = (text) => [...new Set(text.match(/\bgatehouse_[a-z_]+/g))].sort();
  let exposed;
  beforeAll(async () => {
    exposed = (await Promise.all(SERVED.map(async (name) => (await fetch(`${urlOf(name)}/metrics`)).text()))).join("");
  });

  it("include every series that an alert reads", () => {
    const { groups } = parse(readFileSync(inRepository("infra/alerts.yml"), "utf8"));
    const expressions = groups.flatMap(({ rules }) => rules.map(({ expr }) => expr)).join("\n");
    const series = expressions.match(/gatehouse_[a-z_]+(\{.*?\})?/g);
    expect(series.length).toBeGreaterThan(10);
    for (const name of series) expect(exposed).toMatch(new RegExp(`^${name.replace(/[{}]/g, "\\$&")}[ {]`, "m"));
  });

  it("are those of the manual", () => {
    const table = MANUAL.slice(MANUAL.indexOf("| Service | Metric |"), MANUAL.indexOf("### Doctor"));
    expect(namesIn(table)).toEqual(namesIn(exposed.match(/^# TYPE \w+/gm).join(" ")));
  });
});

it("has every setting that the services read in the manual, and no other", () => {
  const settingsIn = (text) => [...new Set(text.match(/GATEHOUSE_[A-Z_]*[A-Z]/g))].sort();
  const sources = ["services/governance", "services/decision", "services/auditor", "packages/service"].flatMap((at) =>
    readdirSync(inRepository(`${at}/src`), { recursive: true })
      .filter((file) => /(?<!\.test)\.ts$/.test(file))
      .flatMap(
        (file) => readFileSync(inRepository(`${at}/src/${file}`), "utf8").match(/\bGATEHOUSE_\w+(?=: \S)/g) ?? [],
      ),
  );
  const section = MANUAL.slice(MANUAL.indexOf("## Settings"), MANUAL.indexOf("## Watching it"));
  expect(settingsIn(section)).toEqual(settingsIn(sources.join(" ")));
});
