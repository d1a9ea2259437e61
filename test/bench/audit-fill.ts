// Fills a ledger through the real stream and auditor, with verdicts that a replay will accept.
import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { newAgentKey } from "@gatehouse/credentials/agents";
import { dryRun } from "@gatehouse/policy/dry-run";
import { createPolicy, evolve } from "@gatehouse/policy/state";
import { DECISIONS_STREAM } from "@gatehouse/protocol/subjects";
import { jetstreamManager } from "@nats-io/jetstream";
import { publisher, record } from "../audit/records.ts";

const TOOLS = 500;
const RECORDS_A_MESSAGE = 125;
const RUNS = ["replica1", "replica2"];

const toolName = (number: number): string => `service${number % 25}:operation${number % TOOLS}`;
const isIrreversible = (number: number): boolean => number % 10 === 0;
/** An agent's twenty grants are consecutive tools, of which the first is irreversible. */
const firstTool = (agent: number): number => (agent * 10) % TOOLS;

export async function enrolFleet(stack, size: number) {
  const post = async (path: string, body: unknown) => {
    const { status, text } = await stack.api("POST", path, body);
    if (status !== 200) throw new Error(`${path}: ${text}`);
  };
  const agents = Array.from({ length: size }, (_, number) => ({ agent: `agent-${number}`, key: newAgentKey().key }));
  const tools = Array.from({ length: TOOLS }, (_, number) => {
    const definition = [{ tier: isIrreversible(number) ? 3 : 1, reversible: !isIrreversible(number) }];
    return { kind: "tool", name: toolName(number), definition };
  });
  const grants = agents.map(({ agent }, number) => {
    const allow = Array.from({ length: 20 }, (_, at) => toolName(firstTool(number) + at));
    return { kind: "agent", name: agent, definition: { allow } };
  });
  await post("/v1/policy/apply", { definitions: [...tools, ...grants] });
  for (let at = 0; at < size; at += 10_000) await post("/v1/agents/enroll", { agents: agents.slice(at, at + 10_000) });

  const policy = createPolicy();
  const { stdout } = await stack.cli(["audit", "export", "--kind", "event"]);
  for (const line of stdout.trimEnd().split("\n")) {
    const event = JSON.parse(line);
    if (event.policy) evolve(policy, event);
  }
  return { agents, policy };
}

/** 70% ALLOW, 25% DENY and 5% ESCALATE, spread over the day before `endMs`. */
export async function fill(stack, { agents, policy }, count: number, endMs: number): Promise<void> {
  const { nats, publish } = await publisher(stack);
  const streams = await jetstreamManager(nats);
  const waiting = async () => (await streams.streams.info(DECISIONS_STREAM)).state.messages;
  const numbers = RUNS.map(() => 0);

  function decision(serial: number, run: number, at: string): string {
    const number = randomInt(agents.length);
    const { agent, key } = agents[number];
    const share = randomInt(100);
    const step = share < 5 ? 0 : share < 30 ? 20 + randomInt(TOOLS - 20) : 1 + randomInt(9);
    const action = toolName(firstTool(number) + step);
    const args = { path: `/srv/work/${agent}/file-${randomInt(1e6)}.txt`, limit: randomInt(100) };
    const context = { task: `task-${Math.floor(serial / 20)}`, env: "production" };
    const { demand, ...evaluation } = dryRun(policy, { agent, action, args, nowMs: endMs });
    const human_gate_id = demand ? `HG-${number}` : null;
    const fields = { agent, key, at, action, ...evaluation, human_gate_id, policy_version: policy.version };
    return record(RUNS[run], ++numbers[run], fields, { args, context });
  }

  let stored: Promise<unknown> | undefined;
  for (let serial = 0, message = 0; serial < count; message++) {
    const at = new Date(endMs - 86_400_000 * (1 - serial / count)).toISOString();
    const length = Math.min(RECORDS_A_MESSAGE, count - serial);
    const body = Array.from({ length }, () => decision(serial++, message % RUNS.length, at)).join("\n");
    await stored;
    stored = publish(body);
    while (message % 100 === 0 && (await waiting()) > 500) await sleep(20);
  }
  await stored;
  while ((await waiting()) > 0) await sleep(20);
  await nats.close();
}
