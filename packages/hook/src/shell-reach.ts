// Holds the gate's own reading of a shell line against the disk.
import { homedir } from "node:os";
import { basename } from "node:path";
import type { Command, FileUse } from "@gatehouse/shell/line";
import { SHIPPED_PROGRAMS } from "@gatehouse/shell/packs";
import { readLine } from "@gatehouse/shell/read-line";
import { WILDCARD } from "@gatehouse/shell/words";
import { OUT_OF_WORK, WORK_PER_CALL } from "@gatehouse/shell/work";
import { MAX_PATH_LENGTH, placesOf } from "./paths.ts";
import type { Reach } from "./reach.ts";
import { nameTest } from "./search/glob.ts";
import { howItSearches } from "./search/of-command.ts";
import { entriesOf } from "./search/walk.ts";

const EXPAND_MS = 2000;

/** These change a folder together with all that it holds. */
const CHANGES_TREES = /^(rm|mv|chmod|git (rm|mv))$/;
/** These read a whole folder and print none of it. Not all of them are described. */
const COPIES_TREES = /^(cp|scp|rsync|tar|zip)$/;

/** The files that a path with wildcards stands for. Each wildcard is taken for a `*`. */
function expand(path: string, untilMs: number): string[] {
  if (!path.includes(WILDCARD)) return [path];
  let found = [""];
  for (const step of path.split("/").slice(1)) {
    const fits = nameTest(step.replace(/[*?[\\]/g, "\\$&").replaceAll(WILDCARD, "*"));
    const isMeant = (name: string) => fits(name) && (step.startsWith(".") || !name.startsWith("."));
    found = found.flatMap((folder) => {
      if (Date.now() > untilMs) throw new Error("its wildcards stand for too many files to check");
      const names = step.includes(WILDCARD)
        ? entriesOf(`${folder}/`)
            .map(({ name }) => name)
            .filter(isMeant)
        : [step];
      return names.map((name) => `${folder}/${name}`);
    });
  }
  return found;
}

const SEPARATORS = /[\s<>=,:{}@;&|`()"']+/;

/** Where a word may spell a path out. Code quotes one, as in `node -e 'read("/a")'`, and a sentence only mentions it. */
const piecesOf = (word: string): string[] =>
  /\s/.test(word)
    ? [word, ...[...word.matchAll(/["'`]([^\s"'`]+)(?=["'`])/g)].map(([, quoted]) => quoted as string)]
    : [word, ...word.split(SEPARATORS)];

function addSpeltOut(reach: Reach, pieces: string[], cwd: string): void {
  for (const piece of new Set(pieces)) {
    const path = piece.replace(/^\$\{?(HOME|GATEHOUSE_\w+)\}?/, (whole, name) => process.env[name] ?? whole);
    if (/[/.]/.test(path) && path.length <= MAX_PATH_LENGTH) reach.handed.push(...placesOf(path, cwd));
  }
}

function addUse(reach: Reach, command: Command, line: Command[], { access, path = "" }: FileUse, untilMs: number) {
  const program = programOf(command);
  const places = expand(path, untilMs).flatMap((file) => placesOf(file, "/"));
  const add = (list: string[], files = places) => {
    for (const file of files) list.push(file);
  };
  const uses = (wanted: FileUse["access"], same?: string) =>
    command.files.some((use) => use.access === wanted && (same === undefined || use.path === same));

  if (access === "mention") return add(COPIES_TREES.test(program) ? reach.readTrees : reach.handed);
  add(access === "write" ? reach.written : reach.read);
  add(
    reach.unnamed[access === "write" ? "fs:write" : "fs:read"],
    places.filter((place) => place !== path),
  );
  if (access === "write") {
    // The target of `mv` or `cp -r` is mostly a folder to put things into. A hidden one may be a folder of settings.
    const isTarget = (program === "mv" && !uses("read", path)) || (program === "cp" && uses("search"));
    const isWhole = isTarget ? basename(path).startsWith(".") : CHANGES_TREES.test(program);
    if (isWhole) add(reach.writtenTrees);
  } else if (access === "search") {
    add(reach.readTrees);
    if (!COPIES_TREES.test(program))
      for (const root of places) reach.searches.push({ ...howItSearches(command, line), root });
  }
}

const programOf = ({ invocation, words }: Command): string =>
  invocation?.path.join(" ") ?? basename(words[0]?.value ?? "");

export function addShellReach(reach: Reach, text: string, cwd: string): void {
  let line: Command[];
  try {
    line = readLine(text, { programs: SHIPPED_PROGRAMS, cwd, home: homedir() }, { left: WORK_PER_CALL }).commands;
  } catch (error) {
    if (error !== OUT_OF_WORK) throw error;
    addSpeltOut(reach, text.split(SEPARATORS), cwd);
    return;
  }
  // Where a file is not known, a variable of the hook's own may be what names it.
  if (line.some(({ files, doubt }) => doubt || files.some(({ path }) => path === undefined))) {
    addSpeltOut(reach, text.match(/\$\{?GATEHOUSE_\w+/g) ?? [], cwd);
  }
  const untilMs = Date.now() + EXPAND_MS;
  for (const command of line) {
    const { files, invocation, words } = command;
    for (const use of files) if (use.path !== undefined && !use.within) addUse(reach, command, line, use, untilMs);
    // Gatehouse's own commands read the admin's token from its home.
    if (programOf(command) === "gatehouse") reach.read.push(...placesOf("~/.gatehouse", cwd));
    const runsCode = invocation?.gap && invocation.uses.some(({ kind }) => /^(code|awk|sed)$/.test(kind));
    if (invocation === undefined || runsCode)
      for (const { value } of words.slice(1)) addSpeltOut(reach, piecesOf(value), cwd);
  }
}
