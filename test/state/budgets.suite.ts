import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { atOnce, count, twice } from "./world.ts";

export function budgetRules(world) {
  describe("a budget", () => {
    it("allows exactly ten of twenty racing calls of 10 in 100", async () => {
      const agent = await world().agent();
      const replies = await atOnce(20, () => agent.ask("spend:race", { amount: 10 }));
      expect([count(replies, "granted"), count(replies, "over_budget")]).toEqual([10, 10]);
      const denied = replies.find(({ verdict }) => verdict === "DENY");
      expect(denied).toMatchObject({ budget: "race", matched_rule: "budget:race" });
      expect(denied.retry_after_ms).toBeGreaterThan(3_000_000);
      expect(await agent.ask("spend:race", { amount: 101 })).not.toHaveProperty("retry_after_ms");
    });

    it("allows one of an agent's first eight calls, with room for one", async () => {
      const agent = await world().agent();
      expect(count(await atOnce(8, () => agent.ask("spend:first")), "granted")).toBe(1);
    });

    it("counts both of two calls as its window moves on, and has room again when it said so", async () => {
      const agent = await world().agent();
      const first = await agent.ask("spend:sliding", { amount: 30 });
      await sleep(100);
      const [second, third] = [
        await agent.ask("spend:sliding", { amount: 30 }),
        await agent.ask("spend:sliding", { amount: 1 }),
      ];
      expect([first.code, second.code, third.code]).toEqual(["granted", "granted", "over_budget"]);
      await sleep(third.retry_after_ms + 5);
      expect(await agent.code("spend:sliding", { amount: 30 })).toBe("granted");
    });

    it("is not refunded by a negative amount, and denies one that it cannot count", async () => {
      const agent = await world().agent();
      for (const args of [{ amount: -5 }, { amount: 3 }, { amount: "1" }, {}])
        expect(await agent.code("spend:tiny", args)).toBe("over_budget");
      expect((await agent.ask("spend:tiny", { amount: -5 })).reason).toMatch("negative");
      expect(await agent.code("spend:tiny", { amount: 1 })).toBe("granted");
    });

    it("adds decimals exactly", async () => {
      const agent = await world().agent();
      const codes = [];
      for (const amount of [0.1, 0.2, 1e-20]) codes.push(await agent.code("spend:cents", { amount }));
      expect(codes).toEqual(["granted", "granted", "over_budget"]);
    });

    it("counts a call once that was asked five times while it waited", async () => {
      const { agent: newAgent, command } = world();
      const agent = await newAgent();
      const codes = [];
      for (const order of [1, 2, 3]) {
        const [{ human_gate_id }] = await atOnce(5, () => agent.ask("pay:refund", { order }));
        await command("gates/approve", { ids: [human_gate_id] });
        codes.push(await agent.code("pay:refund", { order }));
      }
      expect([...codes, await agent.code("pay:refund", { order: 4 })]).toEqual([
        "approved",
        "approved",
        "approved",
        "over_budget",
      ]);
    });

    it("of a role binds an agent that joins it later, and no other", async () => {
      const { agent } = world();
      expect(await (await agent({ roles: ["team"] })).codes("spend:shared")).toEqual(twice("granted"));
      expect(await (await agent({ roles: ["team"] })).codes("spend:shared")).toEqual(twice("over_budget"));
      expect(await (await agent()).code("spend:shared")).toBe("granted");
    });

    it("has one total for a value however it is typed, and one for a whole tree of tasks", async () => {
      const agent = await world().agent();
      const orders = [];
      for (const order of [17, "17", 18, null]) orders.push(await agent.code("spend:order", { order }));
      expect(orders).toEqual(["granted", "over_budget", "granted", "over_budget"]);
      const task = await agent.task();
      expect(await task.codes("spend:loop")).toEqual(twice("granted"));
      expect([await (await task.task()).code("spend:loop"), await (await agent.task()).code("spend:loop")]).toEqual([
        "over_budget",
        "granted",
      ]);
    });

    it("that escalates lets a person pass it, once", async () => {
      const { agent: newAgent, command } = world();
      const agent = await newAgent();
      expect(await agent.code("spend:soft")).toBe("granted");
      const asked = await agent.ask("spend:soft");
      expect(asked).toMatchObject({ verdict: "ESCALATE", code: "over_budget", budget: "soft" });
      await command("gates/approve", { ids: [asked.human_gate_id] });
      expect((await agent.codes("spend:soft")).sort()).toEqual(["approved", "over_budget"]);
    });
  });
}
