// Reads what one command does, and the commands that it runs in turn.
import { asAssignment, runBuiltin } from "./builtins.ts";
import { type Description, descriptionOf, wordsIn } from "./description.ts";
import { addGap } from "./flags.ts";
import { type Invocation, invoke, type Use } from "./invocation.ts";
import { openCommand } from "./line.ts";
import { pathsOf } from "./paths.ts";
import { always, LOST, type Outcome, type Scope } from "./scope.ts";
import { doubt, isLiteral, mystery, type Site, siteAt } from "./site.ts";
import { innerLines, programReach } from "./undescribed.ts";
import { mention, useValues } from "./uses.ts";
import { exportVariable } from "./variables.ts";
import { type Found, foundWord, known, programName, unknown, type Word } from "./words.ts";
import { spend } from "./work.ts";

const MAX_DEPTH = 200;
const WORK_PER_COMMAND = 6000;
const WORK_PER_WORD = 900;
const WORK_PER_CHARACTER = 8;

/** A new shell has the folder and the home, and none of the line's own variables. */
function childOf(scope: Scope): Scope {
  const home = scope.variables.get("HOME");
  return scope === LOST ? scope : { folders: scope.folders, variables: new Map(home && [["HOME", home]]) };
}

function runLine(site: Site, words: readonly Word[], scope: Scope): void {
  if (words.some((word) => word.open !== undefined)) mystery(site, "runs the result of an expansion as shell");
  else site.reader.readInner(words.map((word) => word.value).join(" "), { ...site, scope });
}

function runInput(site: Site, scope: Scope): void {
  const text = site.input?.text;
  if (text === undefined) mystery(site, "has a shell that runs its input");
  else site.reader.readInner(text, { ...site, scope, input: {} });
}

function runUndescribed(site: Site, words: readonly Word[]): void {
  const lines = innerLines(words, programReach(words));
  if (lines === "input") runInput(site, LOST);
  else for (const line of lines) runLine(site, line, LOST);
  if (isLiteral(site)) return;
  if (words[0]?.open) mystery(site, "runs a program that the line does not name");
  if (words.some(({ open }) => open?.kind === "expansion")) doubt(site, "has a value that the line does not tell");
}

const fillIn = (words: readonly Word[], placeholder: string, value: Word): Word[] =>
  words.map((word) => {
    if (word.value === placeholder && !word.open) return value;
    return word.value.includes(placeholder) || word.open ? unknown("expansion", word.open?.several) : word;
  });

/** The words of the command that a wrapper runs, with what `xargs` or `find` puts into them. */
function wrappedWords(
  site: Site,
  { uses, descriptions }: Invocation,
  use: Use,
  found: Found | undefined,
): readonly Word[] {
  if (use.kind === "exec") return fillIn(use.words, "{}", found ? foundWord(found, false) : unknown());
  if (descriptions.at(-1)?.written.input !== "operands") return use.words;
  const fed = site.input?.prints?.open?.found;
  const placeholder = uses.findLast(({ kind }) => kind === "placeholder")?.words[0];
  if (placeholder === undefined) return [...use.words, fed ? foundWord(fed, true) : unknown("expansion", true)];
  return fillIn(use.words, placeholder.open ? "" : placeholder.value, fed ? foundWord(fed, false) : unknown());
}

/** Gives whether the command that it runs could change the shell, as in `command cd`. */
function runWrapped(site: Site, invocation: Invocation, use: Use, found: Found | undefined): boolean {
  const all = wrappedWords(site, invocation, use, found);
  const start = all.findIndex((word) => asAssignment(word) === undefined);
  if (start < 0) {
    doubt(site, "has no command to run");
    return false;
  }
  const words = all.slice(start);
  const wrapped = siteAt(site, openCommand(site.inner));
  if (all !== use.words) wrapped.input = undefined;
  const { value } = words[0] as Word;
  if (use.kind === "tool" && !wordsIn(site.reader.programs.get(value)?.run_by).includes(invocation.path[0] as string)) {
    addGap(invocation, "could fetch a package that the project does not declare", use.at);
  }
  const exported = all.slice(0, start).map((word) => asAssignment(word)?.[0] as string);
  return run(wrapped, words, exported).ok !== site.scope;
}

function printed(site: Site, { shape, uses, operands, gap }: Invocation, found: Found | undefined): Word | undefined {
  if (gap !== undefined || uses.some(({ kind }) => kind === "format" || kind === "exec")) return undefined;
  switch (shape.prints) {
    case "name":
      // Some of these repeat an operand that they do not understand.
      return operands.every(({ value, open }) => !open && /^[\w@][\w@{}~^/-]*$/.test(value))
        ? unknown("name")
        : undefined;
    case "paths":
      return found && foundWord(found, true);
    case "input":
      return site.input?.prints?.open?.found && uses.every(({ kind }) => kind === "text")
        ? site.input.prints
        : undefined;
    case "folder":
      return site.scope.folders?.length === 1 ? known(site.scope.folders[0] as string) : undefined;
    case "temporary": {
      // The template stands for the new name, which is random and so is none that a rule could mean.
      const paths = pathsOf(site, operands[0] ?? known("/tmp/tmp.XXXXXXXXXX"));
      return paths?.length === 1 && !operands[0]?.open ? known(paths[0] as string) : undefined;
    }
    default:
      return undefined;
  }
}

function runDescribed(outer: Site, name: string, program: Description, words: readonly Word[]): Word | undefined {
  const invocation = invoke(name, program, words);
  outer.command.invocation = invocation;
  // A flag such as `git -C` moves this command alone.
  const site = { ...outer };
  const found = useValues(site, invocation);
  let runs = false;
  for (const use of invocation.uses) {
    if (use.kind === "shell") runLine(site, use.words, childOf(site.scope));
    else if (use.kind === "line") runLine(site, use.words, name === "eval" ? site.scope : childOf(site.scope));
    else if (use.kind !== "command" && use.kind !== "tool" && use.kind !== "exec") continue;
    else if (runWrapped(site, invocation, use, found)) outer.scope = LOST;
    runs = true;
  }
  if (invocation.beyond !== undefined || (invocation.moreFlags && invocation.gap && !runs)) runUndescribed(site, words);
  else if (program.written.input === "shell" && invocation.operands.length === 0) runInput(site, childOf(site.scope));
  else if (invocation.shape.rest === "command" && !runs) doubt(site, "has no command to run");
  return printed(site, invocation, found);
}

/** `exported` are the variables that are set for this command alone. */
export function run(site: Site, words: readonly Word[], exported: readonly string[]): Outcome {
  const { reader, command } = site;
  const [first] = words;
  command.words = words;
  reader.line.commands.push(command);
  if (isLiteral(site)) {
    runUndescribed(site, words);
    return always(LOST);
  }
  spend(reader.work, WORK_PER_COMMAND);
  for (const { value } of words) spend(reader.work, WORK_PER_WORD + WORK_PER_CHARACTER * value.length);
  if (site.depth > MAX_DEPTH) {
    mystery(site, "is nested too deeply");
    return always(LOST);
  }
  const name = first === undefined || first.open ? "" : programName(first.value);
  const program = descriptionOf(reader.programs, name);
  const prints = program && runDescribed(site, name, program, words);
  if (program === undefined) {
    runUndescribed(site, words);
    for (const word of words.slice(1)) mention(site, word);
  }
  // `IFS= read` changes how that one line is split, and nothing else.
  for (const variable of exported) if (variable !== "IFS" || name !== "read") exportVariable(site, variable, program);
  const outcome = runBuiltin(site, words);
  return prints === undefined || first?.value !== name ? outcome : { ...outcome, prints };
}
