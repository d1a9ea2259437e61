import { createInterface } from "node:readline/promises";
import { Failure } from "./failure.ts";

/** Asks at the terminal. Any answer but yes, and the end of the input, fails with `declined`. */
export async function confirm(question: string, declined: string): Promise<void> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const closed = new Promise<string>((resolve) => terminal.once("close", () => resolve("")));
  const answer = await Promise.race([terminal.question(`${question} [y/N] `).catch(() => ""), closed]);
  terminal.close();
  if (!/^y(es)?$/i.test(answer.trim())) throw new Failure("negative", declined);
}
