import { connect, GateError } from "@gatehouse/client";
import { beforeAll, describe, expect, it, vi } from "vitest";
import { answerGate, enroll, outcomesOf, pendingGates, stack } from "./fleet.ts";

const POLICY = `
agent: guarded
allow: ["note:*"]
deny: [note:burn]
tools:
  note:read: { tier: 0, reversible: true }
  note:send: { tier: 2, reversible: false }
  note:flash: { tier: 2, reversible: false, gate_ttl: 1s }
`;

describe("the client", () => {
  let agent;
  let gate;
  beforeAll(async () => {
    await stack.apply(POLICY);
    agent = await enroll("guarded");
    gate = agent.gate;
  });

  it("runs an allowed tool, passes on its result or error, and reports which", async () => {
    const read = gate.guard("note:read", ({ id }) => id ?? Promise.reject(new RangeError("no id")));
    expect(await read({ id: 7 })).toBe(7);
    await expect(read({})).rejects.toThrow(RangeError);
    await expect.poll(() => outcomesOf("guarded")).toEqual(["succeeded", "failed"]);
  });

  it("runs nothing on DENY or on arguments that it cannot show the gate", async () => {
    const tool = vi.fn();
    const denied = await gate
      .guard("note:burn", tool)()
      .catch((error) => error);
    expect(denied).toBeInstanceOf(GateError);
    expect(denied).toMatchObject({ code: "explicit_deny", decision: { verdict: "DENY" } });
    expect(denied.message).toMatch(/^note:burn did not run/);
    for (const args of [{ n: Number.NaN }, { n: Infinity }, { text: "x".repeat(9 * 2 ** 20) }]) {
      await expect(gate.guard("note:read", tool)(args)).rejects.toMatchObject({ code: "invalid_request" });
    }
    expect(tool).not.toHaveBeenCalled();
  });

  it("waits for the person, then runs once on what the person saw", async () => {
    const [tool, onEscalate] = [vi.fn(), vi.fn()];
    const args = { to: ["ana"] };
    const sending = gate.guard("note:send", tool, { onEscalate, context: { task: "t1" } })(args);
    args.to.push("everyone");
    const shown = await answerGate("guarded");
    await sending;
    expect(shown).toMatchObject({ args: { to: ["ana"] }, context: { task: "t1" } });
    expect(tool.mock.calls).toEqual([[{ to: ["ana"] }]]);
    expect(onEscalate.mock.calls).toMatchObject([[{ human_gate_id: shown.id }]]);
  });

  it("gives two like calls one run for one approval, and the other the reason of its rejection", async () => {
    const [tool, onEscalate] = [vi.fn(), vi.fn()];
    const send = gate.guard("note:send", tool, { onEscalate });
    const both = Promise.allSettled([send({ n: 2 }), send({ n: 2 })]);
    await expect.poll(() => onEscalate).toHaveBeenCalledTimes(2);
    await answerGate("guarded");
    await answerGate("guarded", "reject", "once is enough");
    const [refused] = (await both).filter(({ status }) => status === "rejected");
    expect(refused.reason).toMatchObject({ code: "rejected", message: expect.stringContaining("once is enough") });
    expect(tool).toHaveBeenCalledTimes(1);
  });

  it("gives up at its deadline or an abort, and the same call passes after approval", async () => {
    const tool = vi.fn();
    const late = await gate
      .guard("note:send", tool, { waitMs: 20 })({ n: 3 })
      .catch((error) => error);
    expect(late).toMatchObject({ code: "pending", message: expect.stringContaining(late.decision.human_gate_url) });

    const controller = new AbortController();
    const options = { signal: controller.signal, onEscalate: () => setTimeout(() => controller.abort(), 20) };
    await expect(gate.guard("note:send", tool, options)({ n: 3 })).rejects.toMatchObject({ code: "aborted" });

    await answerGate("guarded");
    expect(tool).not.toHaveBeenCalled();
    await gate.guard("note:send", tool, { waitMs: 0 })({ n: 3 });
    expect(tool).toHaveBeenCalledTimes(1);
  });

  it("opens no second gate when the first expires", async () => {
    await expect(gate.guard("note:flash", vi.fn())()).rejects.toMatchObject({ code: "expired" });
    expect(await pendingGates("guarded")).toEqual([]);
  });

  it("gives each of many calls its own answer", async () => {
    const actions = Array.from({ length: 500 }, (_, index) => `other:${index}`);
    const decisions = await Promise.all(actions.map((action) => gate.decide(action)));
    expect(decisions.map(({ action }) => action)).toEqual(actions);
  });

  it("takes credentials as bytes, also as Windows saves them", async () => {
    const creds = Buffer.from(`\ufeff${agent.creds.replaceAll("\n", "\r\n").trim()}`);
    const second = await connect({ url: stack.natsUrl, creds });
    expect(await second.grantable(["note:read", "note:burn", "other:1"])).toEqual([{ action: "note:read" }]);
    await second.close();
    await expect(second.decide("note:read")).rejects.toMatchObject({ code: "unavailable" });
  });

  it("says why it cannot connect, and never falls back from TLS", async () => {
    const { natsUrl: url, home } = stack;
    const creds = agent.env.GATEHOUSE_CREDS;
    await expect(connect({ url, creds: `${home}/stack.json` })).rejects.toThrow(/stack.json.*agent enroll/);
    const forged = agent.creds.replace(/^SU\w+/m, /^SU\w+/m.exec(stack.natsCreds.door)[0]);
    await expect(connect({ url, creds: Buffer.from(forged) })).rejects.toMatchObject({ code: "unauthorized" });
    await expect(connect({ url: url.replace("nats:", "tls:"), creds })).rejects.toThrow(/tls/);
  });

  it("goes on waiting while the broker restarts", async () => {
    const tool = vi.fn();
    const sending = gate.guard("note:send", tool, { waitMs: 60_000 })({ n: 4 });
    await expect.poll(() => pendingGates("guarded")).toHaveLength(1);
    await stack.restart("nats");
    await expect.poll(() => gate.decide("note:send", { n: 4 })).toMatchObject({ verdict: "ESCALATE" });
    await answerGate("guarded");
    await sending;
    expect(tool).toHaveBeenCalledTimes(1);
  });
});
