// From the paths that calls used to globs. No glob covers `/`, a home folder or one of the system's top folders.
import type { JsonObject } from "@gatehouse/protocol/wire";

const MAX_PATH_LENGTH = 1024;
/** So many folders side by side are replaced by the one that holds them. */
const SIBLINGS = 3;
const PROJECT = `\${task.project}/**`;

/** No character of such a name means anything in a glob. */
const PLAIN_NAME = /^(?! )[\p{L}\p{N}_.@+= -]+(?<! )$/u;
const HOME = /^(?:.*?\/(?:home|users)(?:\/[^/]+|$)|(?:\/private)?(?:\/var)?\/root(?=\/|$))/i;
const SYSTEM =
  /^(?:\/private)?(?:\/(?:etc|proc|sys|dev|boot|s?bin|lib\d*|system|library)(?:\/.*)?|\/(?:usr|var|mnt|media|volumes)(?:\/[^/]+)?|\/(?:opt|srv|run|export|net))?$/i;

const parentOf = (path: string): string => path.slice(0, path.lastIndexOf("/"));
const isWithin = (path: string, folder: string): boolean => `${path}/`.startsWith(`${folder}/`);

/** With no repeated or last slash, so that `/` is the empty text. Undefined if no glob could surely match it. */
function normal(path: unknown): string | undefined {
  if (typeof path !== "string" || !path.startsWith("/") || path.length > MAX_PATH_LENGTH) return undefined;
  return /\/\.\.(\/|$)|\0/.test(path) ? undefined : path.replace(/\/\.?(?=\/|$)/g, "");
}

/** `home` is the task's own, which may lie anywhere. The dot folders of a home hold its keys. */
function isTooWide(folder: string, home: string | undefined): boolean {
  if (SYSTEM.test(folder) || (home !== undefined && isWithin(home, folder))) return true;
  return [HOME.exec(folder)?.[0], home].some((each) => each && (folder === each || folder.startsWith(`${each}/.`)));
}

/** The glob for one path, and whether the folder above that glob's may stand in for it. Undefined if none is safe. */
export function globFor(value: unknown, vars: JsonObject | undefined): { text: string; rises: boolean } | undefined {
  const [path, project, home] = [normal(value), normal(vars?.project), normal(vars?.home)];
  if (path === undefined) return undefined;
  if (project !== undefined && isWithin(path, project) && !isTooWide(project, home))
    return { text: PROJECT, rises: false };
  const names = path.split("/");
  const odd = names.findIndex((name, i) => i > 0 && !PLAIN_NAME.test(name));
  const isFile = /.\.\w+$/.test(names.at(-1) as string);
  // A name without an ending may be a folder, whose neighbours are then whole other folders.
  const own = odd > 0 ? names.slice(0, odd).join("/") : isFile ? parentOf(path) : path;
  if (!isTooWide(own, home)) return { text: `${own}/**`, rises: !isTooWide(parentOf(own), home) };
  // A tool that is given a folder may read all that lies below it.
  const namesOneFile = isFile && HOME.exec(path)?.[0] !== path && !(home !== undefined && isWithin(home, path));
  return odd < 0 && namesOneFile ? { text: path, rises: false } : undefined;
}

/** The folder that a glob covers, or the one file that it names. */
const baseOf = (glob: string): string => glob.replace(/\/\*\*$/, "");

export function isCovered(globs: ReadonlyMap<string, boolean>, glob: string): boolean {
  for (let folder = parentOf(baseOf(glob)); folder.includes("/"); folder = parentOf(folder)) {
    if (globs.has(`${folder}/**`)) return true;
  }
  return false;
}

/** Joins neighbours, by one level, and drops what another glob covers. Each glob's value is its `rises`. */
export function joinFolders(globs: Map<string, boolean>): void {
  const siblings = new Map<string, number>();
  for (const [glob, rises] of globs) {
    const parent = `${parentOf(baseOf(glob))}/**`;
    if (rises) siblings.set(parent, (siblings.get(parent) ?? 0) + 1);
  }
  for (const [parent, count] of siblings) if (count >= SIBLINGS && !globs.has(parent)) globs.set(parent, false);
  for (const glob of globs.keys()) if (isCovered(globs, glob)) globs.delete(glob);
}
