// The commands that start, stop and re-key a local stack, in a home of their own.
import { rmSync } from "node:fs";
import { runCli, temporaryFolder } from "../../harness/cli.ts";
import { printTable, whole } from "../targets.ts";
import { timed } from "../timed.ts";

const ROTATIONS = ["checkpoint-key", "call-key", "agent-signer", "service-signer", "operator", "database-passwords"];
const STEPS = [
  ["demo", "demo"],
  ["up, the first time", "up --detach"],
  ...ROTATIONS.map((key) => [`rotate ${key}`, `rotate ${key}`]),
  ["down", "down"],
  ["up, again", "up --detach"],
];

export async function timeLocalStack(): Promise<void> {
  const home = temporaryFolder();
  const rows = [];
  try {
    for (const [name, line] of STEPS) {
      const ms = await timed(async () => {
        const { code, stderr } = await runCli(home, line.split(" "));
        if (code !== 0) throw new Error(`gatehouse ${line} exited with ${code}: ${stderr}`);
      });
      rows.push([`gatehouse ${name}`, whole(ms)]);
    }
  } finally {
    await runCli(home, ["down"]);
    rmSync(home, { recursive: true, force: true });
  }
  printTable(["Step", "ms"], rows);
}
