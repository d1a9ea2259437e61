// What `plan` says of the descriptions of programs.
import type { Remark } from "@gatehouse/protocol/api/policy";
import type { Change } from "@gatehouse/protocol/policy";
import type { Program } from "@gatehouse/protocol/programs";
import { describe, wordsIn } from "@gatehouse/shell/description";
import { rulesFor } from "../roles.ts";
import { SHELL } from "../shell-parts/parts.ts";
import type { Policy } from "../state.ts";
import type { Fault } from "./fault.ts";

/** A description as a list of small statements, so that two can be compared line by line. */
export function factsOf({ commands = {}, flags = {}, risky, variables, ...others }: Program, at = ""): string[] {
  const facts = [
    ...Object.entries(flags).flatMap(([kind, text]) => wordsIn(text).map((flag) => `${kind} flag ${flag}`)),
    ...wordsIn(risky).map((flag) => `risky ${flag}`),
    ...wordsIn(variables).map((name) => `variable ${name}`),
    ...Object.entries(others).flatMap(([key, value]) => (value === undefined ? [] : `${key} ${JSON.stringify(value)}`)),
  ];
  return [
    ...facts.map((fact) => (at ? `${at}: ${fact}` : fact)),
    ...Object.entries(commands).flatMap(([names, command]) =>
      wordsIn(names).flatMap((name) => [
        `subcommand ${at} ${name}`.replace("  ", " "),
        ...factsOf(command, `${at} ${name}`.trim()),
      ]),
    ),
  ];
}

/** Most changes could lift a doubt or hide a file. These few only ever add a doubt. */
export const factNarrows = (sign: "+" | "-", fact: string): boolean =>
  (sign === "+" ? /(^|: )risky \S+$/ : /(^|: )variable \S+$/).test(fact);

/** A misspelt name in `risky` would let the flag through in silence. */
export function faultsOfProgram(program: Program, at: Fault["path"] = []): Fault[] {
  const { flags } = describe(program);
  const named = {
    risky: wordsIn(program.risky),
    with: Object.keys(program.with ?? {}).flatMap((names) => wordsIn(names)),
    implies: Object.values(program.implies ?? {}),
  };
  return [
    ...Object.entries(named).flatMap(([key, names]) =>
      names
        .filter((name) => !flags.has(name))
        .map((name) => ({
          path: [...at, key],
          cause: `${key} names the unknown flag ${name}`,
          fix: "list it under flags",
        })),
    ),
    ...Object.entries(program.commands ?? {}).flatMap(([names, below]) =>
      faultsOfProgram(below, [...at, "commands", names]),
    ),
  ];
}

/** Descriptions hold for the whole fleet, so the first of them also changes the calls of agents that the files leave alone. */
export function warningsAboutPrograms(before: Policy, after: Policy, changes: readonly Change[]): Remark[] {
  const first = changes.find(({ kind }) => kind === "program");
  if (first === undefined || before.programs.size > 0) return [];
  const grants = (agent: string, action: string) =>
    (["allow", "escalate"] as const).some((list) => rulesFor(after, after.agents.get(agent), list, action).length > 0);
  const [agent, ...others] = [...after.agents.keys()]
    .filter((name) => grants(name, SHELL) && !(grants(name, "fs:read") && grants(name, "fs:write")))
    .sort();
  if (agent === undefined) return [];
  const who = others.length > 0 ? `${agent} and ${others.length} more` : agent;
  const cause = `with programs described, the files that a shell line names are judged too, and ${who} may run a shell without a grant of fs:read or fs:write`;
  return [{ kind: "agent", name: agent, path: [], cause, fix: "grant those actions, or such lines are denied" }];
}
