import type { Programs } from "./description.ts";
import { type Line, openCommand } from "./line.ts";
import { parseLine, UNREADABLE } from "./parse.ts";
import { LOST, type Scope } from "./scope.ts";
import type { Place, Reader } from "./site.ts";
import { walk } from "./walk.ts";
import { known } from "./words.ts";
import type { Work } from "./work.ts";

/** Where a line starts. Without `cwd` no relative path is known, and without `home` no `~`. */
export type Surroundings = { readonly programs: Programs; readonly cwd?: unknown; readonly home?: unknown };

const isFolder = (path: unknown): path is string =>
  typeof path === "string" && path.startsWith("/") && !path.includes("\0");

function readText(text: string, place: Place): void {
  const { line, work, skipped } = place.reader;
  const { script, flaw, broken } = parseLine(text, work, place.depth, skipped);
  // What a shell's -c holds is no flaw of the line: where no program is described, a grant of `bash -c *` vouches for it.
  if (!place.inner) line.flaw = flaw;
  if (broken) line.commands.push({ ...openCommand(true), doubt: UNREADABLE, mystery: UNREADABLE });
  if (script !== undefined) walk(script, place);
}

/** Pure. Throws `OUT_OF_WORK` once the work is spent. */
export function readLine(text: string, { programs, cwd, home }: Surroundings, work: Work): Line {
  const reader: Reader = {
    line: { commands: [], flaw: undefined },
    programs,
    work,
    skipped: new Set(),
    trail: [],
    walk,
    readInner: (inner, { scope, input, depth }) => readText(inner, { reader, scope, input, inner: true, depth }),
  };
  const scope: Scope = {
    folders: isFolder(cwd) ? [cwd] : undefined,
    variables: new Map(isFolder(home) ? [["HOME", known(home)]] : []),
  };
  readText(text, { reader, scope: programs.size === 0 ? LOST : scope, input: undefined, inner: false, depth: 0 });
  return reader.line;
}
