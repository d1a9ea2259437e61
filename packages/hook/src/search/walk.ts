import { type Dirent, readdirSync, realpathSync, statSync } from "node:fs";
import { filterOf, type Ignores, ignoresAbove, ignoresIn, lastFitting, stepsOf } from "./ignored.ts";
import type { Search } from "./search.ts";

export function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    // It is no folder, or one that the tool cannot open either.
    return [];
  }
}

function targetOf(link: string): { path: string; isFolder: boolean } | undefined {
  try {
    return { path: realpathSync.native(link), isFolder: statSync(link).isDirectory() };
  } catch {
    return undefined;
  }
}

/** Says of an entry whether the search leaves it out. */
function skipper({ root, filters = [], extensions, skipsHidden }: Search, cwd: string) {
  // A glob with a slash starts from the root for some tools and from the working folder for others.
  const compiled = filters.flatMap((glob) => {
    if (!glob.startsWith("!")) return filterOf(`**/${glob}`, "/", true);
    return root === cwd || !/\/./.test(glob) || glob.startsWith("!**/") ? filterOf(glob, root, true) : [];
  });
  const takesOnlyNamed = compiled.some(({ negated }) => !negated);
  return (steps: string[], isFolder: boolean, ignores: Ignores | undefined): boolean => {
    const name = steps.at(-1) as string;
    const named = lastFitting(compiled, steps, isFolder);
    if (named) return named.negated;
    if (takesOnlyNamed && !isFolder) return true;
    const ignored = ignores && (lastFitting(ignores.own, steps, isFolder) ?? lastFitting(ignores.git, steps, isFolder));
    if (ignored && !ignored.negated) return true;
    if (extensions && !isFolder) return !extensions.some((extension) => name.endsWith(`.${extension}`));
    return skipsHidden === true && !ignored && name.startsWith(".");
  };
}

/** The files that a search would reach, the nearest first. `whole` is false if the time ran out. */
export function walk(search: Search, cwd: string, untilMs: number): { files: string[]; whole: boolean } {
  const { root, skipsIgnored, followsLinks } = search;
  const skips = skipper(search, cwd);
  const files: string[] = [];
  const followed = new Set<string>();
  const queue = [{ folder: root, above: skipsIgnored ? ignoresAbove(root) : undefined }];
  for (const { folder, above } of queue) {
    const entries = entriesOf(folder);
    const ignores = above && ignoresIn(folder, above, (name) => entries.some((entry) => entry.name === name));
    const steps = stepsOf(folder);
    for (const entry of entries) {
      if (Date.now() > untilMs) return { files, whole: false };
      const path = `${folder === "/" ? "" : folder}/${entry.name}`;
      const target = followsLinks && entry.isSymbolicLink() ? targetOf(path) : undefined;
      const isFolder = target?.isFolder ?? entry.isDirectory();
      if ((entry.isSymbolicLink() && !target) || skips([...steps, entry.name], isFolder, ignores)) continue;
      if (target?.isFolder && followsLinks !== "all") continue;
      if (!isFolder) files.push(...(target ? [path, target.path] : [path]));
      else if (!target) queue.push({ folder: path, above: ignores });
      else if (!followed.has(target.path)) queue.push({ folder: target.path, above: ignores && ignoresAbove("/") });
      if (target?.isFolder) followed.add(target.path);
    }
  }
  return { files, whole: true };
}
