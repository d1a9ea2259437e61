import { lstatSync, readlinkSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, resolve } from "node:path";

/** No kernel opens a longer path. */
export const MAX_PATH_LENGTH = 4096;
const MAX_LINKS = 40;

/** Every absolute path that a tool could take this one for: as written first, then with its links followed. */
export function placesOf(path: string, cwd: string): string[] {
  const places = new Set<string>();
  // Claude Code trims a path and settles `..` by the text; the kernel does neither.
  for (const form of new Set([path.trim(), path])) {
    const expanded = form.replace(/^~(?=\/|$)/, homedir);
    const raw = isAbsolute(expanded) ? expanded : `${cwd}/${expanded}`;
    const written = resolve(raw);
    places.add(written).add(followLinks(written));
    if (raw.includes("..")) places.add(followLinks(raw));
  }
  return [...places];
}

/** Like realpath, but also for a file that a write is about to create, even through a dangling link. */
function followLinks(path: string): string {
  const steps = path.split("/").reverse();
  const place: string[] = [];
  // Below the first step that is missing there is nothing to look at.
  let missingAt = Infinity;
  let links = 0;
  for (let step = steps.pop(); step !== undefined; step = steps.pop()) {
    if (step === "..") place.pop();
    if (step === ".." || step === "." || step === "" || place.push(step) > missingAt) continue;
    const found = lookAt(`/${place.join("/")}`);
    missingAt = found ? Infinity : place.length;
    if (typeof found !== "string") continue;
    if (++links > MAX_LINKS) throw new Error(`${path} leads through more than ${MAX_LINKS} links`);
    place.length = isAbsolute(found) ? 0 : place.length - 1;
    steps.push(...found.split("/").reverse());
  }
  return `/${place.join("/")}`;
}

/** The words of one call mostly lie in the same folders, and the process ends with that call. */
const folders = new Set<string>();

/** A link's target, or else whether anything is there. */
function lookAt(path: string): string | boolean {
  if (folders.has(path)) return true;
  try {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) folders.add(path);
    return stats?.isSymbolicLink() ? readlinkSync(path) : stats !== undefined;
  } catch {
    // What this user cannot look at, the tool cannot pass through either.
    return false;
  }
}

/** Some disks ignore letter case and Unicode form. With a last slash, a folder is a prefix of just what it holds. */
export const fold = (path: string): string => (path === "/" ? path : `${path.normalize().toLowerCase()}/`);

/** Whether the path is this folder or file, or lies below it. */
export const isWithin = (path: string, folder: string): boolean => fold(path).startsWith(fold(folder));
