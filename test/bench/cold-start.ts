// How long each service takes to get ready after a long history: npx tsx test/bench/cold-start.ts events|spends [SCALE]
import { setTimeout as sleep } from "node:timers/promises";
import { GOVERNANCE_STREAM } from "@gatehouse/protocol/subjects";
import { jetstreamManager } from "@nats-io/jetstream";
import postgres from "postgres";
import { connectAs } from "../harness/nats.ts";
import { startStack } from "../harness/stack.ts";
import { appendEvents } from "../upgrade/appended.ts";
import { cpuOf } from "./cpu.ts";
import { printTable, whole } from "./targets.ts";
import { timed } from "./timed.ts";

const [kind, scale = 1] = [process.argv[2], Number(process.argv[3]) || undefined];
const [AGENTS, TASKS, TOTALS] = [100_000, 100_000, 250_000].map((count) => count * scale);
const [EVENTS, SPENDS_EACH] = kind === "spends" ? [20_000 * scale, 500] : [1_000_000 * scale, 1];
const BUDGETS = ["a", "b", "c", "d", "e"];
const range = (length, item) => Array.from({ length }, (_, n) => item(n));

function* history() {
  const definition = { action: "pay:*", max: 1e9, per_ms: 86_400_000, by: ["args.order"] };
  const budgets = BUDGETS.map((name) => ({ kind: "budget", name, definition }));
  const agentOf = (n) => ({ kind: "agent", name: `agent-${n}`, definition: { allow: ["pay:*", `tool-${n % 500}:*`] } });
  const parts = [budgets, ...range(AGENTS / 1000, (part) => range(1000, (n) => agentOf(part * 1000 + n)))];
  for (const [n, changes] of parts.entries()) {
    yield { type: "PolicyApplied", policy: { version: 1, part: n + 1, parts: parts.length }, data: { changes } };
  }
  const expires_at = new Date(Date.now() + 3_600_000).toISOString();
  for (let n = 0; n < TASKS; n++) {
    const data = { task: `T-${crypto.randomUUID()}`, agent: `agent-${n}`, key: `U${"A".repeat(55)}`, expires_at };
    yield { type: "TaskOpened", data };
  }
  const spend = (n) => ({
    charges: [{ budget: BUDGETS[n % 5], amount: "1", hash: `abcd.${`${n}`.padStart(22, "0")}` }],
  });
  for (let n = 0; n < EVENTS; n++) {
    yield {
      type: "CallsCounted",
      data: { spends: range(SPENDS_EACH, (at) => spend((n * SPENDS_EACH + at) % TOTALS)) },
    };
  }
}

const stack = await startStack();
const sql = postgres(stack.databaseUrls.superuser);
const nats = await connectAs(stack.natsUrl, stack.natsCreds.unrestricted);
const rows = [];
function note(what, value) {
  console.error(`  ${what}: ${whole(value)}`);
  rows.push([what, whole(value)]);
}
async function until(isDone) {
  while (!(await isDone())) await sleep(250);
}
const isReady = async (name) => (await fetch(`${stack.urls[name]}/readyz`).catch(() => ({}))).ok;
async function timeStart(name, what) {
  await stack.kill(name);
  note(`${what}, ms`, await timed(() => stack.restart(name)));
  note(`${what}, ms of CPU time`, cpuOf({ service: stack.pid(name) }).service / 1000);
}
const timeFreeze = (verb) => timed(() => stack.api("POST", `/v1/policy/${verb}`, { agent: "agent-0" }));

try {
  for (const name of ["governance", "decision", "auditor"]) await stack.kill(name);
  const { position } = await appendEvents(stack.databaseUrls.governance, history());
  await sql`analyze governance.events`;
  note("Events", position);
  await stack.restart("governance", { ready: false });
  await until(() => isReady("governance"));
  await until(async () => (await sql`select from governance.snapshots where position >= ${position}`).length > 0);
  note("Snapshot, bytes", (await sql`select length(body) from governance.snapshots`)[0].length);
  note("GOVERNANCE, bytes", (await (await jetstreamManager(nats)).streams.info(GOVERNANCE_STREAM)).state.bytes);

  await timeStart("governance", "Governance from its snapshot");
  await timeStart("decision", "A replica");
  note("A freeze, ms", await timeFreeze("freeze"));
  await stack.kill("governance");
  await timeStart("decision", "A replica while governance is down");

  await sql`delete from governance.snapshots`;
  await timeStart("governance", "Governance without a snapshot");
  await until(async () => (await sql`select from governance.snapshots where position >= ${position}`).length > 0);

  // Enough new history for another snapshot. The probe shows how long governance's own thread is held up by it.
  const filler = { type: "CallsCounted", data: { spends: [] }, reason: "x".repeat(2 ** 16) };
  await stack.restart("governance");
  const end = await appendEvents(stack.databaseUrls.governance, Array(130).fill(filler));
  await isReady("governance");
  const waits = [];
  await until(async () => {
    for (let n = 0; n < 50; n++) waits.push(await timed(() => fetch(`${stack.urls.governance}/healthz`)));
    return (await sql`select from governance.snapshots where position > ${end.position - 3}`).length > 0;
  });
  note("The slowest answer during a snapshot, ms", Math.max(...waits));

  printTable(["Cold start", ""], rows);
} finally {
  await Promise.all([sql.end(), nats.close()]);
  await stack.stop();
}
