import type { CommandArgument, WordPart } from "unbash";

/** Stands for a wildcard in a word or a path. No line that is read holds this character. */
export const WILDCARD = "\0";

/** The files that a program such as `find` prints: those below `roots`, perhaps only with a name among `filters`. */
export type Found = { readonly roots: readonly string[]; readonly filters: readonly string[] };

/** What is known of a word whose value the shell works out: how it starts and ends, and whether it can be several. */
export type Opening = {
  /** A `name` is a number, a hash or a branch, and so neither a flag nor a path that leaves its folder. */
  readonly kind: "glob" | "expansion" | "name" | "found";
  readonly prefix: string;
  readonly suffix: string;
  readonly several: boolean;
  /** A glob's text, with `WILDCARD` for each wildcard. */
  readonly pattern?: string;
  readonly found?: Found;
};

/** `value` is without quotes. If the word is `open`, it is only the nearest text that can be given. */
export type Word = {
  readonly value: string;
  readonly open: Opening | undefined;
  /** What stood there before a variable or `~` was filled in. A ban may spell that. */
  readonly written?: string;
};

export const known = (value: string): Word => ({ value, open: undefined });

export const unknown = (kind: Opening["kind"] = "expansion", several = false): Word => ({
  value: "$?",
  open: { kind, prefix: "", suffix: "", several },
});

export const foundWord = (found: Found, several: boolean): Word => ({
  value: "$?",
  open: { kind: "found", prefix: "", suffix: "", several, found },
});

const FIXED = new Set(["Literal", "SingleQuoted", "AnsiCQuoted"]);
const BOUNDED = new Set(["Glob", "ExtendedGlob", "BraceExpansion"]);

const isQuoted = (part: WordPart) => part.type === "DoubleQuoted" || part.type === "LocaleString";
const textOf = (parts: readonly WordPart[]): string =>
  parts.map((part) => ("value" in part ? part.value : "")).join("");

/** The word as it is written, with no variable filled in. */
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

export const couldBe = ({ value, open, written }: Word, wanted: string): boolean =>
  value === wanted ||
  written === wanted ||
  (open !== undefined && wanted.startsWith(open.prefix) && wanted.endsWith(open.suffix));

/** Whether the word's expansion could name this program, in any folder. */
export const couldRun = ({ open }: Word, program: string): boolean =>
  open !== undefined &&
  (open.suffix.includes("/") ? programName(open.suffix) === program : program.endsWith(open.suffix.toLowerCase()));
