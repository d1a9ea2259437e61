// Once a policy describes programs, a line of shell is judged as the calls that it amounts to.
import type { JsonObject } from "@gatehouse/protocol/wire";
import type { Programs } from "@gatehouse/shell/description";
import { type Command, type FileUse, openCommand } from "@gatehouse/shell/line";
import { readLine } from "@gatehouse/shell/read-line";
import { WILDCARD } from "@gatehouse/shell/words";
import type { Work } from "@gatehouse/shell/work";
import type { Call } from "../call.ts";
import { joinWords } from "../conditions/shell/shell.ts";
import { spend, type WorkBudget } from "../conditions/work-budget.ts";
import type { Policy } from "../state.ts";

export const SHELL = "exec:shell";

/** The actions that the parts of a line are judged as. */
export const PART_ACTIONS = [SHELL, "fs:read", "fs:write", "http:get"];

export const isJudgedByParts = ({ programs }: Policy, action: string): boolean =>
  programs.size > 0 && action.toLowerCase() === SHELL;

export type Part = {
  readonly action: string;
  readonly args: JsonObject;
  /** What a `shell` test of `command` reads, in place of the whole line. */
  readonly command?: Command;
  /** What a `glob` test of `path` reads, where the path has wildcards. The arguments then hold no `path`. */
  readonly wildPath?: string;
  /** The command only might touch this file, so it needs no grant, and only a rule that restricts it counts. */
  readonly mentioned?: boolean;
  /** Names the command in a reason. It holds no word of the line, as reasons are neither masked nor erased. */
  readonly source: string;
};

/** About half of a call's work, which leaves the rest for judging the parts. A megabyte of plain text fits. */
const WORK_TO_READ = 36_000_000;
const WORK_PER_PART = 20_000;
const TOO_MUCH = "is too large or intricate to read in the time that one call gets";

const ACTIONS: Record<FileUse["access"], readonly string[]> = {
  read: ["fs:read"],
  search: ["fs:read"],
  filter: ["fs:read"],
  write: ["fs:write"],
  mention: ["fs:read", "fs:write"],
};

function fileParts({ access, path, within }: FileUse, source: string): Part[] {
  // To list a folder or work in it is to touch some entry of it, and not a file of the folder's name.
  const named = path !== undefined && within ? `${path.replace(/\/$/, "")}/*` : path;
  const mentioned = access === "mention" || access === "filter";
  const where = named?.includes(WILDCARD) ? { args: {}, wildPath: named } : { args: named ? { path: named } : {} };
  return ACTIONS[access].map((action) => ({ action, source, mentioned, ...where }));
}

const ANY_FILE: readonly FileUse[] = [
  { access: "read", path: undefined },
  { access: "write", path: undefined },
];

function partsOf(commands: readonly Command[], args: JsonObject, work: Work): Part[] {
  const parts: Part[] = [];
  const seen = new Set<string>();
  let count = 0;
  for (const command of commands) {
    const { words, invocation, doubt, mystery, files, urls } = command;
    if (words.length > 0) count++;
    const name = invocation ? `\`${invocation.path.join(" ")}\`` : `command ${count}, which is not described`;
    const source = words.length > 0 ? name : "the line itself";
    spend(work, WORK_PER_PART * (1 + files.length + urls.length));
    if (words.length > 0 || doubt !== undefined) parts.push({ action: SHELL, args, command, source });
    const touched = mystery === undefined ? files : [...files, ...ANY_FILE];
    for (const part of touched.flatMap((file) => fileParts(file, source))) {
      const id = `${part.action} ${part.mentioned} ${part.wildPath ?? part.args.path}`;
      if (seen.size < seen.add(id).size) parts.push(part);
    }
    for (const url of urls) parts.push({ action: "http:get", args: url === undefined ? {} : { url }, source });
  }
  // A line of nothing but assignments or redirects still needs the grant of a shell.
  if (parts.some(({ action }) => action === SHELL)) return parts;
  return [{ action: SHELL, args, command: openCommand(false), source: "the line itself" }, ...parts];
}

/** What stands for a line that could not be read or judged to its end: any command, any file and any address. */
export const unreadParts = (args: JsonObject): Part[] =>
  partsOf([{ ...openCommand(false), doubt: TOO_MUCH, mystery: TOO_MUCH, urls: [undefined] }], args, { left: Infinity });

/** A tool may take a list for several lines, or for the words of one. */
function linesIn(command: unknown): string[] | undefined {
  if (typeof command === "string") return [command];
  if (!Array.isArray(command) || !command.every((item) => typeof item === "string")) return undefined;
  return command.length > 1 ? [...command, joinWords(command)] : command;
}

/** Undefined if the call holds no line. */
export function splitCall(programs: Programs, { args = {}, task }: Call, workBudget: WorkBudget): Part[] | undefined {
  const surroundings = { programs, cwd: args.cwd, home: task?.vars?.home };
  const reading = { left: Math.min(workBudget.left, WORK_TO_READ) };
  const kept = workBudget.left - reading.left;
  try {
    const commands = linesIn(args.command)?.flatMap((line) => readLine(line, surroundings, reading).commands);
    return commands && partsOf(commands, args, reading);
  } catch {
    // As with a condition, whatever stops the reading becomes a doubt.
    return unreadParts(args);
  } finally {
    workBudget.left = kept + Math.max(0, reading.left);
  }
}
