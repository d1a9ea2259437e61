// What people read of a million events.
import type { Gatehouse } from "./gatehouse.ts";
import { printTable, whole } from "./targets.ts";
import { timed } from "./timed.ts";

export const GATE_READS = [
  "gates list",
  "gates list --state all --limit 50",
  "gates list --state used",
  "gates list --state cancelled --agent agent-0",
  "agent show agent-0",
  "user list",
  "history --limit 50",
  "gates list --state all",
];

export const POLICY_READS = [
  "history --limit 50",
  "history --agent agent-7",
  "explain agent-7 service-7:op-0 --at 999000",
  "agent show agent-7",
  "export --at 999000",
  "history",
];

export async function timeReads({ stack }: Gatehouse, lines: string[]): Promise<void> {
  const rows = [];
  for (const line of lines) {
    const ms = await timed(async () => {
      const { code, stderr } = await stack.cli(line.split(" "));
      if (code !== 0) throw new Error(`gatehouse ${line} exited with ${code}: ${stderr}`);
    });
    console.error(`  gatehouse ${line}: ${whole(ms)} ms`);
    rows.push([`gatehouse ${line}`, whole(ms)]);
  }
  printTable(["After a million events", "ms"], rows);
}
