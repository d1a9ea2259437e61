import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { connect } from "@gatehouse/client";
import { formatCreds, newAgentKey } from "@gatehouse/credentials/agents";
import { MAX_ENROLMENTS } from "@gatehouse/protocol/api/agents";
import { localServers } from "../harness/servers.ts";
import { type StackOptions, startStack } from "../harness/stack.ts";
import type { System } from "./closed-loop.ts";
import { httpAsker } from "./http-asker.ts";
import { type Agent, askersOf, callsOf, policyText } from "./workload.ts";

export const ECHO = "NATS echo, the limit";

export type Gatehouse = Awaited<ReturnType<typeof startGatehouse>>;

/** A stack with default settings, in which every agent of the fleet has its rules and a key. */
export async function startGatehouse(fleet: Agent[], limited = false, options: StackOptions = {}) {
  const stack = await startStack({ servers: localServers, ...options });
  const pids = () =>
    Object.fromEntries(
      ["decision", "nats", "auditor", "governance", "postgres"].flatMap((name) =>
        stack.pid(name) ? [[name, stack.pid(name)]] : [],
      ),
    );
  async function call(path: string, body?: unknown) {
    const { status, json, text } = await stack.api(body ? "POST" : "GET", path, body);
    if (status !== 200) throw new Error(`${path} answered ${status}: ${text}`);
    return json;
  }

  await stack.apply(policyText(fleet, limited));
  const creds = new Map<string, Buffer>();
  for (let start = 0; start < fleet.length; start += MAX_ENROLMENTS) {
    const pairs = fleet.slice(start, start + MAX_ENROLMENTS).map(({ name }) => ({ agent: name, ...newAgentKey() }));
    const { agents } = await call("/v1/agents/enroll", { agents: pairs.map(({ agent, key }) => ({ agent, key })) });
    for (const [n, { agent, jwt }] of agents.entries()) creds.set(agent, Buffer.from(formatCreds(jwt, pairs[n].seed)));
  }

  const connectAgent = (name: string) => connect({ url: stack.natsUrl, creds: creds.get(name) });
  const overNats = (name: string): System => ({
    name,
    pids,
    connect: (count) =>
      Promise.all(
        askersOf(fleet, count).map(async (agent) => {
          const { decide, close } = await connectAgent(agent.name);
          return { calls: callsOf(agent, limited), ask: ({ action, args }) => decide(action, args), close };
        }),
      ),
  });

  const tokens = new Map<string, string>();
  const overHttp: System = {
    name: "Gatehouse, HTTP door",
    pids,
    connect: (count, inFlight) =>
      Promise.all(
        askersOf(fleet, count).map(async (agent) => {
          if (!tokens.has(agent.name))
            tokens.set(agent.name, (await call("/v1/agents/token", { agent: agent.name })).token);
          return httpAsker(stack.decisionUrl, callsOf(agent), inFlight, {
            path: "/v1/decide",
            headers: { authorization: `Bearer ${tokens.get(agent.name)}` },
            body: ({ action, args }) => ({ action, args }),
            verdict: (reply) => reply.verdict,
          });
        }),
      ),
  };

  return {
    stack,
    stop: stack.stop,
    call,
    pids,
    connectAgent,
    overNats,
    overHttp,

    /** How long the ledger takes from now to hold every record. */
    async lagMs(): Promise<number> {
      const startedAt = performance.now();
      while ((await call("/v1/audit/health")).lag.messages > 0) await sleep(10);
      return performance.now() - startedAt;
    },

    /** The greatest age of a record that was not yet in the ledger, as the auditor's metrics tell it during `load`. */
    async worstLagMs(load: Promise<unknown>): Promise<number> {
      const seconds = [];
      while (await Promise.race([load.then(() => false), sleep(470, true)])) {
        const metrics = await (await fetch(`${stack.auditorUrl}/metrics`)).text();
        seconds.push(Number(/^gatehouse_ledger_lag_seconds (.*)$/m.exec(metrics)[1]));
      }
      return 1000 * Math.max(...seconds);
    },

    /** Counts the decisions by reading the whole ledger back and recomputing each. */
    async checkLedger(answers: number): Promise<void> {
      const [verify, replay] = await Promise.all(
        ["verify", "replay"].map((check) => stack.cli(["audit", check, "--json"])),
      );
      if (!verify.json?.ok || replay.json?.decisions !== answers || replay.json.matched !== answers) {
        throw new Error(`${answers} verdicts were given, and the ledger says ${verify.stdout} ${replay.stdout}`);
      }
    },

    /** Puts a bare echo in the replica's place for as long as `measure` runs. */
    async withEcho<Result>(measure: (echo: System) => Promise<Result>): Promise<Result> {
      await stack.kill("decision");
      const env = { ...process.env, ECHO_NATS_URL: stack.natsUrl, ECHO_CREDS: stack.natsCreds.door };
      const echo = fork(new URL("peers/echo.ts", import.meta.url), { env });
      await once(echo, "message");
      try {
        return await measure({ ...overNats(ECHO), checked: false });
      } finally {
        echo.disconnect();
        await once(echo, "exit");
        await stack.restart("decision");
      }
    },
  };
}
