import { command, type Parent } from "../command.ts";
import { jsonObject } from "../values.ts";

export function addDecideCommand(program: Parent): void {
  command(
    program,
    "decide <action>",
    "Ask the gate as an agent; exits 0 if the tool may run, 1 on DENY and 3 on ESCALATE",
    `gatehouse decide fs:write --creds writer.creds --args '{"path":"/srv/work/a.md"}'`,
  )
    .option("--creds <file>", "the agent's credentials file (default: GATEHOUSE_CREDS, or GATEHOUSE_AGENT_TOKEN)")
    .option("--task <name-or-id>", "ask in this task; a name that is not open opens one")
    .option("--args <json>", "the tool's arguments", jsonObject)
    .option("--context <json>", "recorded as the agent's own claim", jsonObject)
    .action(async (action, options) => (await import("./decide.ts")).decide(action, options));
}
