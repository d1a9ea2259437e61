// The local stack as a user runs it, with its whole home on a disk that fills. Nothing helps it afterwards.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { layoutOf } from "@gatehouse/stack/deployment/layout";
import { readText } from "@gatehouse/stack/deployment/private-files";
import { expect, it } from "vitest";
import { ledgerOf } from "../conformance/agents.ts";
import { runCli } from "../harness/cli.ts";
import { natsServer } from "../harness/nats-servers.ts";
import { mountSmallDisk } from "../harness/small-disk.ts";
import { BASE_POLICY, command, httpAgent, post } from "./agents.ts";

const FULL_MS = 14_000;
const RESUMES_WITHIN = { timeout: 30_000, interval: 250 };

it.for(["oldest", "newest"] as const)(
  "loses nothing and resumes by itself after a full disk, with the %s nats-server",
  async (which, { skip, onTestFinished }) => {
    const server = await natsServer(which).catch((error) => skip(`there is no such server: ${error.message}`));
    const disk = mountSmallDisk(200) ?? skip("this user may not mount a tmpfs");
    const home = join(disk.folder, "home");
    const cli = (args) => runCli(home, args, { env: { GATEHOUSE_NATS_SERVER: server } });
    onTestFinished(async () => {
      await cli(["down"]);
      disk.unmount();
    });
    const { json: up } = await cli(["up", "--detach", "--json"]);
    const adminToken = readText(layoutOf(home).adminToken);
    const stack = { cli, adminToken, governanceUrl: up.governance_url, decisionUrl: up.decision_url };
    await command(stack, "policy/apply", { definitions: BASE_POLICY });
    const agent = await httpAgent(stack, "worker");
    const answered = [];
    async function ask(call = { action: "read:docs", args: { text: "word ".repeat(1200) } }) {
      const reply = await agent.ask(call);
      if (reply.verdict) answered.push(reply.audit_ref);
      return reply;
    }
    const job = { agent: "worker", pattern: "job:1" };
    const revoke = () => post(`${up.governance_url}/v1/policy/revoke`, adminToken, job);
    const payment = { action: "pay:invoice", args: { invoice: 1 } };
    await command(stack, "policy/grant", job);
    await command(stack, "gates/approve", { ids: [(await ask(payment)).human_gate_id] });
    for (let count = 0; count < 50; count++) await ask();

    await disk.whileFull(async () => {
      await expect.poll(async () => (await ask()).error, { timeout: 10_000, interval: 1 }).toBeDefined();
      let full = true;
      const insist = async (attempt) => {
        for (; full; await sleep(100)) await attempt();
      };
      const attempts = [ask, () => ask({ action: "read:docs" }), revoke].map(insist);
      await sleep(FULL_MS);
      full = false;
      void Promise.all(attempts);
    });

    const resumed = async () => (await ask()).verdict === "ALLOW" && (await revoke()).in_force;
    await expect.poll(resumed, RESUMES_WITHIN).toBe(true);
    await expect.poll(() => ask({ action: "job:1" }), RESUMES_WITHIN).toHaveProperty("verdict");
    await expect.poll(() => ask(payment), RESUMES_WITHIN).toMatchObject({ verdict: "ALLOW" });
    for (let count = 0; count < 600; count++) await ask();
    expect(await ask({ action: "job:1" })).toMatchObject({ verdict: "DENY" });

    async function lost() {
      const held = new Set((await ledgerOf(stack)).map((entry) => entry.audit_ref));
      return answered.filter((ref) => !held.has(ref));
    }
    await expect.poll(lost, RESUMES_WITHIN).toEqual([]);
    expect((await ledgerOf(stack)).map((entry) => entry.type)).toContain("GateUsed");
    for (const check of [["audit", "verify"], ["audit", "replay"], ["doctor"], ["status"]]) {
      expect(await cli(check)).toMatchObject({ code: 0 });
    }
    // The replica holds the only sure copy of its last records, so a log that cannot be written must not end it.
    const replica = ({ processes }) => processes.find(({ name }) => name === "decision").pid;
    expect(replica((await cli(["status", "--json"])).json)).toBe(replica(up));

    // What either server has stored opens under the one that a local stack takes by itself.
    await cli(["down"]);
    await runCli(home, ["up", "--detach"]);
    expect(await ask({ action: "job:1" })).toMatchObject({ verdict: "DENY" });
    expect(await lost()).toEqual([]);
  },
);
