// How quickly a change is in force, gates open and a replica starts.
import { setTimeout as sleep } from "node:timers/promises";
import { closedLoop, median } from "./closed-loop.ts";
import { type Gatehouse, startGatehouse } from "./gatehouse.ts";
import { GATE_READS, POLICY_READS, timeReads } from "./long-history.ts";
import { addPolicyEvents } from "./policy-events.ts";
import type { Run } from "./run.ts";
import { atLeast, atMost, whole } from "./targets.ts";
import { timed } from "./timed.ts";
import { type Agent, askersOf, fleetOf } from "./workload.ts";

const EVENTS = 1_000_000;

export async function governance(run: Run): Promise<void> {
  const fleet = fleetOf(10_000);
  let gatehouse = run.keep(await startGatehouse(fleet));
  const startMs = async (name: string) => {
    const times = [];
    for (let round = 0; round < run.rounds; round++) {
      await gatehouse.stack.kill(name);
      times.push(await timed(() => gatehouse.stack.restart(name)));
    }
    return median(times);
  };

  atMost("A replica with 10,000 agents is ready in", await startMs("decision"), 1000, " ms");
  atMost("The slowest grant or revoke under load is in force in", await slowestChangeMs(gatehouse, run), 250, " ms");

  const gates = await Promise.all(
    askersOf(fleet, 100).map(async (agent) => ({ agent, gate: await gatehouse.connectAgent(agent.name) })),
  );
  const rates = [];
  let { position } = await gatehouse.call("/v1/gates/groups");
  for (let round = 0; position < EVENTS; round++) {
    await gatehouse.call("/v1/policy/freeze", { agent: null });
    await gatehouse.call("/v1/policy/unfreeze", { agent: null });
    const ms = await timed(() => Promise.all(gates.map(({ agent, gate }) => openGates(gate, agent, round))));
    rates.push((gates.length * 100_000) / ms);
    ({ position } = await gatehouse.call("/v1/gates/groups"));
  }
  await Promise.all(gates.map(({ gate }) => gate.close()));
  atLeast("New human gates", median(rates), 1000, " a second");
  atMost("A replica is ready after a million gate events in", await startMs("decision"), 5000, " ms");
  atMost("Governance is ready after a million gate events in", await startMs("governance"), 10_000, " ms");
  await timeReads(gatehouse, GATE_READS);

  gatehouse = run.keep(await startGatehouse(fleet));
  await addPolicyEvents(gatehouse, fleet, EVENTS);
  atMost("A replica is ready after a million policy events in", await startMs("decision"), 5000, " ms");
  atMost("Governance is ready after a million policy events in", await startMs("governance"), 10_000, " ms");
  await timeReads(gatehouse, POLICY_READS);
  await gatehouse.stack.kill("governance");
  atMost("With governance down too, a replica is ready in", await startMs("decision"), 5000, " ms");
}

/** Opens the agent's hundred gates, two at a time. */
export async function openGates(gate, agent: Agent, round: number): Promise<void> {
  const lane = async (first: number) => {
    for (let n = first; n < 100; n += 2) {
      const { verdict } = await gate.decide(agent.escalate[0], { round, n });
      if (verdict !== "ESCALATE") throw new Error(`a new call got ${verdict}`);
    }
  };
  await Promise.all([lane(0), lane(1)]);
}

async function slowestChangeMs({ call, overNats }: Gatehouse, { seconds }: Run): Promise<number> {
  const load = closedLoop(overNats("Gatehouse"), 32, 8, 2 * seconds);
  await sleep(1500);
  const times = [];
  for (const until = performance.now() + (2 * seconds - 1) * 1000; performance.now() < until; ) {
    for (const change of ["grant", "revoke"]) {
      const ms = await timed(async () => {
        const { in_force, changed } = await call(`/v1/policy/${change}`, { agent: "agent-1", pattern: "extra:tool" });
        if (!in_force || !changed) throw new Error(`a ${change} did not come into force`);
      });
      times.push(ms);
    }
  }
  await load;
  console.error(`  ${times.length} changes, in force after a median of ${whole(median(times))} ms`);
  return Math.max(...times);
}
