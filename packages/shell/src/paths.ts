// Turns a word into the files that it names. It sees no disk, so `..` is settled by the text.
import type { FileUse } from "./line.ts";
import type { Site } from "./site.ts";
import { known, WILDCARD, type Word } from "./words.ts";
import { spend } from "./work.ts";

/** No kernel opens a longer path. */
const MAX_PATH_LENGTH = 4096;
const WORK_PER_PATH = 1500;
const WORK_PER_CHARACTER = 40;

const NO_FILE = /^\/dev\/(null|zero|u?random|tty|std(in|out|err)|fd\/\d+)$/;

/** An older bash lets `.*` and `.?` match `..`. */
const couldClimb = (step: string): boolean =>
  step.startsWith(".") && step.includes(WILDCARD) && /^\.\.?$/.test(step.replaceAll(WILDCARD, ""));

function resolve(folder: string, text: string): string | undefined {
  const steps: string[] = [];
  for (const step of (text.startsWith("/") ? text : `${folder}/${text}`).split("/")) {
    if (couldClimb(step) || (step === ".." && steps.at(-1)?.includes(WILDCARD))) return undefined;
    if (step === "..") steps.pop();
    else if (step !== "" && step !== ".") steps.push(step);
  }
  return `/${steps.join("/")}`;
}

/** Every path that the word could be, or undefined if it could be any. Some programs expand a `~` themselves. */
export function pathsOf(site: Site, { value, open }: Word): string[] | undefined {
  const text = open === undefined ? value : open.pattern;
  if (text === undefined || text.length > MAX_PATH_LENGTH || text.startsWith("~")) return undefined;
  const paths = (text.startsWith("/") ? [""] : site.scope.folders)?.map((folder) => {
    spend(site.reader.work, WORK_PER_PATH + WORK_PER_CHARACTER * (folder.length + text.length));
    return resolve(folder, text);
  });
  return paths?.every((path) => path !== undefined) ? paths : undefined;
}

export const lastStep = (path: string): string => path.split("/").findLast(Boolean) ?? "";

/**
 * The name that a program's own pattern is after. Its wildcards stay as text, so that `*.pem` meets a ban on such files
 * and `*test*` does not, unless it is after a dot file, as `.en*` is.
 */
export function useFilter(site: Site, pattern: string): void {
  const name = lastStep(pattern);
  const folder = pattern.slice(0, pattern.lastIndexOf(name));
  useFile(site, "filter", known(pattern));
  if (!/[*?[{]/.test(name) || name.length > MAX_PATH_LENGTH) return;
  const wild = name.replace(/(\[[^\]]{0,40}\]|\{[^}]{0,200}\}|[*?])+/g, WILDCARD);
  if (wild.startsWith(".")) useFile(site, "filter", known(folder + wild));
}

export function useFiltered(site: Site, roots: readonly string[], filters: readonly string[]): void {
  for (const root of roots) for (const filter of filters) useFilter(site, `${root}/${filter}`);
}

export function useFile(site: Site, access: FileUse["access"], word: Word, within = false): void {
  const { files } = site.command;
  const found = word.open?.found;
  if (found !== undefined && access !== "write") {
    spend(site.reader.work, WORK_PER_PATH * found.roots.length);
    for (const path of found.roots) files.push({ access: within ? access : "search", path, within });
    if (!within) useFiltered(site, found.roots, found.filters);
    return;
  }
  const paths = pathsOf(site, word);
  const isGuess = access === "mention" || access === "filter";
  if (paths === undefined && !isGuess) files.push({ access, path: undefined, within });
  for (const path of paths ?? []) {
    if (NO_FILE.test(path)) continue;
    files.push({ access, path, within });
    // In zsh, `**` reaches every folder below.
    const deep = path.indexOf(`/${WILDCARD}${WILDCARD}/`);
    if (deep < 0 || within || isGuess) continue;
    files.push(
      access === "write" ? { access, path: undefined } : { access: "search", path: path.slice(0, deep) || "/" },
    );
  }
}
