import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { CODING_AGENTS, type CodingAgentName, managedFileOf, userFolderOf } from "@gatehouse/hook/agents";
import { install } from "@gatehouse/hook/install";
import { Failure } from "../failure.ts";
import { decisionUrl, gatehouseHome, natsUrl } from "../home.ts";
import { print } from "../output.ts";
import { connectAs } from "./agent-gate.ts";

type Options = {
  settings?: string;
  managed?: boolean;
  creds: string;
  wait: number;
  sameUser?: boolean;
  json?: boolean;
};

export async function installHook(runtime: CodingAgentName, options: Options): Promise<void> {
  const agent = CODING_AGENTS[runtime];
  const { managed = false, wait: waitSeconds } = options;
  const token = personsToken();
  if (token && !options.sameUser) {
    throw new Failure(
      "negative",
      `This OS user can read a person's token (${token}), so an agent that runs code as this user could approve its own calls. Install and run ${agent.title} as another user or in a container, or accept that with --same-user.`,
    );
  }
  // A hook that cannot connect blocks every tool, which is better found out now.
  await (await connectAs(options.creds)).close();

  const usual = managed ? managedFileOf(agent) : join(userFolderOf(agent, process.env), agent.settingsFiles[0]);
  const settingsFile = resolve(options.settings ?? usual);
  const { GATEHOUSE_NATS_CA: ca } = process.env;
  const env = {
    GATEHOUSE_NATS_URL: natsUrl(),
    GATEHOUSE_CREDS: resolve(options.creds),
    GATEHOUSE_NATS_CA: ca && resolve(ca),
    GATEHOUSE_HOME: gatehouseHome(),
    // A project's settings can set variables. These two could send the hook to another gate, or load code into it.
    GATEHOUSE_DECISION_URL: process.env.GATEHOUSE_DECISION_URL ?? (process.env.GATEHOUSE_NATS_URL ? "" : decisionUrl()),
    NODE_OPTIONS: "",
  };
  const program = [process.execPath, realpathSync(process.argv[1] as string)];
  try {
    install({ runtime, settingsFile, managed, program, env, waitSeconds });
  } catch (error) {
    throw new Failure("usage", `Cannot add the hook to ${settingsFile}: ${(error as Error).message}`);
  }
  print(options, { settings: settingsFile }, () => `Added the hook to ${settingsFile}. ${agent.nextStep}`);
}

function personsToken(): string | undefined {
  if (process.env.GATEHOUSE_TOKEN) return "GATEHOUSE_TOKEN";
  // The folder of keys is private, so whoever can see the file can read it.
  return [gatehouseHome(), join(homedir(), ".gatehouse")]
    .map((home) => join(home, "keys", "admin.token"))
    .find(existsSync);
}
