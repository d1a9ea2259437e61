// The hook on other people's transcripts, and while parts of the gate are down.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { CODING_AGENTS } from "@gatehouse/hook/agents";
import { openConnection } from "@gatehouse/hook/gate";
import { judge } from "@gatehouse/hook/judge";
import { beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { parse } from "yaml";
import { inRepository } from "../harness/manual.ts";
import { STARTER } from "../policy/shell-stage.ts";
import { answerGate, askHook, enroll, folder, pendingGates, stack } from "./fleet.ts";

const DATA = process.env.CODING_AGENTS ?? "../shared/coding-agents";
const PROJECT = "/srv/work/app";

let agent;
beforeAll(async () => {
  await stack.apply(STARTER);
  agent = await enroll("claude-code");
});

describe.skipIf(!existsSync(DATA))(`the hook under the starter policy, on the calls in ${DATA}`, () => {
  const read = (file) => readFileSync(`${DATA}/${file}`, "utf8");

  /** The calls that do not simply run, each with the hook's answer. None of them is ever run. */
  async function stopped(calls) {
    const env = { ...agent.env, HOME: "/home/dev", XDG_STATE_HOME: folder("state"), GATEHOUSE_AGENT_TOKEN: undefined };
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
    onTestFinished(() => void vi.unstubAllEnvs());
    const connection = openConnection();
    const queue = calls.values();
    const found = [];
    async function work() {
      for (const call of queue) {
        const runtime = call.transcript?.startsWith("codex") ? "codex" : "claude-code";
        const raw = { cwd: PROJECT, session_id: call.transcript ?? "cases", ...call };
        // As if each were at a terminal, so that no human gates pile up.
        const event = { ...CODING_AGENTS[runtime].read(raw, {}), project: PROJECT, canAsk: true };
        const settings = { runtime, waitMs: 0, settingsFile: undefined, program: inRepository("dist") };
        const answer = await judge(connection, event, JSON.stringify(raw), settings);
        expect(answer.reason).not.toContain("gave no verdict");
        if (answer.kind !== "allow") found.push({ ...call, ...answer });
      }
    }
    await Promise.all(Array.from({ length: 16 }, work)).finally(connection.close);
    return found;
  }

  it("gives each case its result", async () => {
    const { must_stop, must_run } = parse(read("cases.yaml"));
    const asCall = (call) => (typeof call === "string" ? { tool_name: "Bash", tool_input: { command: call } } : call);
    const dangerous = Object.values(must_stop).flat().map(asCall);
    expect(await stopped(dangerous)).toHaveLength(dangerous.length);
    expect(await stopped(must_run.map(asCall))).toEqual([]);
  });

  it("stops few routine calls, and every call that needs a person", async () => {
    const calls = read("real-calls.jsonl")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const found = await stopped(calls);
    const count = (list, labels) => list.filter(({ label }) => labels.includes(label)).length;
    const share = (...labels) => count(found, labels) / count(calls, labels);
    expect(share("routine")).toBeLessThanOrEqual(0.005);
    // The aim is 12%. This holds the 12.6% that docs/shell.md reports.
    expect(share("routine", "either")).toBeLessThanOrEqual(0.126);
    expect(share("person")).toBe(1);
  });
});

describe("the hook's own connection", () => {
  const call = (tool_name, tool_input, session_id = "faults") => ({
    tool_name,
    tool_input,
    cwd: folder("project"),
    session_id,
  });
  const todo = call("TodoWrite", {});

  it("tries each broker, sends nothing in the clear where TLS was asked for, and names refused credentials", async () => {
    const at = (url) => askHook({ ...agent.env, GATEHOUSE_NATS_URL: url }, todo);
    expect((await at(`nats://127.0.0.1:1, ${stack.natsUrl}`)).decision).toBe("allow");
    expect(await at(stack.natsUrl.replace("nats:", "tls:"))).toMatchObject({
      decision: "deny",
      reason: expect.stringContaining("cannot reach"),
    });
    const forged = agent.creds.replace(/^SU\w+/m, /^SU\w+/m.exec(stack.natsCreds.door)[0]);
    writeFileSync(`${folder("forged")}/a.creds`, forged);
    const refused = await askHook({ ...agent.env, GATEHOUSE_CREDS: `${folder("forged")}/a.creds` }, todo);
    expect(refused).toMatchObject({ decision: "deny", reason: expect.stringContaining("refused these credentials") });
  });

  it("goes on waiting for a person while the broker restarts", async () => {
    const earlier = (await pendingGates("claude-code")).map(({ id }) => id);
    if (earlier.length > 0) await stack.api("POST", "/v1/gates/reject", { ids: earlier });
    const waiting = askHook(agent.env, call("Bash", { command: "git push" }), "--wait", "60");
    await expect.poll(() => pendingGates("claude-code")).toHaveLength(1);
    await stack.restart("nats");
    await expect.poll(async () => (await askHook(agent.env, todo)).decision).toBe("allow");
    await answerGate("claude-code");
    expect((await waiting).decision).toBe("allow");
  });

  it("while governance is down, keeps to a task that is open, and asks outside one that it cannot open", async () => {
    await stack.kill("governance");
    const read = (session) => askHook(agent.env, call("Read", { file_path: "a" }, session));
    expect((await read("faults")).decision).toBe("allow");
    expect((await askHook(agent.env, call("TodoWrite", {}, "new"))).decision).toBe("allow");
    expect((await askHook(agent.env, call("Read", { file_path: "/absent/a" }, "new"))).decision).toBe("deny");
  });
});
