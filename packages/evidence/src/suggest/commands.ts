// From the commands that calls ran to `shell` patterns. A last `*` never stands for what to run or which file to change.
import { ConditionError } from "@gatehouse/policy/conditions/condition-error";
import { shellTest } from "@gatehouse/policy/conditions/shell/shell";
import { type Description, descriptionOf } from "@gatehouse/shell/description";
import { type Invocation, invoke } from "@gatehouse/shell/invocation";
import type { Command } from "@gatehouse/shell/line";
import { matchCommand } from "@gatehouse/shell/match";
import { SHIPPED_PROGRAMS } from "@gatehouse/shell/packs";
import { readLine } from "@gatehouse/shell/read-line";
import { programName, type Word } from "@gatehouse/shell/words";
import { OUT_OF_WORK, WORK_PER_CALL } from "@gatehouse/shell/work";

const MAX_WORDS = 12;
/** A word that needs no quotes in a pattern. A lone dash may make a program run whatever it is fed. */
const PLAIN_WORD = /^(?!-$|__proto__$)[\w@./:=+-]{1,128}$/;
const SUBCOMMAND = /^[a-z][a-z:_-]*$/;

const NAMES_WHAT_RUNS = new Set(["script", "code", "tool"]);
const RUNS_ITS_WORDS = new Set(["command", "line", "shell", "exec"]);
const CHANGES_FILES = new Set(["write", "move"]);

const shipped = (word: Word | undefined): Description | undefined =>
  word && descriptionOf(SHIPPED_PROGRAMS, programName(word.value));

/** How many words a pattern spells of a known program. `isJudged`: its files and inner commands get verdicts too. */
function wordsOfKnown(words: readonly Word[], invocation: Invocation, isJudged: boolean): number {
  const { path, uses, gap, shape, beyond, moreFlags } = invocation;
  const kinds = [...uses.map(({ kind }) => kind), ...(shape.operands ?? []), shape.rest ?? ""];
  if (!isJudged && kinds.some((kind) => RUNS_ITS_WORDS.has(kind) || CHANGES_FILES.has(kind))) return Infinity;
  const named = uses.filter(({ kind }) => NAMES_WHAT_RUNS.has(kind)).map(({ at }) => at + 1);
  // After a flag that is not described, any word could be the one that names what runs.
  if ((named.length === 0 || (gap && moreFlags)) && kinds.some((kind) => NAMES_WHAT_RUNS.has(kind))) return Infinity;
  // In `git -C app status`, the subcommand is not the second word.
  if (words.slice(1, path.length).some(({ value }) => value.startsWith("-"))) return Infinity;
  return Math.max(path.length, ...named, gap && (isJudged || beyond) ? gap.at + 1 : 0);
}

/** How many words a pattern spells of an unknown program: up to its subcommand, or else all. */
function wordsOfUnknown(words: readonly Word[]): number {
  if (!SUBCOMMAND.test(words[1]?.value ?? "")) return Infinity;
  const inner = shipped(words[1]);
  // It may be a wrapper, and `wrap git *` would take in `wrap git push`.
  return inner ? 1 + wordsToSpell(words.slice(1), undefined) : 2;
}

function wordsToSpell(words: readonly Word[], judged: Invocation | undefined): number {
  const description = shipped(words[0]);
  const invocation = judged ?? (description && invoke(programName(words[0]?.value ?? ""), description, words));
  if (invocation === undefined) return wordsOfUnknown(words);
  const lacksSubcommand = invocation.operands.length === 0 && invocation.descriptions.at(-1)?.commands.size !== 0;
  return lacksSubcommand ? Infinity : wordsOfKnown(words, invocation, judged !== undefined);
}

/** Undefined if no pattern that is narrow enough would surely match the command. */
export function patternFor(command: Command): string | undefined {
  if (command.words.length === 0) return undefined;
  const count = wordsToSpell(command.words, command.invocation);
  const words = command.words.slice(0, count).map(({ value }) => value);
  if (words.length > MAX_WORDS || !words.every((word) => PLAIN_WORD.test(word))) return undefined;
  const text = words.join(" ") + (count < Infinity ? " *" : "");
  try {
    const matches = matchCommand([shellTest.compile(text)], command, { left: Infinity }) === true;
    return matches && !shellTest.misspelt?.(text) ? text : undefined;
  } catch (error) {
    if (error instanceof ConditionError) return undefined;
    throw error;
  }
}

/** The patterns for a line that is judged whole. Undefined unless it is made of plain commands. */
export function patternsOfLine(text: unknown): string[] | undefined {
  if (typeof text !== "string") return undefined;
  try {
    const { commands, flaw } = readLine(text, { programs: new Map() }, { left: WORK_PER_CALL });
    const patterns = commands.filter(({ inner }) => !inner).map(patternFor);
    return flaw === undefined && patterns.length > 0 && patterns.every(Boolean) ? (patterns as string[]) : undefined;
  } catch (error) {
    if (error === OUT_OF_WORK || error instanceof RangeError) return undefined;
    throw error;
  }
}

/** Whether no pack could know the command: its program is not described, or it runs a script of the project. */
export function isProjectsOwn({ words, invocation }: Command): boolean {
  const scripts = invocation?.uses.filter(({ kind }) => kind === "script" || kind === "code");
  const names = scripts?.flatMap((use) => use.words) ?? words.slice(0, 1);
  // Code that is a flag's value, as in `node -e`, is the agent's own and no file of the project.
  const isInline = (word: Word) => invocation?.operands.includes(word) === false;
  return names.length > 0 && names.every((word) => !isInline(word) && !/^\/|(^|\/)\.\.\//.test(word.value));
}

/** The name of the known program that an unknown one seems to run, as `wrap git status` does. */
export function wrappedBy({ words, invocation }: Command): string | undefined {
  const { commands, written } = (invocation === undefined && shipped(words[1])) || {};
  // `test`, `find` and `diff` are also the usual names of subcommands, while `git` and `pytest` are not.
  return (commands?.size ?? 0) > 0 || written?.run_by ? words[1]?.value : undefined;
}
