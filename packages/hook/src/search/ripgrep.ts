import type { Search } from "./search.ts";

/** The endings of ripgrep's most used file types. Any other type is taken to leave nothing out. */
const TYPES = new Map([
  ["go", "go"],
  ["java", "java jsp jspx properties"],
  ["js", "js jsx cjs mjs vue"],
  ["md", "md mdx markdown mdown mdwn mkd mkdn"],
  ["py", "py pyi"],
  ["rust", "rs"],
  ["ts", "ts tsx cts mts"],
]);

/** How ripgrep searches with these globs and types, hidden files included. Coding agents' search tools run it so. */
export function ripgrepFilters(filters: readonly string[], types: readonly string[]): Omit<Search, "root"> {
  const known = types.length > 0 && types.every((type) => TYPES.has(type));
  const extensions = known ? types.flatMap((type) => TYPES.get(type)?.split(" ") ?? []) : undefined;
  return { filters, extensions, skipsIgnored: true };
}
