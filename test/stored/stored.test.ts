// What a release stored must open, whole, in every later one.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readUrl, writeDatabaseUrls } from "@gatehouse/stack/deployment/database";
import { initKeys } from "@gatehouse/stack/deployment/init";
import postgres from "postgres";
import { expect, it, onTestFinished } from "vitest";
import { ledgerOf } from "../conformance/agents.ts";
import { inRepository } from "../harness/manual.ts";
import { localServers } from "../harness/servers.ts";
import { startStack } from "../harness/stack.ts";
import { runPostgresTool } from "./postgres-tools.ts";

const DATA = inRepository("test/stored/data");

/** Servers that hold the data set as it was stored. The harness then migrates it. */
const restoring = (folder) => async (ground) => {
  const { layout } = ground;
  execFileSync("tar", ["-xzf", join(folder, "home.tar.gz"), "--no-same-owner", "-C", layout.home]);
  await initKeys(layout);
  const servers = await localServers(ground);
  writeDatabaseUrls(layout, servers.postgresUrl);
  const url = readUrl(layout.ownerUrl);
  const sql = postgres(url);
  await sql`create role gatehouse_governance; create role gatehouse_auditor`.simple().finally(() => sql.end());
  await runPostgresTool("pg_restore", "--exit-on-error", `--dbname=${url}`, join(folder, "database.dump"));
  return servers;
};

it.each(readdirSync(DATA))("opens, verifies, replays and extends the data of %s", async (name) => {
  const folder = join(DATA, name);
  const stack = await startStack({ servers: restoring(folder) });
  onTestFinished(stack.stop);
  const run = async (...args) => (await stack.cli([...args, "--json"], { cwd: stack.home })).json;

  const stored = readFileSync(join(folder, "entries.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(await ledgerOf(stack)).toMatchObject([...stored, { type: "EvaluatorAdopted" }]);
  expect(await run("audit", "replay")).toMatchObject({ decisions: 11, matched: 9, mismatched: 0, not_replayable: 2 });
  expect(await run("audit", "verify", "--proof", join(folder, "entry.tlog-proof"))).toMatchObject({ ok: true });
  expect(await run("gates", "list", "--state", "all")).toMatchObject([
    { state: "rejected" },
    { state: "used", args: { amount: 10 } },
  ]);

  const ask = (action, args) => run("decide", action, "--creds", "builder.creds", "--args", JSON.stringify(args));
  expect(await ask("fs:read", { path: "/srv/a" })).toMatchObject({ verdict: "ALLOW" });
  expect(await ask("db:select", {})).toMatchObject({ code: "not_granted" });
  expect(await run("audit", "verify")).toMatchObject({ ok: true, entries: stored.length + 3 });

  expect(await run("user", "recover")).toMatchObject({ name: "admin", expires_at: null });
  expect((await stack.api("GET", "/v1/me")).status).toBe(401);
  expect(await run("audit", "verify")).toMatchObject({ ok: true });
});
