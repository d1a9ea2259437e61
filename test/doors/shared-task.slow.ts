// Tasks and observing at the enforcement points that are processes of their own.
import { cpSync, symlinkSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { beforeAll, describe, expect, it } from "vitest";
import { joinNamedTask } from "../../packages/mcp-proxy/src/named-task.ts";
import { examples, inRepository, runShell } from "../harness/manual.ts";
import { answerGate, askHook, closeAtEnd, enroll, folder, outcomesOf, stack, tokenOf } from "./fleet.ts";
import { newClient, OLD, proxied, stdio, textOf, WITNESS } from "./mcp-clients.ts";

const POLICY = `
agent: lead
allow: ["mcp:*"]
review: [{ action: "mcp:mail:*", after: [untrusted, private] }]
tools:
  mcp:web:*: { tier: 0, reversible: true, marks: [untrusted] }
  mcp:crm:*: { tier: 0, reversible: true, marks: [private] }
  mcp:mail:*: { tier: 1, reversible: true }
---
agent: trainee
observe_until: ${new Date(Date.now() + 86_400_000).toISOString()}
`;

describe("proxies, hooks and commands", () => {
  let lead;
  let trainee;
  let token;
  beforeAll(async () => {
    await stack.apply(POLICY);
    [lead, trainee, token] = await Promise.all([enroll("lead"), enroll("trainee"), tokenOf("lead")]);
  });

  async function proxy(name, env, ...flags) {
    const mcp = newClient(OLD);
    await mcp.connect(stdio(proxied(name, "--wait", "0", ...flags, "--", ...WITNESS), env));
    closeAtEnd(() => mcp.close());
    const echo = async () => textOf(await mcp.callTool({ name: "echo", arguments: { n: 1 } }));
    return { echo, close: () => mcp.close() };
  }
  const ECHOED = '{"n":1}';

  it("run an observed agent's tools", async () => {
    const event = { tool_name: "Novel", tool_input: {}, cwd: folder("observed") };
    const [mcp, hook, command] = await Promise.all([
      proxy("web", trainee.env),
      askHook(trainee.env, event),
      stack.cli(["decide", "job:send"], { env: trainee.env }),
    ]);
    expect([await mcp.echo(), hook.decision, command.code]).toEqual([ECHOED, undefined, 0]);
    await expect.poll(() => outcomesOf("trainee")).toEqual(["succeeded"]);
  });

  it("share a task: a read, a read and a held send, across three proxies and a reconnect", async () => {
    const task = await lead.gate.task({ name: "ticket-7" });
    const byToken = { ...lead.env, GATEHOUSE_DECISION_URL: stack.decisionUrl, GATEHOUSE_AGENT_TOKEN: task.token };
    const byName = (server) => proxy(server, lead.env, "--task", "ticket-7");
    const [web, crm, mail] = await Promise.all([byName("web"), proxy("crm", byToken), byName("mail")]);
    expect([await web.echo(), await mail.echo(), await crm.echo()]).toEqual([ECHOED, ECHOED, ECHOED]);
    const held = /a person must approve it first.*marks untrusted and private/;
    expect(await mail.echo()).toMatch(held);
    await mail.close();
    const again = await byName("mail");
    expect(await again.echo()).toMatch(held);
    await answerGate("lead");
    expect(await again.echo()).toBe(ECHOED);

    const decide = async (env, ...flags) =>
      (await stack.cli(["decide", "mcp:web:a", "--json", ...flags], { env })).json;
    const asked = await Promise.all([
      decide({ GATEHOUSE_AGENT_TOKEN: token }, "--task", "ticket-7"),
      decide(lead.env, "--task", task.id),
      decide(byToken, "--task", "another"),
      decide(lead.env),
    ]);
    expect(asked.map((decision) => decision.task)).toEqual([task.id, task.id, task.id, undefined]);

    await task.end();
    expect(await again.echo()).toContain("this task has ended");
  });

  it("open a named task again when it has expired, with its marks", async () => {
    const first = await lead.gate.task({ name: "short", ttlMs: 2000 });
    const client = await joinNamedTask(lead.gate, "short");
    for (const action of ["mcp:web:get", "mcp:crm:get"]) await client.authorize(action, {});
    await sleep(first.expiresAt - Date.now() + 1);
    const { task, code } = await client.decide("mcp:mail:send");
    expect([task === first.id, code]).toEqual([false, "review_rule"]);
  });

  it("leave a named task that a person ended as it is, also after its time", async () => {
    const task = await lead.gate.task({ name: "stopped", ttlMs: 2000 });
    const client = await joinNamedTask(lead.gate, "stopped");
    expect((await stack.api("POST", "/v1/tasks/end", { id: task.id })).json).toMatchObject({ ended: 1 });
    await expect(client.authorize("mcp:web:get", {})).rejects.toMatchObject({ code: "task_ended" });
    await sleep(task.expiresAt - Date.now() + 1);
    await expect(client.authorize("mcp:web:get", {})).rejects.toThrow(/did not run.*task has ended/);
    const restarted = await stack.cli(["mcp", "--name", "web", "--task", "stopped", "--", ...WITNESS], {
      env: lead.env,
    });
    expect(restarted).toMatchObject({ code: 1, stderr: expect.stringContaining("A person ended the task") });
  });

  it("run the example of the guide", async () => {
    const cwd = folder("guide");
    cpSync(inRepository("examples"), `${cwd}/examples`, { recursive: true });
    symlinkSync(inRepository("test/node_modules"), `${cwd}/node_modules`);
    const [script] = examples("docs/tasks.md", "sh", "Try it");
    const printed = await runShell(script, cwd, { GATEHOUSE_HOME: stack.home });
    expect(printed).toContain(examples("docs/tasks.md", "text", "Try it")[0]);
  });
});
