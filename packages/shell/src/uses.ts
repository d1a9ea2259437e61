// What a described command does to files and hosts, by the kind of each of its values.
import { addGap } from "./flags.ts";
import type { Invocation, Use } from "./invocation.ts";
import { IS_PLAIN } from "./languages.ts";
import { lastStep, pathsOf, useFile, useFilter, useFiltered } from "./paths.ts";
import { inFolders } from "./scope.ts";
import type { Site } from "./site.ts";
import { type Found, known, unknown, WILDCARD, type Word } from "./words.ts";
import { spend } from "./work.ts";

const WORK_PER_SCRIPT_CHARACTER = 60;
const HERE = known(".");

/** The path within a word such as `--out=PATH`, `-oPATH` or `@PATH`. */
const pathWithin = (word: Word): Word =>
  word.open ? word : known(word.value.replace(/^[\w-]*=@?|^@|^-[a-zA-Z](?=[/.~])/, ""));

export function mention(site: Site, word: Word): void {
  const path = pathWithin(word);
  if (!/^-|\n/.test(path.value)) useFile(site, "mention", path);
}

/** A word that is handed to the project's own code. A path that could leave the folder is taken to be written. */
function useArgument(site: Site, word: Word): void {
  const { value, open } = pathWithin(word);
  if (open?.kind === "name") return;
  if (open?.kind === "expansion" || /^[/~]|(^|\/)\.\.(\/|$)/.test(value)) useFile(site, "write", { value, open });
  else if (/^[a-z]+:\/\//i.test(value)) useUrl(site, known(value));
  else mention(site, word);
}

function useUrl(site: Site, { value, open }: Word): void {
  // A `?` before the query is a wildcard to the shell, and matches no file.
  const isKnown = open === undefined || (open.kind === "glob" && /^https?:\/\/[^/]+\//.test(open.prefix));
  if (!isKnown) site.command.urls.push(undefined);
  else if (/^file:/i.test(value)) useFile(site, "read", unknown());
  else site.command.urls.push(value.includes("://") ? value : `http://${value}`);
}

/** Git takes a revision or a path in the same place, and `REVISION:PATH` is that file as it once was. */
function useRevision(site: Site, word: Word): void {
  if (word.open?.kind === "name") return;
  useFile(site, "read", word);
  if (!word.open && /[*?[]/.test(word.value)) useFilter(site, word.value);
  const text = word.open?.pattern ?? word.value;
  if (!text.includes(":") || /^:([!^]|\(exclude\))/.test(text)) return;
  const path = text.replace(/^:\([^)]*\)|^:\d:|^:\/|^(?:[^:{]|\{[^}]*\})*:/, "");
  useFile(site, "read", word.open ? unknown() : known(path));
}

function useValue(site: Site, invocation: Invocation, { kind, words, at }: Use): void {
  const word = words[0] as Word;
  const isStream = word.value === "-" && !word.open;
  switch (kind) {
    case "read":
    case "search":
    case "write":
      if (!isStream) useFile(site, kind, word);
      break;
    case "move":
      useFile(site, "read", word);
      useFile(site, "write", word);
      break;
    case "list":
      useFile(site, "read", word, true);
      break;
    case "revision":
      useRevision(site, word);
      break;
    case "url":
      useUrl(site, word);
      break;
    case "remote":
      if (word.open || word.value.includes(":")) useUrl(site, /^https?:/.test(word.value) ? word : unknown());
      else if (/^[./~]/.test(word.value)) useFile(site, "read", word, true);
      break;
    case "endpoint":
      if (!/^\/?\w+(\/|\?|$)/.test(word.open?.prefix ?? word.value) || /^\w*$/.test(word.open?.prefix ?? "/"))
        useUrl(site, word);
      break;
    case "sed":
    case "awk":
    case "jq":
      spend(site.reader.work, WORK_PER_SCRIPT_CHARACTER * word.value.length);
      if (word.open || !IS_PLAIN[kind](word.value)) addGap(invocation, "has a script that may do more than print", at);
      break;
    case "code":
      addGap(invocation, "runs code that the gate cannot read", at);
      mention(site, word);
      break;
    case "argument":
      // With this word, `mise` starts another task.
      if (word.value === ":::") addGap(invocation, "runs code that the gate cannot read", at);
      useArgument(site, word);
      break;
    case "mention":
      for (const each of words) mention(site, each);
      break;
  }
}

/** `cp a b` writes `b/a` if `b` is a folder. */
function useTarget(site: Site, { operands }: Invocation): void {
  const textOf = ({ value, open }: Word) => (open ? open.pattern : value);
  const target = operands.length > 1 ? textOf(operands.at(-1) as Word) : undefined;
  for (const source of target === undefined ? [] : operands.slice(0, -1).map(textOf)) {
    const pattern = source === undefined ? undefined : `${target}/${lastStep(source)}`;
    useFile(site, "write", { value: "", open: { kind: "glob", prefix: "", suffix: "", several: false, pattern } });
  }
}

/** The folders that a word names, if there is no doubt of them. */
export function foldersOf(site: Site, word: Word): string[] | undefined {
  const paths = pathsOf(site, word);
  return paths?.some((path) => path.includes(WILDCARD)) ? undefined : paths;
}

/** Adds the files and addresses to the site's command, and gives the files that it lists or searches, if they are known. */
export function useValues(site: Site, invocation: Invocation): Found | undefined {
  const { uses, shape, descriptions } = invocation;
  const wordsOf = (...kinds: unknown[]) =>
    uses.filter(({ kind }) => kinds.includes(kind)).map(({ words }) => words[0] as Word);
  for (const word of wordsOf("folder")) site.scope = inFolders(site.scope, foldersOf(site, word));
  const { input, target } = descriptions.at(-1)?.written ?? {};
  const looksAround = shape.rest === "list" || (shape.rest === "search" && !(input === "searched" && site.input));
  if (looksAround && wordsOf(shape.rest).length === 0)
    uses.push({ kind: shape.rest as Use["kind"], words: [HERE], at: 0 });
  for (const use of uses) useValue(site, invocation, use);
  if (target) useTarget(site, invocation);
  const here = descriptions.findLast(({ written }) => written.here)?.written.here;
  if (here !== undefined) useFile(site, here, HERE, true);

  if (shape.rest !== "list" && shape.rest !== "search" && shape.prints !== "paths") return undefined;
  const roots = wordsOf("list", "search", "read").map((word) => word.open?.found?.roots ?? pathsOf(site, word));
  if (roots.length === 0 || !roots.every((paths) => paths !== undefined)) return undefined;
  const filters = wordsOf("filter").flatMap(({ value }) => (value.startsWith("!") ? [] : [lastStep(value)]));
  const inherited = wordsOf(shape.rest).flatMap(({ open }) => open?.found?.filters ?? []);
  const found = { roots: roots.flat(), filters: [...filters, ...inherited] };
  if (shape.rest === "search") useFiltered(site, found.roots, filters);
  return found;
}
