// npm run bench -- [PART…] [--rounds 3] [--seconds 4] [--chart FILE]
import { execFileSync } from "node:child_process";
import { cpus, totalmem } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { against } from "./against.ts";
import { governance } from "./governance.ts";
import { startRun } from "./run.ts";
import { scale } from "./scale.ts";
import { budgets, tasks } from "./state.ts";
import { printTargets } from "./targets.ts";
import { throughput } from "./throughput.ts";
import { wide } from "./wide/main.ts";

/** These also run by themselves, with options of their own. */
const script = (name: string) => () =>
  execFileSync(process.execPath, [...process.execArgv, fileURLToPath(new URL(name, import.meta.url))], {
    stdio: "inherit",
  });

const PARTS = {
  throughput,
  scale,
  tasks,
  budgets,
  against,
  governance,
  wide,
  policy: script("policy.ts"),
  audit: script("audit.ts"),
  doors: script("doors.ts"),
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: "string", default: "3" },
    seconds: { type: "string", default: "4" },
    chart: { type: "string" },
  },
});
const unknown = positionals.find((name) => !(name in PARTS));
if (unknown) throw new Error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(", ")}.`);

console.log(`${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}`);
for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  console.log(`\n## ${name}`);
  const run = startRun({ rounds: Number(values.rounds), seconds: Number(values.seconds) });
  try {
    await PARTS[name](run, values.chart);
  } finally {
    await run.finish();
  }
  printTargets();
}
