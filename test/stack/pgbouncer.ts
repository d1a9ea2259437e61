import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { portKeeper } from "@gatehouse/stack/local/ports";
import { temporaryFolder } from "../harness/cli.ts";

const PROGRAM = ["/usr/sbin", ...process.env.PATH.split(delimiter)].map((at) => join(at, "pgbouncer")).find(existsSync);
export const hasPgBouncer = PROGRAM !== undefined;

/** PgBouncer in session mode with its default settings, for the users of these URLs of one server. */
export async function startPgBouncer(urls: string[]) {
  const folder = temporaryFolder();
  const port = await portKeeper(join(folder, "ports.json"), console.error)("pgbouncer");
  const users = urls.map((url) => new URL(url));
  const [config, passwords] = [join(folder, "pgbouncer.ini"), join(folder, "users.txt")];
  writeFileSync(passwords, users.map(({ username, password }) => `"${username}" "${password}"\n`).join(""));
  writeFileSync(
    config,
    `[databases]
* = host=127.0.0.1 port=${users[0].port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
pool_mode = session
auth_type = scram-sha-256
auth_file = ${passwords}
`,
  );
  // It refuses to stay root, and reads its files before it changes user.
  const child = spawn(PROGRAM, [...(process.getuid() === 0 ? ["--user", "nobody"] : []), config]);
  const exited = once(child, "exit");
  let log = "";
  await new Promise((resolve, reject) => {
    child.stderr.on("data", (text) => {
      log += text;
      if (log.includes("process up")) resolve(undefined);
    });
    exited.then(() => reject(new Error(`PgBouncer ended: ${log}`)));
  });
  return {
    through: (url: string) => Object.assign(new URL(url), { port }).href,
    async stop() {
      child.kill("SIGKILL");
      await exited;
      rmSync(folder, { recursive: true });
    },
  };
}
