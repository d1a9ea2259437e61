// For an enforcement point, which sees the disk that the gate does not. It loads no policy, zod or YAML.
import type { FileUse } from "./line.ts";
import { SHIPPED_PROGRAMS } from "./packs.ts";
import { readLine } from "./read-line.ts";
import { WILDCARD } from "./words.ts";
import { OUT_OF_WORK, WORK_PER_CALL } from "./work.ts";

/** Absolute paths. A `*` in one may be a wildcard that the shell expands. Links are not followed. */
export type Files = {
  /** The folders, or files, that are read with all that lies below them. */
  readonly searched: string[];
  readonly read: string[];
  /** What is made, changed, moved or removed. A folder here may go with all that it holds. */
  readonly written: string[];
  /** The names that the searches pick out, each below a folder that is searched. */
  readonly filters: string[];
  /** Words that a program might take for a file, since the program or its flag is not described. */
  readonly mentioned: string[];
  /** False if the line has a program, a flag or a value by which it could touch other files too. */
  readonly complete: boolean;
};

/** The files that a line names, by the shipped descriptions of programs. */
export function filesOf(line: string, { cwd, home }: { cwd: string; home: string }): Files {
  try {
    const { commands } = readLine(line, { programs: SHIPPED_PROGRAMS, cwd, home }, { left: WORK_PER_CALL });
    const uses = commands.flatMap(({ files }) => files).filter(({ within }) => !within);
    const paths = (wanted: FileUse["access"]) => [
      ...new Set(
        uses.flatMap(({ access, path }) => (access === wanted && path ? [path.replaceAll(WILDCARD, "*")] : [])),
      ),
    ];
    const complete =
      uses.every(({ path }) => path !== undefined) &&
      commands.every(({ words, invocation, doubt }) => !doubt && (invocation ? !invocation.gap : words.length === 0));
    return {
      searched: paths("search"),
      read: paths("read"),
      written: paths("write"),
      filters: paths("filter"),
      mentioned: paths("mention"),
      complete,
    };
  } catch (error) {
    if (error !== OUT_OF_WORK) throw error;
    return { searched: [], read: [], written: [], filters: [], mentioned: [], complete: false };
  }
}
