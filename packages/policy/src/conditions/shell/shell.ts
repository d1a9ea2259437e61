import { parse } from "unbash";
import { type Match, maybe, no, YES } from "../../match.ts";
import { ConditionError } from "../condition-error.ts";
import type { TextTest } from "../where.ts";
import { spend, type WorkBudget } from "../work-budget.ts";
import { type Line, readLine, type SimpleCommand } from "./line.ts";
import { misspeltCommand, withLoneStar } from "./spelling.ts";
import { couldBe, couldRun, programName, readWord, type Word } from "./words.ts";

export type CommandPattern = {
  readonly words: readonly string[];
  readonly program: string;
  /** Whether a last `*` admits further words. */
  readonly more: boolean;
  /** A word such as `~` or `$HOME`. No line with it is a yes, and it stands only for itself. */
  readonly literalOnly: string | undefined;
};

/** `suspects` are the commands by each name in them; those under null have a word that the shell works out. */
type Reading = Line & { suspects?: Map<string | null, SimpleCommand[]> };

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

const isWordForWord = (pattern: CommandPattern, { words }: SimpleCommand): boolean =>
  (pattern.more ? words.length >= pattern.words.length : words.length === pattern.words.length) &&
  pattern.words.every((wanted, i) => words[i]?.value === wanted && words[i].open === undefined);

/** As in `git add *`: a lone `*` after an operand that the pattern does not have is a list of files. */
function isFileList(words: readonly Word[], at: number, lastMatched: number): boolean {
  if (words[at]?.value !== "*" || words[at].open?.kind !== "glob") return false;
  const operand = words[lastMatched + 1] as Word;
  return operand.open === undefined && !/^[-+]/.test(operand.value);
}

/** Whether the wanted words after the first stand in order from `at` on. An expansion may stand for some if `guess`. */
function restFollows(wanted: readonly string[], words: readonly Word[], at: number, guess: boolean): boolean {
  let [next, lastMatched] = [1, at - 1];
  for (let i = at; i < words.length && next < wanted.length; i++) {
    const word = words[i] as Word;
    if (!(guess ? couldBe(word, wanted[next] as string) : word.value === wanted[next])) continue;
    if (guess && isFileList(words, i, lastMatched)) continue;
    [next, lastMatched] = [next + 1, i];
    while (guess && word.open?.several && next < wanted.length && couldBe(word, wanted[next] as string)) next++;
  }
  return next >= wanted.length;
}

const IN_ORDER = maybe("holds the words of one of its commands");
const COULD_EXPAND = maybe("has an expansion that could complete one of its commands");

function resembles(pattern: CommandPattern, { words, names, reach }: SimpleCommand): Match | undefined {
  const named = names.indexOf(pattern.program);
  if (named >= 0 && restFollows(pattern.words, words, named + 1, false)) return IN_ORDER;
  if (named >= 0 && restFollows(pattern.words, words, named + 1, true)) return COULD_EXPAND;
  const guessed = words.findIndex((word) => couldRun(word, pattern.program));
  if (guessed < 0) return undefined;
  // Away from the program's place, as in `echo $HOME`, an expansion counts only before the pattern's other words.
  const completes =
    guessed < reach
      ? restFollows(pattern.words, words, words[guessed]?.open?.several ? guessed : guessed + 1, true)
      : pattern.words.length > 1 && restFollows(pattern.words, words, guessed + 1, false);
  return completes ? COULD_EXPAND : undefined;
}

function indexSuspects(
  commands: readonly SimpleCommand[],
  workBudget: WorkBudget,
): Map<string | null, SimpleCommand[]> {
  const suspects = new Map<string | null, SimpleCommand[]>();
  for (const command of commands) {
    spend(workBudget, WORK_PER_INDEXED_WORD * command.words.length);
    for (const name of command.words.some((word) => word.open) ? [null] : command.names) {
      const others = suspects.get(name);
      if (others === undefined) suspects.set(name, [command]);
      else if (others.at(-1) !== command) others.push(command);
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
    if (patterns.some((pattern) => isWordForWord(pattern, command))) matched = true;
    else unmatched = true;
    if (matched && unmatched) return maybe(line.flaw ?? "has commands of which only some match");
  }
  if (matched) return line.flaw === undefined ? YES : maybe(line.flaw);
  if (line.mystery !== undefined) return maybe(line.mystery);
  line.suspects ??= indexSuspects(line.commands, workBudget);
  for (const pattern of patterns) {
    for (const name of [pattern.program, null]) {
      for (const command of line.suspects.get(name) ?? []) {
        spend(workBudget, 2 * WORK_PER_COMPARISON * (command.words.length + 4));
        const resemblance = resembles(pattern, command);
        if (resemblance !== undefined) return resemblance;
      }
    }
  }
  return OTHER_COMMAND;
}

/** Many tools take a command as a list of its words. */
const join = (words: readonly string[]): string => words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ");

export const shellTest: TextTest<Reading, CommandPattern> = {
  kind: "shell",
  compile,
  misspelt,
  read: readLine,
  match,
  join,
};
