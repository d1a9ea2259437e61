// What tasks and budgets cost, against plain calls and OPA in the same rounds.
import type { System } from "./closed-loop.ts";
import { type Gatehouse, startGatehouse } from "./gatehouse.ts";
import { startOpa } from "./peers/opa.ts";
import { isInstalled, residentMib } from "./peers/process.ts";
import type { Run } from "./run.ts";
import { atLeast, atMost } from "./targets.ts";
import { type Agent, askersOf, callsOf, fleetOf } from "./workload.ts";

const OPEN_TASKS = 100_000;
const ASKERS = 32;
const BUDGET = { action: "*", sum: "args.amount", max: 1e15, per_ms: 86_400_000 };

const ticket = (n: number) => ({ vars: { user: `user-${n}`, ticket: n }, only: ["service-*"] });

export async function tasks(run: Run): Promise<void> {
  const fleet = fleetOf(10_000);
  const gatehouse = run.keep(await startGatehouse(fleet));
  const askers = askersOf(fleet, ASKERS);
  const gates = await Promise.all(askers.map(({ name }) => gatehouse.connectAgent(name)));
  const open = gates.map(() => []);
  let opened = 0;
  async function openUntil(count: number, n: number): Promise<void> {
    while (opened < count) open[n].push((await gates[n].task(ticket(opened++))).id);
  }
  const openAll = (count: number) =>
    Promise.all(gates.flatMap((_, n) => Array.from({ length: 8 }, () => openUntil(count, n))));

  await openAll(OPEN_TASKS / 5);
  const quietMs = [];
  for (let n = 0; n < 501; n++) {
    const startedAt = performance.now();
    await openUntil(opened + 1, 0);
    quietMs.push(performance.now() - startedAt);
  }
  const [before, startedAt] = [opened, performance.now()];
  await openAll(OPEN_TASKS);
  atLeast("Tasks opened a second, at 32 × 8", (1000 * (opened - before)) / (performance.now() - startedAt), 5000, "");
  atMost("One task opened when quiet, p50", quietMs.sort((a, b) => a - b)[250], 5, " ms");
  await Promise.all(gates.map((gate) => gate.close()));
  await gatehouse.lagMs();

  const plain = gatehouse.overNats("Calls in no task");
  const inTasks = callsInTasks(gatehouse, askers, open);
  for (const system of [plain, inTasks]) await run.warmUp(system, ASKERS, 8, 6);
  for (let round = 0; round < run.rounds; round++)
    for (const system of [plain, inTasks]) await run.measure(system, "32 × 8");
  atLeast(
    "Calls in 100,000 open tasks, of the plain rate",
    100 * run.ratio("perSecond", [inTasks, "32 × 8"], [plain]),
    85,
    "%",
  );
  atMost("A replica's memory with them", residentMib(gatehouse.stack.pid("decision")), 400, " MiB");
  await gatehouse.checkLedger(run.answersOf(plain) + run.answersOf(inTasks));
}

/** Each call goes to its agent's next task. One that needs a person stays in the first, as each task has its own gates. */
const callsInTasks = (gatehouse: Gatehouse, askers: Agent[], open: string[][]): System => ({
  name: "Calls in tasks",
  pids: gatehouse.pids,
  connect: () =>
    Promise.all(
      askers.map(async (agent, n) => {
        const gate = await gatehouse.connectAgent(agent.name);
        const joined = open[n].map(gate.join);
        let turn = Math.floor(Math.random() * open[n].length);
        const taskFor = (verdict: string) => joined[verdict === "ESCALATE" ? 0 : turn++ % open[n].length];
        return {
          calls: callsOf(agent),
          ask: ({ action, args, verdict }) => taskFor(verdict).decide(action, args),
          close: gate.close,
        };
      }),
    ),
});

export async function budgets(run: Run): Promise<void> {
  if (!isInstalled("opa")) throw new Error("Put `opa` on the PATH: see docs/performance.md.");
  const fleet = fleetOf(10_000);
  const [unbounded, bounded] = [run.keep(await startGatehouse(fleet)), run.keep(await startGatehouse(fleet))];
  await bounded.call("/v1/policy/apply", { definitions: [{ kind: "budget", name: "fleet", definition: BUDGET }] });
  const opa = run.keep(await startOpa(fleet, { log: true }));
  const [plain, budgeted] = [unbounded.overNats("No budget"), bounded.overNats("One budget for every call")];
  const shapes = ["64 × 1", "32 × 8"];

  for (const system of [plain, budgeted, opa]) await run.warmUp(system, 32, 8, 8);
  for (let round = 0; round < run.rounds; round++) {
    await run.measure(budgeted, "32 × 8", "1 × 1");
    await run.measure(plain, "1 × 1");
    await run.measure(opa, ...shapes);
  }
  const [best] = shapes.toSorted((a, b) => run.of(opa, b).perSecond - run.of(opa, a).perSecond);
  atLeast(
    "One shared budget at 32 × 8, against OPA with its log",
    run.ratio("perSecond", [budgeted, "32 × 8"], [opa, best]),
    2,
    "×",
  );
  atMost("p50 of a lone budgeted call, against a plain one", run.ratio("p50", [budgeted, "1 × 1"], [plain]), 3, "×");
  await bounded.checkLedger(run.answersOf(budgeted));
}
