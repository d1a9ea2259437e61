import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { type Client, connect, type Decision, type Gate, GateError } from "@gatehouse/client";

type Setting = { home: string; folder: string; natsUrl: string; say(line?: string): void };

export type Stage = ReturnType<typeof openStage>;

/** The demo's people use the real command, and its agents the real client. Every step is checked as it is told. */
export function openStage({ home, folder, natsUrl, say }: Setting) {
  const connections: Gate[] = [];
  const decisions: Decision[] = [];

  async function run<Result>(...args: string[]): Promise<Result> {
    say(`   $ gatehouse ${args.map((arg) => (arg.includes(" ") ? `'${arg}'` : arg)).join(" ")}`);
    const { stdout } = await promisify(execFile)(process.execPath, [process.argv[1] as string, ...args, "--json"], {
      cwd: folder,
      env: { ...process.env, GATEHOUSE_HOME: home },
    });
    return JSON.parse(stdout);
  }

  async function enroll(agent: string): Promise<Client> {
    await run("agent", "enroll", agent, "--out", `${agent}.creds`);
    const client = await connect({ url: natsUrl, creds: join(folder, `${agent}.creds`) });
    connections.push(client);
    return client;
  }

  /** Gives a function that asks as this client, and runs the tool, which tells what it did, only on ALLOW. */
  function actor(client: Client) {
    return async <Args extends object>(
      expected: Decision["code"],
      action: string,
      args: Args,
      tool: (args: Args) => string,
    ) => {
      const pass = await client.authorize(action, args, { waitMs: 0 }).catch((error: unknown) => {
        if (error instanceof GateError && error.decision) return { decision: error.decision };
        throw error;
      });
      const { decision } = pass;
      decisions.push(decision);
      say(`   ${decision.verdict.padEnd(8)} ${decision.agent} asks for ${action}`);
      say(`            ${decision.reason}`);
      if (decision.code !== expected)
        throw new Error(`The gate answered ${decision.code}, where ${expected} is right.`);
      if ("end" in pass) {
        say(`            The tool ran: ${tool(pass.args as Args)}`);
        pass.end("succeeded");
      }
      return decision;
    };
  }

  let scenes = 0;
  function scene(title: string): void {
    say();
    say(`${++scenes}. ${title}`);
  }

  return {
    folder,
    decisions,
    say,
    scene,
    run,
    enroll,
    actor,
    close: () => Promise.all(connections.map(({ close }) => close())),
  };
}
