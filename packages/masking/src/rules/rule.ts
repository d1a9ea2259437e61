/** Takes the place of a secret in the text. */
export type Found = (start: number, end: number) => void;

/**
 * A rule runs only on a text that holds one of its keywords, in either case. Its time must be linear in the text: a
 * pattern starts at a fixed word, and whatever it may scan and then give up has a bound.
 */
export type Rule = {
  readonly keywords: readonly string[];
  /** The rule is given the text with spaces in place of escapes such as `%20` and `\n`, so that they end a word. */
  readonly ignoresEscapes?: boolean;
  find(text: string, found: Found): void;
};

export const anyOf = (words: readonly string[]): string =>
  `(?:${words.map((word) => word.replace(/[.*+?^$|()[\]{}\\]/g, "\\$&")).join("|")})`;

/** The matches of a global pattern. Unlike `matchAll`, it does not copy the pattern, which costs more than most searches. */
export function eachMatch(pattern: RegExp, text: string, take: (match: RegExpExecArray, end: number) => void): void {
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match !== null; match = pattern.exec(text)) take(match, pattern.lastIndex);
}

/** The match of a sticky pattern at one place. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}
