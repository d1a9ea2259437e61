import { Option } from "@commander-js/extra-typings";
import { command, group, type Parent } from "../command.ts";

const EXAMPLE = "gatehouse import claude-code .claude/settings.json > policy.yaml";

export function addImportCommand(program: Parent): void {
  const sources = group(program, "import", "Turn another tool's permission rules into a policy file", EXAMPLE);
  command(
    sources,
    "claude-code <file...>",
    "Print the rules of Claude Code's settings as a policy file. Exits 1 if a restriction is not carried over",
    EXAMPLE,
  )
    .option("--agent <name>", "the agent that the policy defines", "claude-code")
    .addOption(
      new Option(
        "--scope <scope>",
        "whether /path in a rule starts at the project or at ~/.claude (default: user for a file in ~/.claude)",
      ).choices(["project", "user"] as const),
    )
    .action(async (files, options) => (await import("./claude-code.ts")).importClaudeCode(files, options));
}
