import { type ChildProcess, spawn } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { dirname } from "node:path";
import { makePrivateFolder } from "../deployment/private-files.ts";

export const PROCESS_NAMES = ["postgres", "nats", "governance", "decision", "auditor"] as const;
export type ProcessName = (typeof PROCESS_NAMES)[number];

export type Command = {
  readonly command: string;
  readonly args: readonly string[];
  readonly env: NodeJS.ProcessEnv;
  readonly log: string;
  /** Run as this user, who reaches `folder` as `HANDED_FOLDER` without a right to the folders above it. */
  readonly as?: { readonly uid: number; readonly gid: number; readonly folder: string };
};

export type Program = Command & {
  readonly name: ProcessName;
  /** Tells replicas apart: `decision`, `decision-2`. */
  readonly label: string;
  /** The exit code by which it says that a setting is wrong. */
  readonly usageExitCode?: number;
  readonly beforeStart?: () => void;
  readonly isReady: () => Promise<boolean>;
  /** Called before each start. Gives a check that names the reason once that process needs a restart. */
  readonly watch?: () => () => string | undefined;
};

export const HANDED_FOLDER = "/proc/self/fd/3";

/** On SIGTERM Postgres waits for its clients to leave. */
export const stopSignalOf = (name: ProcessName): NodeJS.Signals => (name === "postgres" ? "SIGINT" : "SIGTERM");

export function launch({ command, args, env, log, as }: Command): ChildProcess {
  makePrivateFolder(dirname(log));
  const output = openSync(log, "a", 0o600);
  const handed = as ? [openSync(as.folder, "r")] : [];
  try {
    // In a group of its own it does not see Ctrl-C, so the stack can stop in order.
    return spawn(command, args, {
      env,
      uid: as?.uid,
      gid: as?.gid,
      detached: true,
      ...(as && { cwd: "/" }),
      stdio: ["ignore", output, output, ...handed],
    });
  } finally {
    for (const descriptor of [output, ...handed]) closeSync(descriptor);
  }
}
