// The one stack that all suites share. Each suite has agents and actions of its own.
import { mkdirSync, realpathSync, rmSync } from "node:fs";
import { connect } from "@gatehouse/client";
import { afterAll, beforeAll, expect } from "vitest";
import { temporaryFolder } from "../harness/cli.ts";
import { type Stack, startStack } from "../harness/stack.ts";

export let stack: Stack;
const root = realpathSync(temporaryFolder());
const closers: (() => unknown)[] = [];

beforeAll(async () => {
  stack = await startStack();
});
afterAll(async () => {
  await Promise.allSettled(closers.map((close) => close()));
  await stack?.stop();
  rmSync(root, { recursive: true });
});

export const closeAtEnd = (close: () => unknown) => closers.push(close);

/** A folder outside Gatehouse's home, which the hook keeps agents from. */
export function folder(name: string): string {
  mkdirSync(`${root}/${name}`, { recursive: true });
  return `${root}/${name}`;
}

export async function enroll(name: string) {
  const { credsFile, creds, key } = await stack.enroll(name);
  const gate = await connect({ url: stack.natsUrl, creds: credsFile });
  closeAtEnd(gate.close);
  return { name, gate, key, creds, env: { GATEHOUSE_NATS_URL: stack.natsUrl, GATEHOUSE_CREDS: credsFile } };
}

export const tokenOf = async (name: string): Promise<string> =>
  (await stack.cli(["agent", "token", name, "--json"])).json.token;

export const pendingGates = async (agent: string) =>
  (await stack.api("GET", `/v1/gates?state=pending&agent=${agent}`)).json;

/** Answers the agent's one pending gate, once there is one, and gives it. */
export async function answerGate(agent: string, answer = "approve", reason?: string) {
  await expect.poll(() => pendingGates(agent)).toHaveLength(1);
  const [gate] = await pendingGates(agent);
  expect((await stack.api("POST", `/v1/gates/${answer}`, { ids: [gate.id], reason })).status).toBe(200);
  return gate;
}

/** The agent's entries of one kind in the ledger, oldest first. */
export async function entriesOf(agent: string, kind: string) {
  const { json } = await stack.api("GET", `/v1/audit/entries?order=oldest&limit=1000&agent=${agent}`);
  return json.entries.filter((entry) => entry.kind === kind);
}

export const outcomesOf = async (agent: string) => (await entriesOf(agent, "report")).map(({ outcome }) => outcome);

export async function post(token: string | undefined, path: string, body: unknown, headers = {}) {
  const response = await fetch(stack.decisionUrl + path, {
    method: "POST",
    headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }), ...headers },
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
  return { status: response.status, headers: response.headers, json: await response.json() };
}

export async function askHook(env: object, event: object | string, ...flags: string[]) {
  const input = typeof event === "string" ? event : JSON.stringify({ hook_event_name: "PreToolUse", ...event });
  const isolated = {
    HOME: folder("home"),
    TMPDIR: folder("tmp"),
    XDG_STATE_HOME: undefined,
    CLAUDE_CONFIG_DIR: undefined,
    CLAUDE_CODE_ENTRYPOINT: undefined,
    CLAUDE_CODE_SESSION_ATTENDED: undefined,
    CLAUDE_PROJECT_DIR: undefined,
  };
  const { code, json, stderr } = await stack.cli(["hook", "claude-code", ...flags], {
    env: { ...isolated, ...env },
    input,
  });
  const { permissionDecision: decision, permissionDecisionReason: reason } = json?.hookSpecificOutput ?? {};
  return { code, decision, reason, stderr };
}
