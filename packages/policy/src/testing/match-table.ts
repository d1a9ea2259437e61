import type { ArgumentTest } from "@gatehouse/protocol/policy";
import { expect, it } from "vitest";
import { openCall } from "../call.ts";
import type { Match } from "../match.ts";
import { compileSelector, matchSelector } from "../selector.ts";

export const selector = (test: ArgumentTest) => compileSelector("a", { where: { x: test } });

export const match = (test: ArgumentTest, x: unknown): Match =>
  matchSelector(selector(test), openCall("ann", { action: "a", args: { x }, nowMs: 0 }));

/** One test for each input under each answer. */
export function table(test: ArgumentTest, answers: Partial<Record<Match["answer"], unknown[]>>): void {
  const rows = Object.entries(answers).flatMap(([answer, inputs]) => inputs.map((input) => [input, answer]));
  it.each(rows)(`${JSON.stringify(Object.values(test)[0])} with %j is %s`, (input, answer) => {
    const result = match(test, input);
    expect(result.answer).toBe(answer);
    expect(result.why).not.toMatch(/could not be checked|too large/);
  });
}

export function refuses(kind: "glob" | "host" | "shell", rows: [string, RegExp][]): void {
  it.each(rows)("refuses the pattern %j", (pattern, cause) => {
    expect(selector({ [kind]: [pattern] } as ArgumentTest).conditions[0]?.fault?.cause).toMatch(cause);
  });
}
