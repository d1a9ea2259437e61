import { Argument, InvalidArgumentError, Option } from "@commander-js/extra-typings";
import { CODING_AGENTS, type CodingAgentName } from "@gatehouse/hook/agents";
import { DEFAULT_WAIT_SECONDS, parseWait } from "@gatehouse/hook/timing";
import { command, group, type Parent } from "../command.ts";
import { Failure } from "../failure.ts";

const FILES = "--name files -- npx @modelcontextprotocol/server-filesystem /srv/work";

const waitOption = () =>
  new Option("--wait <seconds>", "how long a call waits for a person")
    .default(DEFAULT_WAIT_SECONDS)
    .argParser((text) => {
      try {
        return parseWait(text);
      } catch (error) {
        throw new InvalidArgumentError((error as Error).message);
      }
    });

const credsOption = () =>
  new Option("--creds <file>", "the agent's credentials, from `agent enroll`")
    .env("GATEHOUSE_CREDS")
    .makeOptionMandatory();

const serverCommand = (parent: Parent, name: string, summary: string, example: string) =>
  command(parent, name, summary, example)
    .argument("[command...]", "after --, the program that is the MCP server")
    .requiredOption("--name <server>", "the server's name in actions: mcp:<server>:<tool>")
    .option("--url <url>", "in place of a program, the server's Streamable HTTP endpoint")
    .option("--header <NAME=VARIABLE...>", "send --url this header, with the value of this environment variable");

export function addEnforceCommands(program: Parent): void {
  serverCommand(
    program,
    "mcp",
    "Stand before an MCP server, and ask the gate about each call",
    `gatehouse mcp ${FILES}`,
  )
    .option("--creds <file>", "the agent's credentials file (default: GATEHOUSE_CREDS, or GATEHOUSE_AGENT_TOKEN)")
    .option("--task <name-or-id>", "ask in this task, and share its marks with all who join it")
    .addOption(waitOption())
    .option("--listen <[host:]port>", "serve Streamable HTTP to holders of GATEHOUSE_MCP_TOKEN, in place of stdio")
    .action(async (words, options) => (await import("./mcp.ts")).runProxy(words, options));

  const importExample = `gatehouse tools import ${FILES} > files.yaml`;
  const tools = group(program, "tools", "Fill the catalogue of tools", importExample);
  serverCommand(tools, "import", "Draft pinned catalogue entries from an MCP server, for review", importExample).action(
    async (words, options) => (await import("./mcp.ts")).importTools(words, options),
  );

  addHookCommands(program);
}

function addHookCommands(program: Parent): void {
  const installExample = "gatehouse hook install claude-code --creds /etc/gatehouse/coder.creds";
  const hook = group(program, "hook", "Put the gate in front of a coding agent", installExample);
  const names = Object.keys(CODING_AGENTS) as CodingAgentName[];

  command(hook, "install", "Add the hook to a coding agent's settings", installExample)
    .addArgument(new Argument("[coding-agent]").choices(names).default("claude-code" as const))
    .addOption(credsOption())
    .option(
      "--settings <file>",
      "the settings file, in which all else is kept (default: the user's, or the managed one)",
    )
    .option("--managed", "write the settings that only an administrator can change")
    .addOption(waitOption())
    .option("--same-user", "accept that the agent's OS user can read a person's token")
    .action(async (name, options) => (await import("./install-hook.ts")).installHook(name, options));

  const taskExample = "GATEHOUSE_TASK=$(gatehouse hook task --creds coder.creds) claude";
  command(hook, "task", "Open a task for this folder, for the hook and MCP proxies to share", taskExample)
    .addOption(credsOption())
    .action(async (options) => (await import("./hook-task.ts")).openSharedTask(options));

  // These are here for their help: `gatehouse.js` runs the hook without loading the command line.
  for (const name of names) {
    const summary = `Answer one hook event of ${CODING_AGENTS[name].title} from standard input, as GATEHOUSE_CREDS at GATEHOUSE_NATS_URL`;
    command(hook, name, summary, `gatehouse hook ${name} < event.json`)
      .addOption(waitOption())
      .option("--settings <file>", "the settings file that holds the hook, which no call may change")
      .action(() => {
        throw new Failure("usage", `Put every option after the command: gatehouse hook ${name} [options].`);
      });
  }
}
