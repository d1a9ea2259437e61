// What a line of shell is read into. A doubt is worded to go on from "the command", and holds nothing of the line.
import type { Invocation } from "./invocation.ts";
import type { Word } from "./words.ts";

export type FileUse = {
  /**
   * A `search` reads all that lies below a folder, and a `filter` is a name that a search picks out there. A `mention`
   * is a word that a program might take for a file to read or write.
   */
  readonly access: "read" | "search" | "write" | "filter" | "mention";
  /** Absolute, with no `.` or `..` step, and with `WILDCARD` for each wildcard. Undefined if it could be any path. */
  readonly path: string | undefined;
  /** It touches no file that the line names: it lists this folder, or works in it as `git` and `make` do. */
  readonly within?: boolean;
};

/** One simple command. It has no words if it only holds the redirects or the doubt of a larger construct. */
export type Command = {
  words: readonly Word[];
  /** Whether it stands inside a shell's `-c` or an `eval`. */
  readonly inner: boolean;
  /** Its words as its program's description reads them. Undefined if there is none. */
  invocation: Invocation | undefined;
  /** Why no pattern can vouch for it. */
  doubt: string | undefined;
  /** Why it could do anything at all. */
  mystery: string | undefined;
  readonly files: FileUse[];
  /** What it fetches. Undefined stands for any address. */
  readonly urls: (string | undefined)[];
};

export type Line = {
  readonly commands: Command[];
  /** The first thing that makes the line more than plain commands. It matters only where no program is described. */
  flaw: string | undefined;
};

export const openCommand = (inner: boolean): Command => ({
  words: [],
  inner,
  invocation: undefined,
  doubt: undefined,
  mystery: undefined,
  files: [],
  urls: [],
});
