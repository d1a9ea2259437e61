// The last release, built from this repository's history.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { cleanEnv } from "../harness/cli.ts";
import { inRepository } from "../harness/manual.ts";

const COMMIT = "4a698fe";
// Not under node_modules, where the bundlers would take its source for a library's.
const FOLDER = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "gatehouse-tests", `released-${COMMIT}`);
const git = { cwd: inRepository("."), maxBuffer: 2 ** 28 };

/** A shallow clone and an unpacked archive lack it. */
export const hasReleasedCommit = spawnSync("git", ["cat-file", "-e", `${COMMIT}^{commit}`], git).status === 0;

function build(): void {
  const done = join(FOLDER, ".built");
  if (existsSync(done)) return;
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  execFileSync("tar", ["-x", "-C", FOLDER], { input: execFileSync("git", ["archive", COMMIT], git) });
  execFileSync("npm", ["run", "--silent", "build"], { cwd: FOLDER });
  writeFileSync(done, "");
}

/** The first call installs and builds it. */
export async function released() {
  build();
  const entry = join(FOLDER, "dist/gatehouse.js");
  const { connect } = await import(pathToFileURL(join(FOLDER, "packages/client/dist/main.js")).href);
  return { entry, connect };
}

/** Runs one build's command on a home, and gives what it prints as JSON. It throws if the command fails. */
export const commandOf =
  (entry: string, home: string) =>
  (...args: string[]) => {
    const env = { ...cleanEnv(), GATEHOUSE_HOME: home };
    const { status, stdout, stderr } = spawnSync(process.execPath, [entry, ...args, "--json"], { cwd: home, env });
    if (status !== 0) throw new Error(`gatehouse ${args.join(" ")} exited with ${status}: ${stderr}${stdout}`);
    return stdout.length === 0 ? undefined : JSON.parse(stdout.toString());
  };

export const POLICY = `
agent: builder
allow: [fs:read, pay:invoice]
deny: [send:email]
tools:
  fs:read: { tier: 0, reversible: true }
  pay:invoice: { tier: 3 }
`;
