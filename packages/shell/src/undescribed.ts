// Guesses at what a command runs when no description says. They only ever make a ban match more.
import { programName, type Word } from "./words.ts";

const words = (text: string): ReadonlySet<string> => new Set(text.split(" "));

const SHELLS = words("sh bash dash ash zsh ksh mksh csh tcsh fish su runuser flock");
/** These run their words as a line of shell. */
const EVALUATORS = words("eval trap watch");
const WRAPPERS = words(
  "sudo doas env command builtin exec nohup nice ionice time timeout xargs setsid stdbuf busybox strace parallel",
);

/** How many of the first words could be the program that runs, past wrappers such as `sudo -u bob`. */
export function programReach(command: readonly Word[]): number {
  if (!WRAPPERS.has(programName(command[0]?.value ?? ""))) return 1;
  const isProgram = ({ value }: Word, i: number) =>
    !WRAPPERS.has(programName(value)) && !/^[-\d]|^\w+=/.test(value) && !command[i - 1]?.value.startsWith("-");
  const at = command.findIndex(isProgram);
  return at < 0 ? command.length : at + 1;
}

/** An option, or the name after `-o`. */
const isOption = ({ value }: Word, i: number, all: readonly Word[]): boolean =>
  /^[-+]/.test(value) || /^[-+][a-zA-Z]*[oO]$/.test(all[i - 1]?.value ?? "");

const COMMAND_OPTION = /^(?:-[a-zA-Z]*?c|--command(?:=|$))/;
const SPLIT_OPTION = /^(?:-[a-z]*S|--split-string(?:=|$))/;

/** The words after an option, of which the first may be joined to it, as in `-c'ls -l'`. */
function operandsOf([word, ...rest]: readonly Word[], option: RegExp): readonly Word[] {
  const value = word?.value.replace(option, "");
  return value ? [{ value, open: word?.open }, ...rest] : rest;
}

/** The words that a command runs as lines of shell, or "input" when it is a shell that runs what it is fed. */
export function innerLines(command: readonly Word[], reach: number): (readonly Word[])[] | "input" {
  let shell: number | undefined;
  let splitsWords = false;
  for (const [i, word] of command.entries()) {
    const name = programName(word.value);
    if (shell !== undefined && COMMAND_OPTION.test(word.value)) {
      // Options may stand between -c and its line, and the line can run the words after it as "$1".
      return operandsOf(command.slice(i), COMMAND_OPTION).flatMap((each) =>
        /^[-+]\S*$/.test(each.value) ? [] : [[each]],
      );
    }
    if (splitsWords && SPLIT_OPTION.test(word.value)) return [operandsOf(command.slice(i), SPLIT_OPTION)];
    if (i < reach && EVALUATORS.has(name)) return [command.slice(i + 1)];
    if (SHELLS.has(name) || (i < reach && word.open !== undefined)) shell ??= i;
    splitsWords ||= i < reach && name === "env";
  }
  if (shell === undefined || shell >= reach || command[shell]?.open !== undefined) return [];
  const rest = command.slice(shell + 1);
  const fed = rest.every((word, i) => isOption(word, i, rest) && !/^--(version|help)$/.test(word.value));
  return fed || rest.some(({ value }) => value === "-s" || value === "/dev/stdin") ? "input" : [];
}
