import { describe, expect, it } from "vitest";
import { twice } from "./world.ts";

export function taskRules(world) {
  describe("a task", () => {
    it("is no wider than its agent or the task above, whatever its only names", async () => {
      const agent = await world().agent();
      const parent = await agent.task({ only: ["doc:read", "shell:run"] });
      const child = await parent.task({ only: ["doc:*", "shell:run"] });
      expect(await child.codes("doc:read")).toEqual(twice("granted"));
      expect(await child.codes("doc:write")).toEqual(twice("outside_task"));
      expect(await child.codes("shell:run")).toEqual(twice("not_granted"));
      expect(await agent.code("doc:write", {}, { task: child.id })).toBe("outside_task");
    });

    it("is reached by a later ban, revoke or freeze of its agent", async () => {
      const { agent: newAgent, command } = world();
      const agent = await newAgent({ allow: ["doc:list"] });
      const child = await (await agent.task()).task();
      expect(await child.codes("doc:list")).toEqual(twice("granted"));
      await command("policy/revoke", { agent: agent.name, pattern: "doc:list" });
      expect(await child.codes("doc:list")).toEqual(twice("not_granted"));
      await command("policy/grant", { agent: agent.name, pattern: "doc:read", list: "deny" });
      expect(await child.codes("doc:read")).toEqual(twice("explicit_deny"));
      await command("policy/freeze", { agent: agent.name });
      expect(await child.codes("doc:write")).toEqual(twice("frozen"));
    });

    it("ends with the task above, on every replica, and takes its open gates along", async () => {
      const agent = await world().agent();
      const a = await agent.task();
      const b = await a.task();
      const c = await b.task();
      expect([await b.codes("doc:read"), await c.codes("doc:read")]).toEqual(twice(twice("granted")));
      const { human_gate_id } = await c.ask("pay:refund");
      const waiting = c.send("wait", { human_gate_id });
      expect(await agent.send("end", { task: a.id })).toEqual({ task: a.id, ended: true });
      expect([await b.codes("doc:read"), await c.codes("doc:read")]).toEqual(twice(twice("task_ended")));
      expect(await waiting).toEqual({ state: "cancelled" });
      expect((await b.send("task", {})).error.code).toBe("task_ended");
    });

    it("ends with the key that opened it", async () => {
      const { agent: newAgent, command, holder } = world();
      const agent = await newAgent();
      const { token, key } = await command("agents/token", { agent: agent.name });
      const task = await holder(token).task();
      await command("agents/revoke-key", { key });
      expect(await task.code("doc:read")).toBe("revoked");
      expect(await agent.codes("doc:read", {}, { task: task.id })).toEqual(twice("task_ended"));
    });

    it("has a token that reaches nothing above it, beside it or of people", async () => {
      const [agent, stranger] = await Promise.all([world().agent(), world().agent()]);
      const parent = await agent.task();
      const [child, sibling] = await Promise.all([parent.task({ only: ["doc:read"] }), parent.task()]);
      const { human_gate_id } = await sibling.ask("pay:refund");
      for (const other of [parent, sibling]) {
        expect(await child.code("doc:write", {}, { task: other.id })).toBe("task_ended");
        expect((await child.send("task", { parent: other.id })).error.code).toBe("task_ended");
        expect((await child.send("end", { task: other.id })).error.code).toBe("not_found");
      }
      expect((await child.send("wait", { human_gate_id, timeout_ms: 0 })).error.code).toBe("not_found");
      for (const request of [{ vars: { a: 1 } }, { name: "n" }]) {
        expect((await child.send("task", request)).error.code).toBe("invalid_request");
      }
      expect(await child.send("grantable", { actions: ["doc:read", "doc:write"] })).toEqual({
        actions: [{ action: "doc:read" }],
      });
      expect(await stranger.code("doc:read", {}, { task: parent.id })).toBe("task_ended");
      const forged = world().holder(child.token.replace(child.id.slice(3), parent.id.slice(3)));
      expect((await forged.ask("doc:read")).error.code).toBe("unauthorized");
      expect([401, 403]).toContain((await world().stack.api("GET", "/v1/me", undefined, child.token)).status);
    });

    it("gives its vars to rules, also below it, and refuses a secret among them", async () => {
      const agent = await world().agent({ allow: [{ action: "doc:open", when: "args.customer == task.customer" }] });
      const child = await (await agent.task({ vars: { customer: "c-17" } })).task();
      expect(await child.codes("doc:open", { customer: "c-17" })).toEqual(twice("granted"));
      expect(await child.code("doc:open", { customer: "c-18" })).toBe("not_granted");
      expect(await agent.code("doc:open", { customer: "c-17" })).toBe("not_granted");
      expect((await agent.send("task", { vars: { password: "hunter2" } })).error.message).toMatch("vars.password");
      expect((await agent.send("task", { vars: { text: "x ".repeat(2000) } })).error.message).toMatch("2048 bytes");
    });

    it("is at most 16 deep, and lives no longer than the task above", async () => {
      let task = await (await world().agent()).task({ ttl_ms: 3_600_000 });
      for (let depth = 2; depth < 16; depth++) task = await task.task();
      const deepest = await task.send("task", { ttl_ms: 7_200_000 });
      expect(Date.parse(deepest.expires_at)).toBeLessThanOrEqual(Date.now() + 3_600_000);
      expect((await world().holder(deepest.token).send("task", {})).error.message).toMatch("16 deep");
    });

    it("with a name is opened once, and keeps its marks and totals when it is opened again after it expired", async () => {
      const agent = await world().agent();
      const [first, same] = await Promise.all([
        agent.task({ name: "chat", ttl_ms: 3000 }),
        agent.task({ name: "chat", ttl_ms: 3000 }),
      ]);
      expect(same.id).toBe(first.id);
      expect((await agent.send("task", { name: "chat", only: [] })).error.code).toBe("invalid_request");
      const spent = await Promise.all([
        first.code("web:get"),
        same.code("crm:read"),
        first.code("spend:loop"),
        same.code("spend:loop"),
      ]);
      expect(spent).toEqual(Array(4).fill("granted"));
      await expect.poll(() => first.code("doc:read")).toBe("task_ended");
      const again = await agent.task({ name: "chat" });
      expect(again.id).not.toBe(first.id);
      expect([await again.code("send:mail"), await again.code("spend:loop")]).toEqual(["review_rule", "over_budget"]);
    });

    it("with a name sheds its marks when the agent's own key ends it, and not when its token does", async () => {
      const agent = await world().agent();
      const first = await agent.task({ name: "chat" });
      await Promise.all([first.code("web:get"), first.code("crm:read")]);
      await first.send("end", { task: first.id });
      const second = await agent.task({ name: "chat" });
      expect(await second.code("send:mail")).toBe("review_rule");
      await agent.send("end", { task: second.id });
      expect(await (await agent.task({ name: "chat" })).code("send:mail")).toBe("granted");
    });

    it("tells the approver the latest reason why its call waits", async () => {
      const { agent: newAgent, stack } = world();
      const task = await (await newAgent({ review: [{ action: "fs:remove", after: ["private"] }] })).task();
      const { human_gate_id } = await task.ask("fs:remove");
      await task.ask("crm:read");
      expect(await task.ask("fs:remove")).toMatchObject({ code: "review_rule", human_gate_id });
      const { body } = await stack.api("GET", `/v1/gates/${human_gate_id}`);
      expect(body).toMatchObject({ state: "pending", code: "review_rule", matched_rule: "review:fs:remove" });
    });

    it("keeps its approval to itself, and cannot escape a rejection", async () => {
      const { agent: newAgent, command } = world();
      const task = await (await newAgent()).task();
      const child = await task.task();
      await command("gates/approve", { ids: [(await task.ask("fs:remove", { n: 1 })).human_gate_id] });
      expect(await child.codes("fs:remove", { n: 1 })).toEqual(twice("irreversible"));
      expect(await task.code("fs:remove", { n: 1 })).toBe("approved");
      await command("gates/reject", { ids: [(await task.ask("fs:remove", { n: 2 })).human_gate_id] });
      expect(await (await task.task()).codes("fs:remove", { n: 2 })).toEqual(twice("rejected"));
    });
  });

  describe("marks", () => {
    it("hold a send after two reads, whichever replica and task of the tree saw them", async () => {
      const agent = await world().agent();
      const [parent, clean] = await Promise.all([agent.task(), agent.task()]);
      const reader = await parent.task();
      expect(await parent.codes("send:mail")).toEqual(twice("granted"));
      await reader.ask("web:get", { url: "https://example.com" });
      expect(await parent.codes("send:mail")).toEqual(twice("granted"));
      await parent.ask("crm:read");
      for (const task of [parent, reader, await parent.task()])
        expect(await task.codes("send:mail")).toEqual(twice("review_rule"));
      expect(await clean.code("send:mail")).toBe("granted");
      expect(await agent.code("send:mail")).toBe("review_rule");
    });

    it("are not set by a call that does not run", async () => {
      const task = await (await world().agent()).task({ only: ["web:get", "send:mail"] });
      expect([await task.code("web:get"), await task.code("crm:read"), await task.code("send:mail")]).toEqual([
        "granted",
        "outside_task",
        "granted",
      ]);
    });
  });

  it("tells an agent what to do instead of a banned call", async () => {
    expect(await (await world().agent()).ask("doc:burn")).toMatchObject({
      code: "explicit_deny",
      message: "Move it to the bin instead.",
    });
  });

  it("records an observed agent's refusal as not enforced, and says so of nothing else", async () => {
    const agent = await world().agent({ observe_until: new Date(Date.now() + 3_600_000).toISOString() });
    expect(await agent.ask("doc:list")).toMatchObject({ verdict: "DENY", code: "not_granted", enforced: false });
    expect(await agent.ask("pay:refund")).toMatchObject({ verdict: "ESCALATE", enforced: false, human_gate_id: null });
    const narrow = await agent.task({ only: ["doc:read"] });
    const held = [await agent.ask("doc:read"), await agent.ask("doc:burn"), await narrow.ask("doc:list")];
    expect(held.map(({ code, enforced }) => [code, enforced])).toEqual([
      ["granted", undefined],
      ["explicit_deny", undefined],
      ["outside_task", undefined],
    ]);
  });
}
