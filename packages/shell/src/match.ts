// Compares one command with the patterns of a rule, by what its program's description makes of both.
import type { Description } from "./description.ts";
import { type Invocation, invoke } from "./invocation.ts";
import type { Command } from "./line.ts";
import { type CommandPattern, holdsInOrder, isWordForWord, resembles, restFollows } from "./resemblance.ts";
import { couldBe, known, programName, type Word } from "./words.ts";
import { spend, type Work } from "./work.ts";

/** True, false, or why it may be. */
export type Answer = boolean | string;

/** In a pattern, this stands for whatever runs a script of the project: `npm run`, `make`, `just` and their like. */
export const ANY_RUNNER = "project-script";

const WORK_PER_PATTERN = 15;
const WORK_PER_COMPARED_WORD = 100;

/** A program in one of these is the one that its name says, or else the project's own. */
const USUAL_FOLDER = /^(|(\/usr|\/usr\/local|\/opt\/homebrew)?\/bin\/|(\.\/)?(node_modules\/\.bin|\.?venv\/bin)\/)$/;

const readings = new WeakMap<CommandPattern, WeakMap<Description, Invocation>>();

function readPattern(pattern: CommandPattern, program: Description): Invocation {
  const byProgram = readings.get(pattern) ?? new WeakMap();
  readings.set(pattern, byProgram);
  if (!byProgram.has(program)) byProgram.set(program, invoke(pattern.program, program, pattern.words.map(known)));
  return byProgram.get(program) as Invocation;
}

const is = (word: Word | undefined, wanted: Word): boolean => word?.value === wanted.value && word.open === undefined;

/** False if any is, else the first doubt. */
const allOf = (answers: readonly Answer[]): Answer =>
  !answers.includes(false) && (answers.find((answer) => answer !== true) ?? true);

function hasFlag({ flags, moreFlags }: Invocation, { id, value }: Invocation["flags"][number]): Answer {
  const given = flags.filter((flag) => flag.id === id);
  if (given.length > 0 && (value === undefined || given.every((flag) => is(flag.value, value)))) return true;
  const could = moreFlags || given.some((flag) => flag.value && value && couldBe(flag.value, value.value));
  return could && "could have the flags of one of its commands";
}

function compare(wanted: Invocation, actual: Invocation, more: boolean): Answer {
  if (!wanted.path.every((name, i) => actual.path[i] === name))
    return actual.beyond === "any" && "could have any subcommand";
  const isDeeper = actual.path.length > wanted.path.length;
  const operands =
    wanted.operands.every((word, i) => !isDeeper && is(actual.operands[i], word)) ||
    (restFollows(["", ...wanted.operands.map(({ value }) => value)], actual.operands, 0, true) &&
      "could have the operands of one of its commands");
  // Where the command runs is judged as a file.
  const isExtra = ({ id, flag }: Invocation["flags"][number]) =>
    flag.kind !== "folder" && !wanted.flags.some((each) => each.id === id);
  const hasMore =
    isDeeper || actual.moreFlags || actual.operands.length > wanted.operands.length || actual.flags.some(isExtra);
  return allOf([
    operands,
    ...wanted.flags.map((flag) => hasFlag(actual, flag)),
    more || !hasMore || "has more words than one of its commands",
  ]);
}

/** What the pattern cannot vouch for in a described command. `spelt` is how many words it has letter for letter. */
function unvouched({ gap, flags }: Invocation, named: Invocation["flags"], spelt: number): string | undefined {
  if (gap !== undefined && gap.at >= spelt) return gap.why;
  const risky = flags.find(({ id, flag }) => flag.risky && !named.some((each) => each.id === id));
  return risky && `has the flag ${risky.flag.name}, which a pattern covers only by naming it`;
}

function isUsualProgram({ words }: Command, { path: [name = ""] }: Invocation): Answer {
  const { value } = words[0] as Word;
  return (
    (value.endsWith(name) && USUAL_FOLDER.test(value.slice(0, -name.length))) || "could be another program of that name"
  );
}

const scriptsOf = ({ uses }: Invocation): Word[] =>
  // A number is the value of `make -j`.
  uses.flatMap(({ kind, words }) => (kind === "script" && !/^\d+$/.test(words[0]?.value ?? "") ? words : []));

function matchPattern(pattern: CommandPattern, command: Command, names: readonly string[]): Answer {
  const { words, invocation } = command;
  const literal = isWordForWord(pattern, words);
  if (invocation === undefined) return literal || (resembles(pattern, words, names) ?? false);
  if (pattern.words.length === 0) return unvouched(invocation, invocation.flags, 0) ?? true;
  const isSameProgram = pattern.program === invocation.path[0];
  const wanted = isSameProgram ? readPattern(pattern, invocation.descriptions[0] as Description) : undefined;
  if (wanted && literal) return unvouched(invocation, wanted.flags, pattern.words.length) ?? true;
  // A pattern with a flag that is not described can only be compared by its words.
  if (wanted?.moreFlags) return resembles(pattern, words, names) ?? false;
  const compared = wanted !== undefined && compare(wanted, invocation, pattern.more);
  if (wanted && compared !== false) {
    const isSame =
      pattern.words[0] === words[0]?.value ||
      (pattern.words[0] === pattern.program && isUsualProgram(command, invocation));
    return allOf([
      compared,
      isSame || "could be another program of that name",
      unvouched(invocation, wanted.flags, 0) ?? true,
    ]);
  }
  // pnpm and others run any program whose name is no script.
  const isUnsure = invocation.gap !== undefined || scriptsOf(invocation).length > 0;
  return (isUnsure && holdsInOrder(pattern, words, names)) || false;
}

/** `test` covers `test:unit`. It may also be meant by `db:test`, so a ban takes that too. */
function matchScript(patterns: readonly CommandPattern[], { value, open }: Word, hasArguments: boolean): Answer {
  if (open !== undefined) return "runs a script that the line does not name";
  const answers = patterns.map(({ words: [, name = value], more }): Answer => {
    const covers = /^[\w:.-]+$/.test(value) && (value === name || value.startsWith(`${name}:`));
    if (covers) return more || !hasArguments || "has more words than one of its commands";
    return value.split(/[^a-zA-Z\d]/).includes(name) && "runs a script of a like name";
  });
  return answers.includes(true) || (answers.find(Boolean) ?? false);
}

function matchScripts(patterns: readonly CommandPattern[], command: Command, invocation: Invocation): Answer {
  const scripts = scriptsOf(invocation);
  const answers = scripts.map((script) => matchScript(patterns, script, invocation.operands.length > scripts.length));
  if (!answers.some(Boolean)) return false;
  const all = answers.map((answer) => answer || "runs scripts of which only some match");
  return allOf([...all, isUsualProgram(command, invocation), unvouched(invocation, [], 0) ?? true]);
}

export function matchCommand(patterns: readonly CommandPattern[], command: Command, work: Work): Answer {
  const { words, invocation } = command;
  spend(work, WORK_PER_PATTERN * patterns.length + WORK_PER_COMPARED_WORD * words.length);
  const names = words.map(({ value }) => programName(value));
  const named = new Set(names);
  const isOpen = invocation === undefined && words.some(({ open }) => open);
  const runners = invocation?.uses.some(({ kind }) => kind === "script")
    ? patterns.filter(({ program }) => program === ANY_RUNNER)
    : [];
  spend(work, WORK_PER_COMPARED_WORD * runners.length * words.length);
  let best = invocation !== undefined && runners.length > 0 && matchScripts(runners, command, invocation);
  for (const pattern of patterns) {
    if (best === true) break;
    if (!isOpen && !named.has(pattern.program) && pattern.words.length > 0) continue;
    spend(work, WORK_PER_COMPARED_WORD * (words.length + 8) * (pattern.words.length + 1));
    const answer = matchPattern(pattern, command, names);
    if (answer === true || best === false) best = answer;
  }
  if (best === true) return command.doubt ?? true;
  return best || (command.mystery ?? false);
}
