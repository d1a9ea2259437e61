import { unescape as decodePercents } from "node:querystring";
import { type Call, pathsOf } from "./calls.ts";
import { MAX_PATH_LENGTH, placesOf } from "./paths.ts";
import type { Search } from "./search/search.ts";

/** The files that a call touches on this disk, with links followed and wildcards expanded. */
export type Reach = {
  readonly cwd: string;
  readonly read: string[];
  readonly written: string[];
  /** Folders that are read, or else removed or replaced, with all that they hold. */
  readonly readTrees: string[];
  readonly writtenTrees: string[];
  /** What a program or a tool that is not described is handed, and so could read or change. */
  readonly handed: string[];
  readonly searches: Search[];
  /** By action, the files that the call's own text does not show to the gate. */
  readonly unnamed: Record<"fs:read" | "fs:write", string[]>;
};

export async function reachOf(call: Call, cwd: string): Promise<Reach> {
  const { action, args, searches = [] } = call;
  const reach: Reach = {
    cwd,
    read: action === "fs:read" ? pathsOf(call) : [],
    written: action === "fs:write" ? pathsOf(call) : [],
    readTrees: searches.flatMap(({ root, namesOnly }) => (namesOnly ? [] : root)),
    writtenTrees: [],
    handed: [],
    searches: [...searches],
    unnamed: { "fs:read": [], "fs:write": [] },
  };
  if (action.startsWith("fs:")) return reach;
  if (typeof args.command === "string") {
    // Reading shell takes more code than all the rest of the hook, so it is a bundle of its own.
    const { addShellReach } = await import("./shell-reach.ts");
    addShellReach(reach, args.command, action === "exec:shell" ? (args.cwd as string) : cwd);
  }
  if (action === "exec:shell") return reach;
  // Any text of a tool that the hook does not know may be a path.
  const texts = textsIn(args).filter((text) => text.length <= MAX_PATH_LENGTH);
  for (const text of texts) reach.handed.push(...placesOf(pathIn(text), cwd));
  return reach;
}

function pathIn(text: string): string {
  const url = /^\s*file:/i.test(text) ? URL.parse(text) : null;
  return url ? decodePercents(url.pathname) : text;
}

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}
