// Reads `.gitignore` and its like as ripgrep does.
import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathTest } from "./glob.ts";

/** `depth` is the number of steps of the folder that its glob starts from. */
export type Filter = { negated: boolean; foldersOnly: boolean; depth: number; test: ReturnType<typeof pathTest> };

export const stepsOf = (path: string): string[] => path.split("/").filter(Boolean);

export function filterOf(line: string, folder: string, withBraces: boolean): Filter {
  const negated = line.startsWith("!");
  // `a/**` means what is inside the folder, and not the folder itself.
  const glob = line.slice(negated ? 1 : 0).replace(/\/\*\*$/, "/**/*");
  return { negated, foldersOnly: glob.endsWith("/"), depth: stepsOf(folder).length, test: pathTest(glob, withBraces) };
}

export const lastFitting = (filters: readonly Filter[], steps: string[], isFolder: boolean): Filter | undefined =>
  filters.findLast(({ foldersOnly, depth, test }) => (isFolder || !foldersOnly) && test(steps.slice(depth)));

/** Git's own files count only inside a repository. */
export type Ignores = { readonly inRepository: boolean; readonly git: Filter[]; readonly own: Filter[] };

function filtersIn(folder: string, name: string): Filter[] {
  const file = join(folder, name);
  // Reading a named pipe would never end.
  if (!existsSync(file) || !statSync(file).isFile()) return [];
  const lines = readFileSync(file, "utf8").split("\n");
  return lines.flatMap((line) => (/^\s*(#|$)/.test(line) ? [] : filterOf(line.trimEnd(), folder, false)));
}

/** The filters that hold inside a folder, given those of its parent. */
export function ignoresIn(folder: string, above: Ignores, has: (name: string) => boolean): Ignores {
  const read = (name: string) => (has(name) ? filtersIn(folder, name) : []);
  const isTop = has(".git");
  const inRepository = isTop || above.inRepository;
  const inherited = isTop ? filtersIn(folder, ".git/info/exclude") : above.git;
  return {
    inRepository,
    git: inRepository ? [...inherited, ...read(".gitignore")] : [],
    own: [...above.own, ...read(".ignore"), ...read(".rgignore")],
  };
}

export function ignoresAbove(folder: string): Ignores {
  const parent = dirname(folder);
  if (parent === folder) return { inRepository: false, git: [], own: [] };
  return ignoresIn(parent, ignoresAbove(parent), (name) => existsSync(join(parent, name)));
}
