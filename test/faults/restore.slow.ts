// The tests of this file follow one local stack through two ways of going back, in order.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { runCli, temporaryFolder } from "../harness/cli.ts";
import { runExample } from "../stack/manual.ts";
import { POLICY } from "../stack/writer.ts";

const folder = temporaryFolder();
const [home, copy, creds] = ["home", "copy", "writer.creds"].map((name) => join(folder, name));
const cli = (args, options) => runCli(home, [...args, "--json"], options);
const example = (index) => runExample("The local stack's backup", index, folder, { GATEHOUSE_HOME: home });
const decide = async (action) => (await cli(["decide", action, "--creds", creds])).json;
let headers;
let decisionUrl;

beforeAll(async () => {
  decisionUrl = (await cli(["up", "--detach"])).json.decision_url;
  await cli(["apply", "-", "--yes"], { input: POLICY });
  await cli(["agent", "enroll", "writer", "--out", creds]);
  const { token } = (await cli(["agent", "token", "writer"])).json;
  headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  await cli(["gates", "approve", (await decide("publish:post")).human_gate_id]);
  expect((await cli(["backup", join(folder, "running.tar.gz")])).stderr).toMatch(/gatehouse down/);
  await example(0);
  execFileSync("cp", ["-a", home, copy]);

  expect((await cli(["up", "--detach"])).stderr).toBe("");
  expect(await decide("publish:post")).toMatchObject({ code: "approved" });
  await cli(["revoke", "writer", "write:drafts"]);
});

afterAll(async () => {
  await cli(["down"]);
  rmSync(folder, { recursive: true, force: true });
});

/** The codes of all verdicts on the revoked grant, asked for without rest from before `start` until after it. */
async function codesDuring(start) {
  const codes = new Set();
  const ask = () =>
    fetch(`${decisionUrl}/v1/decide`, { method: "POST", headers, body: '{"action":"write:drafts"}' })
      .then(async (response) => codes.add((await response.json()).code))
      .catch(() => new Promise((resolve) => setTimeout(resolve, 5)));
  const started = start().then(() => true);
  while (!(await Promise.race([started, false]))) await ask();
  await ask();
  return [...codes].filter(Boolean);
}

async function copyBack() {
  rmSync(home, { recursive: true });
  execFileSync("cp", ["-a", copy, home]);
  expect((await cli(["up", "--detach"])).stderr).toMatch(/a copy from before.*unfreeze --all/s);
}

it.each([
  ["backup", () => example(1)],
  ["copied_home", copyBack],
])("never answers by the policy of a %s, and revives no approval", async (source, goBack) => {
  await cli(["down"]);
  expect(await codesDuring(goBack)).toEqual(["frozen"]);
  const { json: events } = await cli(["audit", "list", "--kind", "event"]);
  expect(events.filter(({ type }) => type === "DeploymentRestored")).toMatchObject([{ data: { source } }]);

  await cli(["unfreeze", "--all"]);
  await cli(["down"]);
  expect((await cli(["up", "--detach"])).stderr).toBe("");
  expect(await decide("publish:post")).toMatchObject({ verdict: "ESCALATE" });
  expect((await cli(["audit", "verify"])).json).toMatchObject({ ok: true });
  expect((await cli(["audit", "replay"])).json).toMatchObject({ mismatched: 0 });
});

it("lets the holder of the home back in, on the record", async () => {
  rmSync(join(home, "keys", "admin.token"));
  const { json } = await cli(["user", "recover", "--reason", "lost it"]);
  expect(readFileSync(join(home, "keys", "admin.token"), "utf8")).toContain(json.token);
  const { json: events } = await cli(["audit", "list", "--kind", "event"]);
  expect(events.filter(({ type }) => type === "AdminRecovered")).toMatchObject([{ reason: "lost it" }]);
});
