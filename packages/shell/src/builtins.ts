// The commands that change the shell itself, which no description can say.
import { always, inFolders, LOST, type Outcome } from "./scope.ts";
import { doubt, type Site } from "./site.ts";
import { foldersOf } from "./uses.ts";
import { exportVariable, loseTrack, readVariable, setVariable } from "./variables.ts";
import { known, unknown, type Word } from "./words.ts";

/** After one of these, a later word or command may mean something else. */
const UNFOLLOWED = new Set(
  `. source eval trap alias unalias shopt setopt unsetopt emulate enable hash pushd popd chdir declare typeset local
  readonly let unset mapfile readarray getopts fc`.split(/\s+/),
);

const SHELL_CHANGED = "changes the shell in a way that the gate cannot follow";
const SAFE_OPTION = /^([-+][euxvE]*o?|pipefail|errexit|nounset|xtrace)$/;

/** The name and the value of a word such as `A=b`. */
export function asAssignment({ value, open }: Word): [string, Word] | undefined {
  const name = /^([A-Za-z_]\w*)=/.exec(open?.prefix ?? value)?.[1];
  return name === undefined ? undefined : [name, open ? unknown() : known(value.slice(name.length + 1))];
}

function changeFolder(site: Site, operands: readonly Word[]): Outcome {
  const [target = readVariable(site, "HOME"), ...others] = operands;
  const isPlain = others.length === 0 && !/^[-+]/.test(target.value);
  return { ok: inFolders(site.scope, isPlain ? foldersOf(site, target) : undefined), failed: site.scope };
}

function exportAll(site: Site, operands: readonly Word[]): void {
  if (operands.length === 0) doubt(site, "prints the environment");
  for (const word of operands) {
    const [name, value] = asAssignment(word) ?? [];
    if (name === undefined || value === undefined) loseTrack(site, SHELL_CHANGED);
    else {
      exportVariable(site, name);
      setVariable(site, name, value);
    }
  }
}

function readInto(site: Site, operands: readonly Word[]): void {
  const names = operands.filter(({ value }) => value !== "-r");
  const line = names.length === 1 && site.input?.prints?.open ? site.input.prints : unknown();
  for (const { value, open } of names.length > 0 ? names : [known("REPLY")]) setVariable(site, open ? "" : value, line);
}

/** A Python environment's script only puts its programs on the path, and they are the project's own. */
const activates = ([script, ...others]: readonly Word[]): boolean =>
  others.length === 0 && !script?.open && /(^|\/)\.?v?env\/bin\/activate$/.test(script?.value ?? "");

/** What the command leaves of the shell's scope. */
export function runBuiltin(site: Site, [program, ...operands]: readonly Word[]): Outcome {
  const name = program?.value ?? "";
  if (program?.open) return always(LOST);
  if (name === "cd") return changeFolder(site, operands);
  if (name === "export") exportAll(site, operands);
  else if (name === "read") readInto(site, operands);
  else if (name === "set") {
    if (operands.length === 0) doubt(site, "prints the environment");
    if (!operands.every(({ value, open }) => !open && SAFE_OPTION.test(value))) loseTrack(site, SHELL_CHANGED);
  } else if (name === "printf") {
    const format = operands[operands[0]?.value === "--" ? 1 : 0];
    // `-v` and `%n` set a variable.
    if (format?.open || /^-v|%[^a-gi-km-y%]{0,40}n/.test(format?.value ?? "")) loseTrack(site, SHELL_CHANGED);
  } else if (name === "source" || name === ".") {
    if (!activates(operands)) loseTrack(site, SHELL_CHANGED);
  } else if (UNFOLLOWED.has(name)) return always(LOST);
  return always(site.scope);
}
