import { writeFileSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import { askHook, enroll, entriesOf, folder, stack } from "./fleet.ts";

const POLICY = `
role: talker
allow: ["mcp:talk:*", fs:read]
deny: [{ action: fs:read, where: { path: { glob: ["**/*.vault"] } } }]
escalate: [{ action: fs:read, when: 'args.path.endsWith("/.token")' }]
review: [{ action: mcp:talk:send, after: [talked] }]
---
agent: talker
roles: [talker]
---
tools:
  mcp:talk:read: { tier: 0, reversible: true, marks: [talked] }
  mcp:talk:send: { tier: 0, reversible: true }
  mcp:talk:tidy: { tier: 2, reversible: false, terminal: true }
  mcp:talk:open: [{ tier: 0, reversible: true, where: { path: { glob: ["\${task.project}/**"] } } }, { tier: 2, reversible: false }]
`;

describe("a coding agent's conversation", () => {
  const cwd = folder("project/talk");
  let agent;
  const call = (session_id, tool_name, tool_input, more = {}, env = {}) =>
    askHook({ ...agent.env, ...env }, { session_id, tool_name, tool_input, cwd, ...more }, "--wait", "0");
  const verdict = async (session, tool, input = {}, ...rest) =>
    (await call(session, `mcp__talk__${tool}`, input, ...rest)).decision;

  beforeAll(async () => {
    await stack.apply(POLICY);
    agent = await enroll("talker");
  });

  it("is a task, with marks and a project of its own, until a person ends it", async () => {
    const path = `${cwd}/a`;
    expect(await verdict("one", "read")).toBe("allow");
    const home = { CLAUDE_PROJECT_DIR: folder("home") };
    expect(
      await Promise.all([
        verdict("one", "send"),
        verdict("two / odd", "send"),
        verdict("one", "open", { path }, { cwd: "/" }),
        verdict("at-home", "open", { path: `${folder("home")}/.bashrc` }, {}, home),
      ]),
    ).toEqual(["deny", "allow", "allow", "deny"]);

    const { id } = await agent.gate.task({ name: "claude-code:one" });
    expect((await stack.cli(["tasks", "end", id])).code).toBe(0);
    for (const _ of ["with its note of the task", "without it"]) {
      expect(await call("one", "mcp__talk__read", {})).toMatchObject({
        decision: "deny",
        reason: expect.stringContaining("ended"),
      });
    }
  });

  it("shares marks with the proxies in a task that they join by name, id or token", async () => {
    const named = await agent.gate.task({ name: "shared-talk" });
    expect(await verdict("three", "read", {}, {}, { GATEHOUSE_TASK: "shared-talk" })).toBe("allow");
    expect((await named.decide("mcp:talk:send")).code).toBe("review_rule");

    const id = (await stack.cli(["hook", "task"], { env: agent.env, cwd })).stdout.trim();
    const [joined, child] = [agent.gate.join(id), await agent.gate.join(id).task()];
    expect((await joined.decide("mcp:talk:open", { path: `${cwd}/a` })).verdict).toBe("ALLOW");
    await joined.decide("mcp:talk:read");
    const ways = [
      { GATEHOUSE_TASK: id },
      { GATEHOUSE_AGENT_TOKEN: child.token, GATEHOUSE_DECISION_URL: stack.decisionUrl },
    ];
    for (const { reason } of await Promise.all(ways.map((env) => call("four", "mcp__talk__send", {}, {}, env)))) {
      expect(reason).toContain("talked");
    }
  });

  it("asks at the terminal only where a prompt is shown", async () => {
    const modes = ["default", "bypassPermissions"];
    const [asked, waited] = await Promise.all(
      modes.map((permission_mode) => call("five", "mcp__talk__tidy", {}, { permission_mode })),
    );
    expect([asked.decision, waited.decision]).toEqual(["ask", "deny"]);
    expect(waited.reason).toContain("a person must approve");
  });

  it("records a violation when another call ran than was judged", async () => {
    const run = async (tool_use_id, ran) => {
      await verdict("six", "read", { a: 1, b: 2 }, { tool_use_id });
      await verdict("six", "read", ran, { tool_use_id, hook_event_name: "PostToolUse" });
    };
    await Promise.all([run("same", { b: 2, a: 1 }), run("changed", { a: 1, b: 3 })]);
    await expect.poll(() => entriesOf("talker", "report")).toHaveLength(2);
    const violations = (await entriesOf("talker", "decision")).filter(({ code }) => code === "self_widening");
    expect(violations).toMatchObject([{ action: "governance:changed-call" }]);
  });

  it("denies a search that would reach what the policy guards, however many files come first", async () => {
    for (let n = 0; n < 300; n++) writeFileSync(`${folder("project/talk/src")}/${n}.ts`, "");
    for (const name of ["a.vault", ".token"]) writeFileSync(`${folder("project/talk/src/deep")}/${name}`, "");
    const [all, listed] = await Promise.all([
      call("seven", "Grep", { pattern: "x" }),
      call("seven", "Glob", { pattern: "**/*" }),
    ]);
    expect(all).toMatchObject({ decision: "deny", reason: expect.stringMatching(/\.token.*a\.vault.*--include/) });
    expect(listed.reason).toMatch(/reach "[^"]*a\.vault", which/);
    const narrowed = await call("seven", "Grep", { pattern: "x", glob: "*.ts" });
    expect(narrowed.decision).toBe("allow");
  });
});
