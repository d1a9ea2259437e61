import { describe, expect, it } from "vitest";
import { atOnce, count, twice } from "./world.ts";

export function standingRules(world) {
  const give = (agent, rule, more = {}) =>
    world().command("standing/add", { agent: agent.name, rule, for_ms: 3_600_000, ...more });

  describe("a standing approval", () => {
    it("for one folder does not cover another that starts alike", async () => {
      const agent = await world().agent();
      const { id } = await give(agent, { action: "fs:remove", where: { path: { glob: ["/w/tmp", "/w/tmp/**"] } } });
      expect(await agent.ask("fs:remove", { path: "/w/tmp" })).toMatchObject({
        verdict: "ALLOW",
        standing_approval: id,
      });
      expect(await agent.codes("fs:remove", { path: "/w/tmp-keep" })).toEqual(twice("irreversible"));
    });

    it("for one command does not cover a chain that starts with it", async () => {
      const agent = await world().agent({ allow: ["shell:run"] });
      await give(agent, { action: "shell:run", where: { command: { shell: ["mkdir a"] } } });
      expect(await agent.codes("shell:run", { command: "mkdir a" })).toEqual(twice("standing_approval"));
      expect(await agent.codes("shell:run", { command: "mkdir a; rm -r b" })).toEqual(twice("irreversible"));
    });

    it("gives no more calls than it has, and none once its revoke has returned", async () => {
      const agent = await world().agent();
      await give(agent, "fs:remove", { max_calls: 5 });
      expect(count(await atOnce(20, () => agent.ask("fs:remove")), "standing_approval")).toBe(5);
      const { id } = await give(agent, "fs:remove");
      expect(await agent.codes("fs:remove")).toEqual(twice("standing_approval"));
      await world().command("standing/revoke", { id });
      expect(await agent.codes("fs:remove")).toEqual(twice("irreversible"));
    });

    it("passes neither a budget nor a rejection", async () => {
      const agent = await world().agent();
      await world().command("gates/reject", { ids: [(await agent.ask("pay:refund", { order: 0 })).human_gate_id] });
      await give(agent, "pay:refund");
      expect(await agent.codes("pay:refund", { order: 0 })).toEqual(twice("rejected"));
      const replies = await atOnce(5, () => agent.ask("pay:refund", { order: 1 }));
      expect([count(replies, "standing_approval"), count(replies, "over_budget")]).toEqual([3, 2]);
    });
  });

  it("gives one ALLOW for one approval, where a standing approval could have been given", async () => {
    const agent = await world().agent();
    await world().command("gates/approve", { ids: [(await agent.ask("fs:remove")).human_gate_id] });
    expect(count(await atOnce(3, () => agent.ask("fs:remove")), "approved")).toBe(1);
  });
}
