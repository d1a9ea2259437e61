import { writeSync } from "node:fs";
import { parseArgs } from "node:util";
import { CODING_AGENTS, type CodingAgentName } from "./agents.ts";
import type { Answer } from "./coding-agent.ts";
import { type HookEvent, isObject } from "./event.ts";
import { openConnection } from "./gate.ts";
import { judge } from "./judge.ts";
import { reportOutcome } from "./receipts.ts";
import { DEFAULT_WAIT_SECONDS, OWN_DEADLINE_SECONDS, parseWait } from "./timing.ts";

/** The one exit code after which no coding agent runs the tool. */
const BLOCK = 2;

const OPTIONS = { wait: { type: "string" }, settings: { type: "string" }, json: { type: "boolean" } } as const;

const readInput = () =>
  new Promise<string>((resolve) => {
    const chunks: Buffer[] = [];
    process.stdin.on("data", (chunk: Buffer) => chunks.push(chunk));
    process.stdin.on("end", () => resolve(`${Buffer.concat(chunks)}`.replace(/^\ufeff/, "")));
  });

/** Answers one event on standard input, and ends the process. `program` is the folder of the hook's own code. */
export async function runHook(runtime: CodingAgentName, argv: string[], program: string): Promise<never> {
  const agent = CODING_AGENTS[runtime];
  let event: HookEvent | undefined;
  const answer = (given: Answer) => writeSync(1, `${JSON.stringify(agent.write(given, event))}\n`);

  function block(error: unknown): never {
    // Once the tool has run, a block would tell the model that it had not.
    if (event?.phase === "succeeded" || event?.phase === "failed") process.exit(0);
    const reason = `The tool did not run, as the Gatehouse hook failed: ${(error as Error)?.message}. Tell the user.`;
    try {
      writeSync(2, `${reason}\n`);
      answer({ kind: "deny", reason });
    } finally {
      process.exit(BLOCK);
    }
  }

  process.on("uncaughtException", block);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => block(new Error(`it got ${signal}`)));
  try {
    const { wait, settings: settingsFile } = parseArgs({ args: argv, options: OPTIONS }).values;
    const waitSeconds = wait === undefined ? DEFAULT_WAIT_SECONDS : parseWait(wait);
    setTimeout(() => block(new Error("it ran out of time")), (waitSeconds + OWN_DEADLINE_SECONDS) * 1000);

    const text = await readInput();
    const raw = JSON.parse(text);
    if (!isObject(raw)) throw new Error("the input is no JSON object");
    event = agent.read(raw, process.env);
    const { phase, input } = event;
    if (phase === "succeeded" || phase === "failed") await reportOutcome(agent, event, phase);
    else if (phase === "before" || (input.files as string[]).length > 0) {
      answer(
        await judge(openConnection(), event, text, { runtime, waitMs: waitSeconds * 1000, settingsFile, program }),
      );
    }
    process.exit(0);
  } catch (error) {
    block(error);
  }
}
