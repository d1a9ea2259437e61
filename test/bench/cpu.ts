// Where a system's time goes, by process. It moves less with the machine's other work than a rate does. Linux only.
import { existsSync, readFileSync } from "node:fs";
import { identify } from "@gatehouse/stack/processes/identity";
import { familyOf } from "../harness/processes.ts";

const MICROSECONDS_PER_TICK = 10_000;

function ticksOf(pid: number): number {
  if (!existsSync(`/proc/${pid}/stat`)) return 0;
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
  // Its own user and system time, and that of the children that it has reaped.
  return fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0);
}

/** The microseconds that each process has used so far, with its children, and this one as `client`. */
export function cpuOf(pids: Record<string, number>): Record<string, number> {
  const { user, system } = process.cpuUsage();
  const used = Object.entries(pids).map(([name, pid]) => [
    name,
    MICROSECONDS_PER_TICK * familyOf(identify(pid)).reduce((sum, member) => sum + ticksOf(member.pid), 0),
  ]);
  return { client: user + system, ...Object.fromEntries(used) };
}
