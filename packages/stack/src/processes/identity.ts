import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod";

/** A process id is given out again, so only the start time tells ours from a stranger. */
export const Identity = z.object({ pid: z.int().min(1), started: z.string() });
export type Identity = z.infer<typeof Identity>;

const STOP_GRACE_MS = 10_000;

function startOnLinux(pid: number): string | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    const boot = readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim();
    const [state, threads, startTime] = [fields[0], fields[17], fields[19]];
    // The main thread can be a zombie while another, such as one in a sync, still holds the process's ports.
    return state === "Z" && Number(threads) <= 1 ? undefined : `${boot}/${startTime}`;
  } catch {
    return undefined;
  }
}

function startByPs(pid: number): string | undefined {
  const env = { ...process.env, LC_ALL: "C", TZ: "UTC" };
  const { stdout } = spawnSync("ps", ["-o", "state=,lstart=", "-p", String(pid)], { encoding: "utf8", env });
  return /^[^Z\s]\S*\s+(.+)/.exec(stdout.trim())?.[1];
}

/** Nothing for a process that has ended, even if nobody has collected it yet. */
export function identify(pid: number | undefined): Identity | undefined {
  if (!pid) return undefined;
  const started = process.platform === "linux" ? startOnLinux(pid) : startByPs(pid);
  return started === undefined ? undefined : { pid, started };
}

export const isAlive = ({ pid, started }: Identity): boolean => identify(pid)?.started === started;

export function signal(target: Identity, name: NodeJS.Signals): void {
  try {
    if (isAlive(target)) process.kill(target.pid, name);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ESRCH") throw error;
  }
}

/** Asks the process to stop, and kills it if it has not after the grace. */
export async function end(target: Identity, ask: NodeJS.Signals, graceMs = STOP_GRACE_MS): Promise<void> {
  signal(target, ask);
  signal(target, "SIGCONT");
  const deadline = performance.now() + graceMs;
  while (isAlive(target)) {
    if (performance.now() > deadline) signal(target, "SIGKILL");
    await sleep(10);
  }
}
