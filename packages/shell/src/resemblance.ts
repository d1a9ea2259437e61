// Compares a command with a pattern by their words alone, which is all that can be done without a description.
import { programReach } from "./undescribed.ts";
import { couldBe, couldRun, type Word } from "./words.ts";

export type CommandPattern = {
  readonly words: readonly string[];
  readonly program: string;
  /** Whether a last `*` admits further words. */
  readonly more: boolean;
  /** A word such as `~` or `$HOME`. No line with it is a yes, and it stands only for itself. */
  readonly literalOnly: string | undefined;
};

export const isWordForWord = (pattern: CommandPattern, words: readonly Word[]): boolean =>
  (pattern.more ? words.length >= pattern.words.length : words.length === pattern.words.length) &&
  pattern.words.every((wanted, i) => words[i]?.value === wanted && words[i].open === undefined);

/** As in `git add *`: a lone `*` after an operand that the pattern does not have is a list of files. */
function isFileList(words: readonly Word[], at: number, lastMatched: number): boolean {
  if (words[at]?.value !== "*" || words[at].open?.kind !== "glob") return false;
  const operand = words[lastMatched + 1] as Word;
  return operand.open === undefined && !/^[-+]/.test(operand.value);
}

/** Whether the wanted words after the first stand in order from `at` on. An expansion may stand for some if `guess`. */
export function restFollows(wanted: readonly string[], words: readonly Word[], at: number, guess: boolean): boolean {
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

const IN_ORDER = "holds the words of one of its commands";
const COULD_EXPAND = "has an expansion that could complete one of its commands";

/** `names` are the words as the names of programs. */
export function holdsInOrder(
  pattern: CommandPattern,
  words: readonly Word[],
  names: readonly string[],
): string | undefined {
  const named = names.indexOf(pattern.program);
  return named >= 0 && restFollows(pattern.words, words, named + 1, false) ? IN_ORDER : undefined;
}

/** Why the words could be the pattern's command, if so. */
export function resembles(
  pattern: CommandPattern,
  words: readonly Word[],
  names: readonly string[],
): string | undefined {
  if (holdsInOrder(pattern, words, names)) return IN_ORDER;
  const named = names.indexOf(pattern.program);
  if (named >= 0 && restFollows(pattern.words, words, named + 1, true)) return COULD_EXPAND;
  const guessed = words.findIndex((word) => couldRun(word, pattern.program));
  if (guessed < 0) return undefined;
  // Away from the program's place, as in `echo $HOME`, an expansion counts only before the pattern's other words.
  const completes =
    guessed < programReach(words)
      ? restFollows(pattern.words, words, words[guessed]?.open?.several ? guessed : guessed + 1, true)
      : pattern.words.length > 1 && restFollows(pattern.words, words, guessed + 1, false);
  return completes ? COULD_EXPAND : undefined;
}
