import type { SyntaxNode } from "unbash";
import type { Programs } from "./description.ts";
import type { Command, Line } from "./line.ts";
import type { Outcome, Scope } from "./scope.ts";
import type { Word } from "./words.ts";
import type { Work } from "./work.ts";

/** The reading of one line. The parts of a line nest in each other, so its two ways back in are handed down. */
export type Reader = {
  readonly line: Line;
  readonly programs: Programs;
  readonly work: Work;
  readonly skipped: Set<SyntaxNode>;
  /** Each scope that a command has left. A `break` or a `continue` can carry any of them round a loop. */
  readonly trail: Scope[];
  readonly walk: (node: SyntaxNode, place: Place) => Outcome;
  readonly readInner: (text: string, place: Place) => void;
};

/** A command's standard input: the text of a here-document, or what the command before it in a pipeline prints. */
export type Input = { readonly text?: string | undefined; readonly prints?: Word | undefined };

/** Where in a line something stands. */
export type Place = {
  readonly reader: Reader;
  readonly scope: Scope;
  readonly input: Input | undefined;
  readonly inner: boolean;
  readonly depth: number;
};

/** A command while it is read. Expanding a word can change its scope, and a redirect its input. */
export type Site = Omit<Place, "scope" | "input"> & {
  scope: Scope;
  input: Input | undefined;
  readonly command: Command;
};

export const siteAt = ({ reader, scope, input, inner, depth }: Place, command: Command): Site => ({
  reader,
  scope,
  input,
  inner,
  depth: depth + 1,
  command,
});

export function doubt({ command }: Site, why: string): void {
  command.doubt ??= why;
}

export function mystery({ command }: Site, why: string): void {
  command.doubt ??= why;
  command.mystery ??= why;
}

/** With no program described, nothing is filled in or followed, and a line is only its commands as they are written. */
export const isLiteral = ({ reader }: Place): boolean => reader.programs.size === 0;
