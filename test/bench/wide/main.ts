// What people wait for at the doors, the API, the command line and the console, on untidy fleets of three sizes.
// Policy commands and ledger searches have parts of their own.
import { closedLoop, median } from "../closed-loop.ts";
import { startGatehouse } from "../gatehouse.ts";
import { openGates } from "../governance.ts";
import type { Run } from "../run.ts";
import { atMost, printTable, whole } from "../targets.ts";
import { timed } from "../timed.ts";
import { askersOf, fleetOf } from "../workload.ts";
import { timeCommands, WHOLE_LEDGER } from "./commands.ts";
import { timeDoors } from "./doors.ts";
import { timeLocalStack } from "./local-stack.ts";
import { timeOidc } from "./oidc.ts";
import { timePages } from "./pages.ts";
import { timeRoutes } from "./routes.ts";

/** The large fleet is ten times the usual one in every way. */
const SIZES = [
  { agents: 100, askers: 2, rules: 20, roles: 2, argumentBytes: 100 },
  { agents: 10_000, askers: 10, rules: 200, roles: 3, argumentBytes: 10_000 },
  { agents: 100_000, askers: 100, rules: 2000, roles: 30, argumentBytes: 100_000 },
];

function untidyPolicy({ rules, roles }): string {
  const chain = Array.from({ length: roles }, (_, n) => ({
    role: `level-${n}`,
    roles: n ? [`level-${n - 1}`] : [],
    allow: [`level-${n}:*`],
  }));
  const allow = Array.from({ length: rules }, (_, n) => ({
    action: `service-0:op-${n % 10}`,
    where: { path: { glob: [`/srv/${n}/**`] } },
  }));
  const doors = { "mcp:wide:*": { tier: 0, reversible: true }, "fs:write": { tier: 1, reversible: true } };
  return [
    ...chain,
    { agent: "agent-99", roles: [`level-${roles - 1}`], allow: [...allow, ...Object.keys(doors)], tools: doors },
  ]
    .map((each) => JSON.stringify(each))
    .join("\n---\n");
}

async function timeFleet(size, run: Run): Promise<Map<string, number>> {
  const fleet = fleetOf(size.agents);
  const gatehouse = await startGatehouse(fleet);
  const times = new Map<string, number>();
  async function time(name: string, work: (round: number) => Promise<unknown>) {
    const rounds = [];
    for (let round = 0; round < run.rounds; round++) rounds.push(await timed(() => work(round)));
    times.set(name, median(rounds));
  }
  try {
    await gatehouse.stack.apply(untidyPolicy(size));
    await closedLoop(gatehouse.overNats("Gatehouse"), size.askers, 4, run.seconds);
    await gatehouse.call("/v1/policy/freeze", { agent: null });
    await gatehouse.call("/v1/policy/unfreeze", { agent: null });
    for (const agent of askersOf(fleet, size.askers)) {
      const gate = await gatehouse.connectAgent(agent.name);
      await openGates(gate, agent, 0).finally(gate.close);
    }

    const gate = await gatehouse.connectAgent("agent-99");
    const text = "A line of the report, as long as most are.\n".repeat(size.argumentBytes / 43);
    const decisions = [];
    await time("decide: the last of an agent's rules", () =>
      gate.decide("service-0:op-9", { path: `/srv/${size.rules - 1}/a`, text }),
    );
    await time("decide: a new gate, through the deepest role", async (n) =>
      decisions.push(await gate.decide("level-0:x", { n, text })),
    );
    await gate.close();

    await timeDoors(gatehouse, time, { path: `/srv/${size.rules - 1}/a`, text });
    await timeRoutes(gatehouse, time, decisions[0]);
    await timePages(gatehouse, time, decisions[0]);
    await timeCommands(gatehouse, time, decisions);
    await timeOidc(gatehouse, time);
    return times;
  } finally {
    await gatehouse.stop();
  }
}

export async function wide(run: Run): Promise<void> {
  const fleets: Map<string, number>[] = [];
  for (const size of SIZES) fleets.push(await timeFleet(size, run));
  printTable(
    ["Step", "Small, ms", "Usual, ms", "Large, ms"],
    [...fleets[0].keys()].map((name) => [name, ...fleets.map((times) => whole(times.get(name)))]),
  );
  const interactive = [...fleets.at(-1)].filter(([name]) => !name.startsWith(WHOLE_LEDGER));
  atMost("The slowest interactive step on the large fleet", Math.max(...interactive.map(([, ms]) => ms)), 1000, " ms");
  await timeLocalStack();
}
