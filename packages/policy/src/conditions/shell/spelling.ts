// Command patterns that people carry over from Claude Code, globs and regular expressions.
import type { CommandArgument } from "unbash";
import type { Advice } from "../condition-error.ts";

/** People ban `rm -rf /*` for the very words, and the ban does find them. */
const WHOLE_FOLDER = /^(~|\.{1,2}|\$HOME)?\/\*$/;
const WILDCARDS = new Set(["Glob", "ExtendedGlob", "BraceExpansion"]);

/** `curl:*`, `curl*` or `curl.*` as `curl *`. */
export const withLoneStar = (pattern: string): string => pattern.replace(/(?: *[:.]?\*+| \.\.\.| …)$/, " *");

const hasWildcard = (word: CommandArgument): boolean =>
  word.type !== "Assignment" && !WHOLE_FOLDER.test(word.text) && !!word.parts?.some(({ type }) => WILDCARDS.has(type));

/** `words` are the pattern's, without a last `*`. */
export function misspeltCommand(pattern: string, words: readonly CommandArgument[]): Advice | undefined {
  if (/^[!^]|:$/.test(words[0]?.text ?? "")) {
    return { cause: `"${pattern}" does not start with a program`, fix: 'write the bare name, as in "curl *"' };
  }
  const wild = words.filter((word) => hasWildcard(word) || word.text === "..." || word.text === "…");
  const [first] = wild;
  if (first === undefined) return undefined;
  const endsInStar =
    first === words.at(-1) && /^([\w.:-]*\*+|\.\.\.|…)$/.test(first.text) && pattern.endsWith(first.text);
  return {
    cause: `in "${pattern}", the word ${first.text} stands only for itself, since only a last, lone * stands for others`,
    fix: endsInStar
      ? `write "${withLoneStar(pattern)}", and a pattern for each longer word that you mean`
      : "write a pattern for each word that you mean, test the line with matches() in when, or quote the word to mean its very characters",
  };
}
