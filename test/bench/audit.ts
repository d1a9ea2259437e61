// The ledger at size: npx tsx test/bench/audit.ts [--entries 5000000] [--agents 10000]. It reads CPU times from /proc.
// With --observed, every agent is observed and has no grant, and only `audit suggest` is measured.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { parseArgs } from "node:util";
import { enact } from "@gatehouse/policy/state";
import { superuser } from "../audit/superuser.ts";
import { cleanEnv, GATEHOUSE } from "../harness/cli.ts";
import { startStack } from "../harness/stack.ts";
import { enrolFleet, fill } from "./audit-fill.ts";

const { values } = parseArgs({
  options: {
    entries: { type: "string", default: "5000000" },
    agents: { type: "string", default: "10000" },
    observed: { type: "boolean" },
  },
});
const [entries, agents] = [Number(values.entries), Number(values.agents)];
const stack = await startStack({ replicas: 0 });
const { sql } = await superuser(stack);
const show = (name: string, result: string) => console.log(`${name.padEnd(52)}${result}`);

/** Of a process and its children, living or ended. */
function cpuSeconds(pid: number | string): number {
  const ticks = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").slice(11, 15);
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ").filter(Boolean);
  return [...ticks.map((tick) => Number(tick) / 100), ...children.map(cpuSeconds)].reduce((a, b) => a + b);
}

const servicesCpu = () => ["auditor", "postgres"].map((name) => cpuSeconds(stack.pid(name)));

function showCpuSince(name: string, before: number[]): void {
  const [auditor, postgres] = servicesCpu().map((after, at) => (((after - before[at]) * 1e6) / entries).toFixed(1));
  show(name, `${auditor} µs in the auditor, ${postgres} µs in Postgres`);
}

const REPORT_USAGE = `data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))`;

/** Runs a command over `count` entries. Without `check`, its output is thrown away. */
async function command(args: string[], count: number, check?: (result) => boolean): Promise<void> {
  const startMs = performance.now();
  const child = spawn(process.execPath, ["--import", REPORT_USAGE, GATEHOUSE, "audit", ...args], {
    env: { ...cleanEnv(), GATEHOUSE_HOME: stack.home },
    stdio: ["ignore", check ? "pipe" : "ignore", "pipe"],
  });
  const [stdout, stderr, [code]] = await Promise.all([
    check && text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  if (code !== 0 || (check && !check(JSON.parse(stdout)))) throw new Error(`audit ${args[0]}: ${stdout} ${stderr}`);
  const rate = Math.round(count / ((performance.now() - startMs) / 1000)).toLocaleString("en");
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(stderr);
  const cpu = ((userCPUTime + systemCPUTime) / count).toFixed(1);
  show(`audit ${args[0]}`, `${rate} entries/s, ${Math.round(maxRSS / 1024)} MB at most, ${cpu} µs of its own CPU each`);
}

/** The first time after a start, with nothing cached in the auditor, and the median of the next five. */
async function request(name: string, route: string, query = {}): Promise<void> {
  await stack.restart("auditor");
  await stack.api("GET", "/v1/audit/entries");
  const times: number[] = [];
  let rows: number | undefined;
  for (let round = 0; round < 6; round++) {
    const startMs = performance.now();
    const { status, text, json } = await stack.api("GET", `/v1/audit/${route}?${new URLSearchParams(query)}`);
    if (status !== 200) throw new Error(`${name}: ${text}`);
    times.push(performance.now() - startMs);
    rows = (Array.isArray(json) ? json : json?.entries)?.length;
  }
  const [first, ...later] = times;
  const median = later.sort((a, b) => a - b)[2];
  show(name, `${median.toFixed(0)} ms, ${first.toFixed(0)} ms cold${rows === undefined ? "" : `, ${rows} rows`}`);
}

async function draftForAll(fleet): Promise<void> {
  const definition = { observe_until: new Date(Date.now() + 86_400_000).toISOString() };
  const changes = fleet.agents.map(({ agent }) => ({ kind: "agent", name: agent, definition }));
  const { status, text } = await stack.api("POST", "/v1/policy/apply", { definitions: changes });
  if (status !== 200) throw new Error(text);
  enact(fleet.policy, [{ type: "PolicyApplied", data: { changes } }]);
  fleet.policy.version++;
  await fill(stack, fleet, entries, Date.now());
  const before = servicesCpu();
  await command(["suggest"], entries);
  showCpuSince("CPU a decision to serve it", before);
}

async function measureAll(fleet): Promise<void> {
  const endMs = Date.now();
  const hoursAgo = (hours: number) => new Date(endMs - hours * 3_600_000).toISOString();
  const before = servicesCpu();
  await fill(stack, fleet, entries, endMs);
  showCpuSince("CPU a decision", before);
  const [{ bytes }] = await sql`
    select sum(pg_total_relation_size(schemaname || '.' || tablename)) as bytes from pg_tables
    where schemaname in ('ledger', 'search')`;
  show("On disk, indexes included", `${Math.round(bytes / entries)} bytes a decision`);

  await command(["verify", "--json"], entries, (result) => result.entries > entries);
  await command(["replay", "--json"], entries, (result) => result.matched === entries);
  await command(["export", "--since", hoursAgo(2.4)], entries / 10);
  await command(["suggest"], entries);

  const ref = `audit://replica1/${Math.ceil(entries / 6)}`;
  for (const [name, query] of Object.entries({
    newest: {},
    "an hour, long ago": { since: hoursAgo(20), until: hoursAgo(19) },
    agent: { agent: "agent-77" },
    "action pattern": { action: "*:operation12*" },
    verdict: { verdict: "ESCALATE" },
    "a code that never occurs": { code: "frozen" },
    gate: { gate: "HG-77" },
    "a rare context value": { context: "task=task-1000" },
    "a context value that all have": { context: "env=production" },
    "agent and verdict": { agent: "agent-77", verdict: "ESCALATE" },
    "agent and an action it seldom asks for": { agent: "agent-77", action: "service0:operation0" },
    "agent, verdict and a common context value": { agent: "agent-77", verdict: "ESCALATE", context: "env=production" },
    violations: { kind: "violation" },
  })) {
    await request(`Search: ${name}`, "entries", query);
  }
  await request("One entry", "entry", { ref });
  await request("A proof", "proof", { ref });
  await request("Verdicts over a day", "counts", { since: hoursAgo(24), step_ms: 900_000 });
  await request("Verdicts over a day, one agent", "counts", {
    since: hoursAgo(24),
    step_ms: 900_000,
    agent: "agent-77",
  });
  await request("Most denied calls", "denied");
  await request("Actions seen", "actions");
  await request("Agents last seen", "last-seen");
  await request("Health", "health");

  const reindexMs = performance.now();
  const { json: built } = await stack.cli(["audit", "reindex", "--json"]);
  show("audit reindex", `${built.entries} entries in ${Math.round(performance.now() - reindexMs)} ms`);

  const startMs = performance.now();
  const { json } = await stack.cli(["audit", "erase", "--agent", "agent-77", "--json"]);
  show("audit erase --agent", `${json.erased} payloads in ${Math.round(performance.now() - startMs)} ms`);
}

try {
  await (values.observed ? draftForAll : measureAll)(await enrolFleet(stack, agents));
} finally {
  await sql.end();
  await stack.stop();
}
