// An operator's own nats-server 2.10, which nobody restarts after its disk was full.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { natsProgram } from "@gatehouse/stack/local/nats";
import { expect, it } from "vitest";
import { ledgerOf } from "../conformance/agents.ts";
import { natsServer } from "../harness/nats-servers.ts";
import { natsUrlAt, startPostgres } from "../harness/servers.ts";
import { mountSmallDisk } from "../harness/small-disk.ts";
import { startStack } from "../harness/stack.ts";
import { BASE_POLICY, command, httpAgent } from "./agents.ts";

const SOON = { timeout: 30_000, interval: 250 };

it("loses no verdict and no revoke to a broker that goes on after failed writes", async ({ skip, onTestFinished }) => {
  const server = await natsServer("oldest").catch((error) => skip(`there is no such server: ${error.message}`));
  const disk = mountSmallDisk(50) ?? skip("this user may not mount a tmpfs");
  onTestFinished(disk.unmount);
  const stack = await startStack({
    async servers(ground) {
      const { layout, portOf, processes } = ground;
      const node = { label: "nats", port: await portOf("nats"), config: layout.natsConfig };
      const program = await natsProgram({ ...layout, home: join(disk.folder, "home") }, node, console.error);
      await processes.start({ ...program, command: server, watch: undefined });
      return { natsUrl: natsUrlAt(node.port), postgresUrl: await startPostgres(ground) };
    },
  });
  onTestFinished(stack.stop);
  await command(stack, "policy/apply", { definitions: BASE_POLICY });
  const agent = await httpAgent(stack, "worker");
  const answered = [];
  async function ask(action, text = "") {
    const reply = await agent.ask({ action, args: { text } });
    if (reply.verdict) answered.push(reply.audit_ref);
    return reply.verdict;
  }

  for (const round of [1, 2, 3]) {
    const job = { agent: "worker", pattern: `job:${round}` };
    // An event that fills more than a page cannot be written into the room that its file has left.
    const padding = {
      kind: "role",
      name: "padding",
      definition: { deny: [...Array(50).keys()].map((at) => `pad:${round}:${at}:`.padEnd(200, "x")) },
    };
    await command(stack, "policy/grant", job);
    await sleep(500);
    await disk.whileFull(async () => {
      const asking = ask("read:docs", "word ".repeat(1200));
      expect(await command(stack, "policy/apply", { definitions: [padding] })).toMatchObject({ in_force: false });
      await Promise.all([asking, command(stack, "policy/revoke", job), sleep(2000)]);
    });
    await expect.poll(() => command(stack, "policy/revoke", job), SOON).toMatchObject({ in_force: true });
    await expect.poll(() => ask(job.pattern), SOON).toBeDefined();
    for (let count = 0; count < 30; count++) {
      expect(await Promise.all([1, 2, 3].map(() => ask(job.pattern)))).toEqual(["DENY", "DENY", "DENY"]);
    }
  }

  async function lost() {
    const held = new Set((await ledgerOf(stack)).map((entry) => entry.audit_ref));
    return answered.filter((ref) => !held.has(ref));
  }
  await expect.poll(lost, SOON).toEqual([]);
  await expect.poll(() => stack.cli(["audit", "verify"]), SOON).toMatchObject({ code: 0 });
  expect(await stack.cli(["audit", "replay"])).toMatchObject({ code: 0 });
});
