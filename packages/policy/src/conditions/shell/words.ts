import type { CommandArgument, WordPart } from "unbash";

/** What is known of a word whose value the shell works out: how it starts and ends, and whether it can be several. */
type Opening = {
  readonly kind: "glob" | "expansion";
  readonly prefix: string;
  readonly suffix: string;
  readonly several: boolean;
};

/** `value` is without quotes, and keeps expansions as they are written. */
export type Word = { readonly value: string; readonly open: Opening | undefined };

const FIXED = new Set(["Literal", "SingleQuoted", "AnsiCQuoted"]);
const BOUNDED = new Set(["Glob", "ExtendedGlob", "BraceExpansion"]);

const isQuoted = (part: WordPart) => part.type === "DoubleQuoted" || part.type === "LocaleString";
const textOf = (parts: readonly WordPart[]): string =>
  parts.map((part) => ("value" in part ? part.value : "")).join("");

export function readWord(word: CommandArgument): Word {
  if (word.type === "Assignment") return { value: word.text, open: undefined };
  // A shell ends $'…' at a NUL.
  const value = word.value.includes("\0") ? word.value.slice(0, word.value.indexOf("\0")) : word.value;
  const outer = word.parts;
  // Bash also expands ~ in a word that looks like an assignment.
  const home = word.text.startsWith("~") || /^\w+\+?=(?:[^'"]*:)?~/.test(word.text);
  if (outer === undefined && !home) return { value, open: undefined };
  const parts = (outer ?? []).flatMap((part): readonly WordPart[] => (isQuoted(part) ? part.parts : [part]));
  const varies = (part: WordPart) => !FIXED.has(part.type);
  const varying = parts.filter(varies);
  if (varying.length === 0) {
    const suffix = value.slice(value.includes("/") ? value.indexOf("/") : value.length);
    const unsure = value !== word.value;
    if (unsure) return { value, open: { kind: "expansion", prefix: value, suffix: "", several: false } };
    return { value, open: home ? { kind: "expansion", prefix: "/", suffix, several: false } : undefined };
  }
  // An unquoted value is split into words, and so is "$@": the text around it then bounds none of them.
  const splits =
    outer?.some((part) => varies(part) && !isQuoted(part) && !BOUNDED.has(part.type)) ||
    varying.some((part) => part.text.includes("@") && !BOUNDED.has(part.type));
  return {
    value,
    open: {
      kind: !home && varying.every((part) => part.type === "Glob") ? "glob" : "expansion",
      prefix: splits || home ? "" : textOf(parts.slice(0, parts.findIndex(varies))),
      suffix: splits ? "" : textOf(parts.slice(parts.findLastIndex(varies) + 1)),
      several: splits || varying.some((part) => BOUNDED.has(part.type)),
    },
  };
}

/** In lower case, because a case-blind disk runs `GIT` as `git`. */
export const programName = (word: string): string => word.slice(word.lastIndexOf("/") + 1).toLowerCase();

export const couldBe = ({ value, open }: Word, wanted: string): boolean =>
  value === wanted || (open !== undefined && wanted.startsWith(open.prefix) && wanted.endsWith(open.suffix));

/** Whether the word's expansion could name this program, in any folder. */
export const couldRun = ({ open }: Word, program: string): boolean =>
  open !== undefined &&
  (open.suffix.includes("/") ? programName(open.suffix) === program : program.endsWith(open.suffix.toLowerCase()));
