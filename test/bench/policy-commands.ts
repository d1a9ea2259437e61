// Each policy command from start to exit, on a large fleet.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startStack } from "../harness/stack.ts";
import { printTable, whole } from "./targets.ts";
import { timed } from "./timed.ts";
import { fleetOf, policyText, TOOLS } from "./workload.ts";

const SIZES = [10_000, 100_000];

async function timeFleet(size: number): Promise<Map<string, number>> {
  const stack = await startStack();
  const write = (name: string, text: string) => writeFileSync(join(stack.home, name), text);
  const seconds = new Map<string, number>();
  async function time(name: string, line: string, expected = 0) {
    const startedAt = performance.now();
    const { code, stdout, stderr } = await stack.cli(line.split(" "), { cwd: stack.home });
    if (code !== expected) throw new Error(`gatehouse ${line} exited with ${code}: ${stderr}`);
    seconds.set(name, (performance.now() - startedAt) / 1000);
    return stdout;
  }
  /** A freeze that is repeated changes nothing, and waits as any other does. */
  async function timeWithFreezes(name: string, line: string) {
    const freeze = async () =>
      assert.ok((await stack.api("POST", "/v1/policy/freeze", { agent: "bystander" })).json.in_force);
    await freeze();
    const waits = [];
    const running = time(name, line);
    do waits.push(await timed(freeze));
    while (await Promise.race([running.then(() => false), sleep(0, true)]));
    seconds.set(`${name}: the slowest freeze meanwhile`, Math.max(...waits) / 1000);
  }
  const allTools = (reversible: boolean) =>
    JSON.stringify({ tools: Object.fromEntries(TOOLS.map((name) => [name, { tier: 1, reversible }])) });
  try {
    const fleet = fleetOf(size);
    write("fleet.yaml", policyText(fleet, false));
    write("one.yaml", "agent: agent-7\nallow: [service-1:*]");
    write("tests.yaml", "- { agent: agent-7, action: other, verdict: DENY }");
    write(
      "names.txt",
      fleet
        .slice(0, 10_000)
        .map(({ name }) => name)
        .join("\n"),
    );
    write("closed.json", allTools(false));
    write("open.json", allTools(true));
    await time("test", "test fleet.yaml tests.yaml");
    await stack.enroll("bystander");
    await timeWithFreezes("apply, all new", "apply fleet.yaml --yes");
    const applied = (await stack.api("GET", "/v1/policy/history")).json[0].policy_version;
    await timeWithFreezes("apply, nothing differs", "apply fleet.yaml --yes");
    write("exported.yaml", await time("export", "export"));
    await time("plan, the exported YAML", "plan exported.yaml --prune");
    await time("apply, one agent", "apply one.yaml --yes");
    await time("apply, 500 tools", "apply closed.json --yes");
    await timeWithFreezes("plan, every agent loses gates", "plan open.json");
    await time("grant", "grant agent-7 service-2:op-1");
    await time("revoke", "revoke agent-7 service-2:op-1");
    await time("freeze --all", "freeze --all");
    await time("unfreeze --all", "unfreeze --all");
    await time("explain", "explain agent-7 other", 1);
    await time("explain --at", `explain agent-7 other --at ${applied}`, 1);
    assert.match(await time("export --at", `export --at ${applied}`), /agent: agent-7\n/);
    await time("history", "history");
    await time("history --agent", "history --agent agent-7");
    await time("agent enroll, one", "agent enroll agent-7 --out one.creds");
    await time("agent enroll, 10,000", "agent enroll --from names.txt --out-dir creds");
    await time("agent list", "agent list");
    await time("agent list --search", "agent list --search agent-777");
    await time("agent retire", "agent retire agent-7");
    return seconds;
  } finally {
    await stack.stop();
  }
}

export async function timeCommands(): Promise<void> {
  const fleets: Map<string, number>[] = [];
  for (const size of SIZES) fleets.push(await timeFleet(size));
  printTable(
    ["Command", ...SIZES.map((size) => `${whole(size)} agents, s`)],
    [...fleets[0].keys()].map((name) => [name, ...fleets.map((seconds) => seconds.get(name).toFixed(2))]),
  );
}
