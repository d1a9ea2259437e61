import { Command, CommanderError } from "@commander-js/extra-typings";
import root from "../../../package.json" with { type: "json" };
import { addAuditCommands } from "./audit/commands.ts";
import { addBudgetCommands } from "./budgets/commands.ts";
import { addDecideCommand } from "./decide/command.ts";
import { addDemoCommand } from "./demo/command.ts";
import { addEnforceCommands } from "./enforce/commands.ts";
import { EXIT, Failure } from "./failure.ts";
import { addGateCommands } from "./gates/commands.ts";
import { addImportCommand } from "./import/command.ts";
import { plain } from "./output.ts";
import { addPeopleCommands } from "./people/commands.ts";
import { addSignInCommand } from "./people/sign-in.ts";
import { addPolicyCommands } from "./policy/commands.ts";
import { addStackCommands } from "./stack/commands.ts";
import { addStandingCommands } from "./standing/commands.ts";
import { addTaskCommands } from "./tasks/commands.ts";

const FOOTER = `
Exit codes: 0 success, 1 a negative result, 2 wrong usage or input, 3 ESCALATE, 4 a service cannot be reached.
GATEHOUSE_HOME (default ~/.gatehouse) holds the local stack. GATEHOUSE_URL and GATEHOUSE_TOKEN name another
deployment or person.

Example:
  gatehouse demo`;

export function createProgram(): Command {
  const program = new Command("gatehouse")
    .description(root.description)
    .version(root.version)
    .exitOverride()
    .showSuggestionAfterError()
    .addHelpText("after", FOOTER);
  addDemoCommand(program);
  addStackCommands(program);
  addPolicyCommands(program);
  addImportCommand(program);
  addDecideCommand(program);
  addGateCommands(program);
  addStandingCommands(program);
  addBudgetCommands(program);
  addTaskCommands(program);
  addPeopleCommands(program);
  addSignInCommand(program);
  addAuditCommands(program);
  addEnforceCommands(program);
  return program;
}

export async function run(argv: string[]): Promise<void> {
  // A reader such as `head` may close the pipe once it has enough.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? undefined : 1));
  try {
    await createProgram().parseAsync(argv);
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return;
    const { kind, message } = toFailure(error);
    if (!(error instanceof CommanderError)) console.error(`gatehouse: ${message.split("\n").map(plain).join("\n")}`);
    if (argv.includes("--json")) console.log(JSON.stringify({ error: { code: kind, message } }));
    process.exitCode = EXIT[kind];
  }
}

function toFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  if (!(error instanceof Error)) return new Failure("negative", String(error));
  const { code, path } = error as NodeJS.ErrnoException;
  if (code === "ENOENT" && path) return new Failure("usage", `There is no file or folder ${path}.`);
  // A file that cannot be read or written is the user's input, and Node's message names it.
  return new Failure(error instanceof CommanderError || "path" in error ? "usage" : "negative", error.message);
}
