// Decisions a second beside the peers. Systems take turns within each round.
import postgres from "postgres";
import { drawChart } from "./chart.ts";
import { median } from "./closed-loop.ts";
import { ECHO, startGatehouse } from "./gatehouse.ts";
import { startCerbos } from "./peers/cerbos.ts";
import { startOpa } from "./peers/opa.ts";
import { isInstalled, residentMib } from "./peers/process.ts";
import type { Run } from "./run.ts";
import { atLeast, atMost } from "./targets.ts";
import { fleetOf } from "./workload.ts";

/** A peer is tried at each of these, and compared at its best. */
const PEER_SHAPES = ["16 × 1", "64 × 1", "256 × 1", "32 × 8"];
const WAKE_SECONDS = 3;

export async function throughput(run: Run, chartFile?: string): Promise<void> {
  if (!isInstalled("opa")) throw new Error("Put `opa` on the PATH: see docs/performance.md.");
  const fleet = fleetOf(10_000);
  const gatehouse = run.keep(await startGatehouse(fleet));
  const logging = run.keep(await startOpa(fleet, { log: true }));
  const silent = run.keep(await startOpa(fleet, { log: false }));
  const cerbos = isInstalled("cerbos") ? run.keep(await startCerbos(fleet)) : undefined;
  if (!cerbos) console.error("Cerbos is left out, since `cerbos` is not on the PATH.");

  const nats = gatehouse.overNats("Gatehouse");
  const lags = [];
  const memory = { replica: [], opa: [] };
  for (const system of [logging, silent, cerbos, gatehouse.overHttp].filter(Boolean)) await run.warmUp(system, 64, 1);
  // This also opens the gates that the escalated calls repeat.
  await run.warmUp(nats, 256, 1);
  await run.warmUp(nats, 32, 8);
  // A system has been idle for a minute when its turn comes.
  const wake = (system) => run.warmUp(system, 32, 8, WAKE_SECONDS);
  for (let round = 0; round < run.rounds; round++) {
    lags.push(await gatehouse.worstLagMs(wake(nats)));
    await run.measure(nats, "32 × 8", "256 × 1", "1 × 1");
    await run.measure(gatehouse.overHttp, "64 × 1");
    memory.replica.push(residentMib(gatehouse.stack.pid("decision")));
    await wake(logging);
    await run.measure(logging, ...PEER_SHAPES, "1 × 1");
    await wake(silent);
    await run.measure(silent, ...PEER_SHAPES);
    memory.opa.push(residentMib(logging.pid));
    if (cerbos) await wake(cerbos).then(() => run.measure(cerbos, ...PEER_SHAPES));
  }
  await gatehouse.withEcho(async (echo) => {
    for (let round = 0; round < run.rounds; round++) await run.measure(echo, "32 × 8", "256 × 1");
  });

  const answers = run.answersOf(nats) + run.answersOf(gatehouse.overHttp);
  await gatehouse.checkLedger(answers);
  console.error(`  All ${answers} verdicts were right, and each is in the ledger once.`);

  const best = (peer) => Math.max(...PEER_SHAPES.map((shape) => run.of(peer, shape).perSecond));
  const full = run.of(nats, "32 × 8");
  const opaP99 = Math.min(...["256 × 1", "32 × 8"].map((shape) => run.of(logging, shape).p99));
  atLeast("32 × 8, against OPA with its log", full.perSecond / best(logging), 3, "×");
  atLeast("32 × 8, against OPA with no log", full.perSecond / best(silent), 2, "×");
  atMost("p99 at 32 × 8, against logging OPA's at 256 in flight", full.p99 / opaP99, 0.5, "×");
  atLeast("256 × 1, against OPA with its log", run.of(nats, "256 × 1").perSecond / best(logging), 1.5, "×");
  atLeast(
    "HTTP door, against OPA with its log",
    run.of(gatehouse.overHttp, "64 × 1").perSecond / best(logging),
    1.25,
    "×",
  );
  atMost(
    "p50 of one request at a time, against OPA's",
    run.of(nats, "1 × 1").p50 / run.of(logging, "1 × 1").p50,
    4,
    "×",
  );
  atMost("The auditor's worst lag at full load", Math.max(...lags), 1000, " ms");
  atMost("Ledger on disk for each decision", (await ledgerBytes(gatehouse.stack)) / answers, 750, " bytes");
  atMost(
    "A replica's memory after load, against OPA's",
    median(memory.replica),
    Math.round(median(memory.opa)),
    " MiB",
  );

  if (chartFile === undefined) return;
  drawChart(chartFile, [
    ["NATS echo, 32 × 8", run.of({ name: ECHO }, "32 × 8").perSecond],
    ...["32 × 8", "256 × 1"].map((shape) => [`Gatehouse, ${shape}`, run.of(nats, shape).perSecond]),
    ["Gatehouse over HTTP, 64 × 1", run.of(gatehouse.overHttp, "64 × 1").perSecond],
    ...[silent, logging, cerbos].filter(Boolean).map((peer) => [`${peer.name}, at its best`, best(peer)]),
  ]);
}

async function ledgerBytes(stack): Promise<number> {
  const sql = postgres(stack.databaseUrls.superuser);
  const [{ bytes }] = await sql`
    select sum(pg_total_relation_size(oid)) as bytes from pg_class
    where relnamespace = 'ledger'::regnamespace and relkind = 'r'`;
  await sql.end();
  return Number(bytes);
}
