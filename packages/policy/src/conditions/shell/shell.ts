import type { Line } from "@gatehouse/shell/line";
import { matchCommand } from "@gatehouse/shell/match";
import { readLine } from "@gatehouse/shell/read-line";
import { type CommandPattern, isWordForWord, resembles } from "@gatehouse/shell/resemblance";
import { programName, readWord, type Word } from "@gatehouse/shell/words";
import { parse } from "unbash";
import type { Call } from "../../call.ts";
import { type Match, maybe, no, YES } from "../../match.ts";
import { ConditionError } from "../condition-error.ts";
import type { TextTest } from "../where.ts";
import { spend, type WorkBudget } from "../work-budget.ts";
import { misspeltCommand, withLoneStar } from "./spelling.ts";

/** `names` are the words as the names of programs. */
type Suspect = { readonly words: readonly Word[]; readonly names: readonly string[] };

/** `suspects` are the commands by each name in them; those under null have a word that the shell works out. */
type Reading = Line & { readonly mystery: string | undefined; suspects?: Map<string | null, Suspect[]> };

const WORK_PER_COMPARISON = 15;
const WORK_PER_INDEXED_WORD = 100;

/** The words of a pattern, apart from a last `*`. */
function parsePattern(pattern: string) {
  const { commands, errors } = parse(pattern);
  const [statement] = commands;
  const command = statement?.command;
  if (
    errors?.length ||
    commands.length !== 1 ||
    command?.type !== "Command" ||
    statement?.background ||
    !command.name
  ) {
    const claudeCode = /^Bash\((.+)\)$/.exec(pattern)?.[1];
    throw new ConditionError(
      `"${pattern}" is not one simple command`,
      claudeCode === undefined
        ? "give each command its own pattern, without | && ; or an open quote"
        : `write "${withLoneStar(claudeCode)}"`,
    );
  }
  if (command.prefix.length > 0 || command.redirects.length > 0) {
    throw new ConditionError(`"${pattern}" has an assignment or a redirect`, "write only the command's words");
  }
  const all = [command.name, ...command.args];
  if (all.some(({ text }) => /[^\\],$/.test(text))) {
    throw new ConditionError(
      `"${pattern}" looks like several commands`,
      "write them as a list, [a, b], or quote the comma",
    );
  }
  if (all.some(({ text }) => !/["']/.test(text) && /[^\S ]|\p{Cf}/u.test(text))) {
    throw new ConditionError(`"${pattern}" holds a no-break space or another invisible character`, "type it again");
  }
  const more = all.at(-1)?.text === "*";
  const fixed = more ? all.slice(0, -1) : all;
  if (fixed.some((word) => word.text === "*")) {
    throw new ConditionError(
      `"${pattern}" has a * before its end, and only a last * stands for words`,
      "leave it out: a ban also finds its words with others between them",
    );
  }
  return { fixed, more };
}

const misspelt = (pattern: string) => misspeltCommand(pattern, parsePattern(pattern).fixed);

function compile(pattern: string): CommandPattern {
  const { fixed, more } = parsePattern(pattern);
  const read = fixed.map(readWord);
  const words = read.map((word) => word.value);
  return { words, program: programName(words[0] ?? ""), more, literalOnly: read.find((word) => word.open)?.value };
}

const NO_PROGRAMS = { programs: new Map() };

/** The whole line as it is written, for an argument that is not judged part by part. */
function read(text: string, workBudget: WorkBudget): Reading {
  const line = readLine(text, NO_PROGRAMS, workBudget);
  return { ...line, mystery: line.commands.find(({ mystery }) => mystery)?.mystery };
}

function indexSuspects({ commands }: Line, workBudget: WorkBudget): Map<string | null, Suspect[]> {
  const suspects = new Map<string | null, Suspect[]>();
  for (const { words } of commands) {
    spend(workBudget, WORK_PER_INDEXED_WORD * words.length);
    const suspect = { words, names: words.map((word) => programName(word.value)) };
    for (const name of words.some((word) => word.open) ? [null] : suspect.names) {
      const others = suspects.get(name);
      if (others === undefined) suspects.set(name, [suspect]);
      else if (others.at(-1) !== suspect) others.push(suspect);
    }
  }
  return suspects;
}

const OTHER_COMMAND = no("is none of its commands");

function match(patterns: readonly CommandPattern[], line: Reading, workBudget: WorkBudget): Match {
  let [matched, unmatched] = [false, false];
  for (const command of line.commands) {
    spend(workBudget, WORK_PER_COMPARISON * patterns.length);
    if (command.inner) continue;
    if (patterns.some((pattern) => isWordForWord(pattern, command.words))) matched = true;
    else unmatched = true;
    if (matched && unmatched) return maybe(line.flaw ?? "has commands of which only some match");
  }
  if (matched) return line.flaw === undefined ? YES : maybe(line.flaw);
  if (line.mystery !== undefined) return maybe(line.mystery);
  line.suspects ??= indexSuspects(line, workBudget);
  for (const pattern of patterns) {
    for (const name of [pattern.program, null]) {
      for (const command of line.suspects.get(name) ?? []) {
        spend(workBudget, 2 * WORK_PER_COMPARISON * (command.words.length + 4));
        const resemblance = resembles(pattern, command.words, command.names);
        if (resemblance !== undefined) return maybe(resemblance);
      }
    }
  }
  return OTHER_COMMAND;
}

function matchPart(patterns: readonly CommandPattern[], name: string, workBudget: WorkBudget, { part }: Call) {
  if (name !== "command" || part?.command === undefined) return undefined;
  const answer = matchCommand(patterns, part.command, workBudget);
  if (typeof answer === "string") return maybe(`the command ${answer}`);
  return answer ? YES : no("the command is none of its commands");
}

/** Many tools take a command as a list of its words. */
export const joinWords = (words: readonly string[]): string =>
  words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ");

export const shellTest: TextTest<Reading, CommandPattern> = {
  kind: "shell",
  compile,
  misspelt,
  read,
  match,
  matchPart,
  join: joinWords,
};
