// Which files below a folder a command leaves out. A flag that is not understood leaves nothing out.
import type { Command } from "@gatehouse/shell/line";
import { WILDCARD, type Word } from "@gatehouse/shell/words";
import { ripgrepFilters } from "./ripgrep.ts";
import type { Search } from "./search.ts";

type How = Omit<Search, "root">;

/** An unquoted glob in a flag matches no file, so it reaches the program as it was written. */
const globOf = (word: Word | undefined): string | undefined =>
  word?.open === undefined ? word?.value : word.open.pattern?.replaceAll(WILDCARD, "*");

function flagsOf({ invocation }: Command, ...names: string[]) {
  const given = (invocation?.flags ?? []).filter(({ flag }) => names.includes(flag.name));
  return given.map(({ flag, value }) => ({ name: flag.name, glob: globOf(value) }));
}

const hasWord = ({ words }: Command, pattern: RegExp) => words.some(({ value }) => pattern.test(value));

/** These programs test a name alone, and know no braces. */
const leavingOut = (glob: string | undefined, end = ""): string[] =>
  glob && !/[/{]/.test(glob) ? [`!${glob}${end}`] : [];
const takingIn = (glob = "*"): string => glob.split("/").at(-1) as string;

function grep(command: Command): How {
  const named = flagsOf(command, "--include", "--exclude");
  const files = named.flatMap(({ name, glob }) => (name === "--include" ? takingIn(glob) : leavingOut(glob)));
  const folders = flagsOf(command, "--exclude-dir").flatMap(({ glob }) => leavingOut(glob?.replace(/\/$/, ""), "/"));
  // A file that fits none of them is read, unless the first of them is an `--include`.
  const filters = [...(named[0]?.name === "--include" ? [] : ["*"]), ...files, ...folders];
  return { filters, followsLinks: hasWord(command, /^-[a-zA-Z]*R|^--deref/) ? "all" : undefined };
}

function ripgrep(command: Command): How {
  const globs = flagsOf(command, "-g", "--iglob").map(({ name, glob = "*" }) => {
    const isExact = name === "-g" || glob.startsWith("!");
    return isExact ? glob : glob.replace(/[a-z]/gi, (letter) => `[${letter.toLowerCase()}${letter.toUpperCase()}]`);
  });
  const types = flagsOf(command, "-t").map(({ glob = "" }) => glob);
  return {
    ...ripgrepFilters(globs, types),
    skipsIgnored: flagsOf(command, "-u", "--no-ignore", "--no-ignore-vcs").length === 0,
    skipsHidden: flagsOf(command, "-u", "-.").length === 0,
  };
}

/** Understands `-name A -o -name B`, and the usual ways to leave out a name or a folder. */
function find({ words }: Command): How {
  const all = words.map((word) => globOf(word) ?? "*");
  const tests = all.slice(0, all.includes("-exec") ? all.indexOf("-exec") : undefined);
  const isNegation = (word = "") => word === "!" || word === "-not";
  const isBetweenNames = (at: number) => tests[at - 2] === "-name" && tests[at + 1] === "-name";
  const hasChoice = tests.some((word) => /^-or?$/.test(word));
  const isPlain = tests.every((word, at) =>
    /^-or?$/.test(word) ? isBetweenNames(at) : !isNegation(word) || /^-(name|path)$/.test(tests[at + 1] ?? ""),
  );
  if (!isPlain) return {};
  const taken = tests.flatMap((word, at) =>
    word === "-name" && !isNegation(tests[at - 1]) ? takingIn(tests[at + 1]) : [],
  );
  const left = tests.flatMap((word, at) => {
    if (!isNegation(word) || hasChoice) return [];
    const folder = /^\*\/([^/]+)\/\*$/.exec(tests[at + 2] ?? "")?.[1];
    // `-name` leaves out files alone, as `find` still enters a folder of that name.
    return tests[at + 1] === "-path" ? leavingOut(folder, "/") : [];
  });
  const negatesAName = tests.some((word, at) => isNegation(word) && tests[at + 1] === "-name");
  return { filters: hasChoice && negatesAName ? [] : [...taken, ...left] };
}

const isDescribed = ({ invocation }: Command) => invocation !== undefined && !invocation.moreFlags;
const lists = ({ invocation }: Command) => invocation?.shape.prints === "paths";

/** How the command searches. One that is fed its files, as by `find | xargs`, reads those that `line` lists. */
export function howItSearches(command: Command, line: readonly Command[]): How {
  const listers = line.filter((other) => other !== command && lists(other));
  const isFed = command.words.some(({ open }) => open?.found !== undefined);
  const source = isFed ? (listers.length === 1 ? listers[0] : undefined) : command;
  if (source === undefined || !isDescribed(source)) return { followsLinks: "all" };
  const program = source.invocation?.path.join(" ") ?? "";
  if (/^[ef]?grep$/.test(program)) return grep(source);
  if (program === "rg") return ripgrep(source);
  if (program === "find") return { ...find(source), followsLinks: "to files" };
  return {
    followsLinks: "to files",
    skipsIgnored: program.startsWith("git ") && !hasWord(source, /^-[^-]*[oi]|^--(others|ignored)/),
  };
}
