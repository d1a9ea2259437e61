import type { ArgumentTest } from "@gatehouse/protocol/policy";
import type { JsonObject } from "@gatehouse/protocol/wire";
import { expect, it } from "vitest";
import { openCall, type Task } from "../call.ts";
import type { Conditions } from "../conditions/compile.ts";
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

/** A call's arguments, with the vars of its task under `$task` if it is in one. */
type Example = JsonObject & { $task?: JsonObject };

/** One test for each whole call under each answer. The calls are ann's, at noon UTC on Thursday 1 July 2027. */
export function answers(conditions: Conditions, calls: Partial<Record<Match["answer"], Example[]>>): void {
  const rows = Object.entries(calls).flatMap(([answer, examples]) => examples.map((each) => [each, answer] as const));
  it.each(rows)(
    `${JSON.stringify(conditions).replaceAll("%", "%%")} with %j is %s`,
    ({ $task: vars, ...args }, answer) => {
      const compiled = compileSelector("a", conditions);
      expect(compiled.conditions.flatMap(({ fault, misspelling }) => fault ?? misspelling() ?? [])).toEqual([]);
      const request = { action: "a", args, nowMs: Date.UTC(2027, 6, 1, 12) };
      const result = matchSelector(compiled, openCall("ann", request, vars && ({ vars } as Task)));
      expect(result.answer).toBe(answer);
      expect(result.why).not.toMatch(/could not be checked|too large/);
    },
  );
}

export function refuses(kind: "glob" | "host" | "email" | "shell", rows: [string, RegExp][]): void {
  it.each(rows)("refuses the pattern %j", (pattern, cause) => {
    expect(selector({ [kind]: [pattern] } as ArgumentTest).conditions[0]?.fault?.cause).toMatch(cause);
  });
}
