import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { promisify } from "node:util";
import { connect } from "@gatehouse/client";
import { afterEach, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { cleanEnv } from "../harness/cli.ts";
import { inRepository } from "../harness/manual.ts";
import { answerGate, closeAtEnd, enroll, folder, outcomesOf, stack, tokenOf } from "./fleet.ts";
import { runAgent } from "./frameworks.ts";

const POLICY = `
agent: lead
allow: ["job:*"]
deny: [{ action: job:wipe, message: Archive it instead }]
tools:
  job:read: { tier: 0, reversible: true }
  job:ping: { tier: 0, reversible: true }
  job:poll: { tier: 0, reversible: true }
  job:post: { tier: 1, reversible: true }
  job:send: { tier: 2, reversible: false }
  job:tidy: { tier: 2, reversible: false, terminal: true }
budgets:
  pings: { action: job:ping, sum: args.n, max: 1, per: 1m }
  polls: { action: job:poll, max: 1, per: 1d }
  posts: { action: job:post, max: 1, per: 1s, past: escalate }
---
agent: trainee
observe_until: ${new Date(Date.now() + 86_400_000).toISOString()}
allow: [job:send]
deny: [job:wipe]
`;

const failureOf = (asking) =>
  asking.then(
    () => expect.unreachable("the call was let through"),
    (error) => error,
  );

describe("tasks, budgets and observing", () => {
  let lead;
  let trainee;
  let token;
  async function overHttp(token) {
    const client = await connect({ url: stack.decisionUrl, token });
    closeAtEnd(client.close);
    return client;
  }

  beforeAll(async () => {
    await stack.apply(POLICY);
    [lead, trainee, token] = await Promise.all([enroll("lead"), enroll("trainee"), tokenOf("lead")]);
  });
  afterEach(vi.unstubAllEnvs);

  describe.each(["NATS", "HTTP"])("over %s", (transport) => {
    let client;
    beforeAll(async () => {
      client = transport === "NATS" ? lead.gate : await overHttp(token);
    });

    it("a task only narrows, and its end reaches the tasks below", async () => {
      const only = [{ action: "job:read", when: "args.who == task.user" }];
      const task = await client.task({ vars: { user: "ana" }, only, ttlMs: 60_000 });
      const below = await task.task({ only: ["job:*"] });
      expect(below.expiresAt).toEqual(task.expiresAt);
      expect(await below.grantable(["job:read", "job:send"])).toEqual([{ action: "job:read" }]);
      const read = below.guard("job:read", ({ who }) => who);
      expect(await read({ who: "ana" })).toBe("ana");
      expect((await failureOf(read({ who: "bo" }))).message).toMatch(
        /outside this task.*Keep to what this task is for/,
      );
      await task.end();
      expect(await failureOf(read({ who: "ana" }))).toMatchObject({
        code: "task_ended",
        message: expect.stringContaining("Stop, and tell the user"),
      });
      await expect(task.task()).rejects.toMatchObject({ code: "task_ended" });
    });

    it("a misspelt option opens no task", async () => {
      await expect(client.task({ only: [{ action: "a", where: { path: { glob: "/a" } } }] })).rejects.toThrow(
        /only\.0: a rule is a pattern/,
      );
      await expect(client.task({ olny: ["job:read"] })).rejects.toThrow(/may hold only/);
      expect(await client.join(undefined).decide("job:read")).toMatchObject({ code: "invalid_request" });
    });

    it("a call in a task waits for its person, or for an abort", async () => {
      const task = await client.task();
      const [tool, stop] = [vi.fn(), new AbortController()];
      const options = { signal: stop.signal, onEscalate: () => setTimeout(() => stop.abort(), 20) };
      await expect(task.guard("job:send", tool, options)()).rejects.toMatchObject({ code: "aborted" });
      const sending = task.guard("job:send", tool)();
      await answerGate("lead");
      await sending;
      expect(tool).toHaveBeenCalledTimes(1);
    });
  });

  it("an adapter takes a task", async () => {
    const task = await lead.gate.task({ only: ["job:send"] });
    const [told] = await runAgent("LangChain", task, { read: vi.fn() }, [["read", {}]], {
      actions: { read: "job:read" },
    });
    expect(told).toContain("not among the actions of this task");
  });

  it("a task's token wins over credentials, and a missing token never falls back to them", async () => {
    const task = await lead.gate.task({ only: ["job:send"] });
    for (const [name, value] of Object.entries(trainee.env)) vi.stubEnv(name, value);
    async function ask(...options) {
      const client = await connect(...options);
      return client.decide("job:read").finally(client.close);
    }
    await expect(ask({ url: stack.decisionUrl, token: undefined })).rejects.toThrow(/empty/);
    vi.stubEnv("GATEHOUSE_AGENT_TOKEN", "");
    await expect(ask()).rejects.toThrow(/empty/);
    vi.stubEnv("GATEHOUSE_AGENT_TOKEN", task.token);
    vi.stubEnv("GATEHOUSE_DECISION_URL", undefined);
    await expect(ask()).rejects.toThrow(/GATEHOUSE_DECISION_URL/);
    vi.stubEnv("GATEHOUSE_DECISION_URL", stack.decisionUrl);
    const inTheTask = { task: task.id, code: "outside_task" };
    expect(await ask()).toMatchObject(inTheTask);
    expect(await ask({ url: stack.natsUrl, creds: lead.env.GATEHOUSE_CREDS })).toMatchObject(inTheTask);
    vi.stubEnv("GATEHOUSE_AGENT_TOKEN", token);
    expect(await ask({ url: stack.decisionUrl })).toMatchObject({ agent: "lead" });
    const byFile = await connect();
    expect(await byFile.decide("job:wipe").finally(byFile.close)).toMatchObject({ agent: "trainee" });
  });

  it("HTTP loads neither the NATS library nor any of Node's modules", async () => {
    const hooks = `${folder("bare")}/hooks.mjs`;
    writeFileSync(
      hooks,
      `export const resolve = (name, context, next) =>
        /^(file:|\\.)/.test(name) ? next(name, context) : Promise.reject(new Error("loaded " + name));`,
    );
    const script = `(await import("node:module")).register("file://${hooks}");
      const { connect } = await import("file://${inRepository("packages/client/dist/main.js")}");
      console.log((await (await connect()).decide("job:read")).verdict);`;
    const env = { ...cleanEnv(), GATEHOUSE_DECISION_URL: stack.decisionUrl, GATEHOUSE_AGENT_TOKEN: token };
    const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "-e", script], { env });
    expect(stdout).toBe("ALLOW\n");
  });

  it("over HTTP, no tool runs on a wrong token, a redirect, another server's page or silence", async () => {
    const server = createServer(({ url }, response) => {
      if (url.startsWith("/moved")) response.writeHead(307, { location: `${stack.decisionUrl}/v1/decide` }).end();
      if (url.startsWith("/page")) response.end("<html>");
    });
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    onTestFinished(() => server.close().closeAllConnections());
    const tool = vi.fn();
    const codeAt = async (url, options = {}) =>
      (await failureOf((await connect({ url, token, ...options })).guard("job:read", tool, options)())).code;
    const base = `http://127.0.0.1:${server.address().port}`;
    expect(await codeAt(stack.decisionUrl, { token: "wrong" })).toBe("unauthorized");
    expect(await codeAt(`${base}/moved`)).toBe("unavailable");
    expect(await codeAt(`${base}/page/`)).toBe("unavailable");
    expect(await codeAt(base, { timeoutMs: 20 })).toBe("timeout");
    expect(tool).not.toHaveBeenCalled();
  });

  it("tells the model whether to wait, to stop, or what to do instead", async () => {
    const ask = (action, args) => lead.gate.authorize(action, args);
    await Promise.all([ask("job:ping", { n: 1 }), ask("job:poll")]);
    const soon = await failureOf(ask("job:ping", { n: 1 }));
    expect(soon).toMatchObject({ code: "over_budget", retryAfterMs: soon.decision.retry_after_ms });
    expect(soon.message).toMatch(/budget pings.* Wait \d+ seconds, then repeat/);
    expect((await failureOf(ask("job:poll"))).message).toMatch(/no room for it for 2\d hours, so stop/);
    expect(await failureOf(ask("job:ping", { n: 2 }))).toMatchObject({
      retryAfterMs: undefined,
      message: expect.stringContaining("Waiting will not help"),
    });
    expect((await failureOf(ask("job:wipe"))).message).toMatch(/\. Archive it instead\. Do not repeat this call\.$/);
  });

  it("a call that waits past a budget goes on when there is room, with no person", async () => {
    const onEscalate = vi.fn();
    const task = await lead.gate.task();
    const post = (n) => task.authorize("job:post", { n }, { onEscalate });
    const passes = await Promise.all([post(1), post(2)]).finally(task.end);
    expect(passes.map(({ decision }) => decision.code)).toEqual(["granted", "granted"]);
    expect(onEscalate.mock.calls).toMatchObject([[{ code: "over_budget", budget: "posts" }]]);
  });

  it("an ESCALATE for the terminal gives no pass", async () => {
    expect(await failureOf(lead.gate.authorize("job:tidy", {}, { terminal: true }))).toMatchObject({
      code: "pending",
      decision: { terminal: true, human_gate_id: null },
    });
  });

  it("an observed agent's tool runs and is reported, unless it is banned", async () => {
    const tool = vi.fn(() => "ran");
    expect(await trainee.gate.guard("job:send", tool)()).toBe("ran");
    expect(await runAgent("Vercel AI SDK", trainee.gate, { novel: tool }, [["novel", {}]])).toEqual(["ran"]);
    await expect(trainee.gate.guard("job:wipe", tool)()).rejects.toMatchObject({ code: "explicit_deny" });
    await expect.poll(() => outcomesOf("trainee")).toEqual(["succeeded", "succeeded"]);
  });
});
