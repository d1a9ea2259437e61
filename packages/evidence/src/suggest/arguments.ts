// Finds the arguments of a call that a rule should bound: paths, URLs, commands and numbers.
import { hostTest } from "@gatehouse/policy/conditions/host";
import type { Part } from "@gatehouse/policy/shell-parts/parts";
import type { JsonObject } from "@gatehouse/protocol/wire";
import { WILDCARD } from "@gatehouse/shell/words";
import { patternFor, patternsOfLine } from "./commands.ts";
import { globFor } from "./folders.ts";

export type TestKind = "glob" | "host" | "shell";
export type Drafted = { readonly text: string; readonly rises?: boolean };

/** `key` is as `where` writes it. `patterns` is undefined if the value has none that is safe. */
export type Tested = { readonly key: string; readonly kind: TestKind; readonly patterns: Drafted[] | undefined };
export type Arguments = { readonly tested: Tested[]; readonly numbers: [key: string, value: number][] };

const MAX_DEPTH = 3;

/** Gatehouse's own actions have one argument that says what they touch. */
const OWN = new Map<string, readonly [string, TestKind]>([
  ["fs:read", ["path", "glob"]],
  ["fs:write", ["path", "glob"]],
  ["http:get", ["url", "host"]],
  ["exec:shell", ["command", "shell"]],
]);

// Each is tried on the last word of a name, such as `path` in `file_path` or in `filePath`.
const PATH = /^((file|dir)?paths?|files?|filenames?|dirs?|directory|directories|folders?|cwd)$/;
const ADDRESS = /^(urls?|uris?)$/;
const COMMAND = /^(command|cmd|commandline)$/;
/** These hold a path or a URL in one tool, and something else in the next. */
const PLACE = /^(source|src|destination|dest|target|root|output|endpoint|link|href)$/;

export const lastWordOf = (name: string): string => (/[A-Z]?[a-z]+$|[A-Z]+$/.exec(name)?.[0] ?? "").toLowerCase();

function kindOf(name: string, value: unknown): TestKind | undefined {
  const word = lastWordOf(name);
  if (PATH.test(word)) return "glob";
  if (ADDRESS.test(word)) return "host";
  if (COMMAND.test(word)) return "shell";
  if (!PLACE.test(word) || typeof value !== "string") return undefined;
  return /^(\/|~|\.\.)/.test(value) ? "glob" : /^\w+:\/\//.test(value) ? "host" : undefined;
}

function hostFor(url: unknown): Drafted | undefined {
  const text = typeof url === "string" && /^https?:\/\/([\w.:[\]-]{1,256})(?:[/?#][^\\]*)?$/i.test(url) ? url : "";
  const host = URL.canParse(text) ? new URL(text).host : "";
  return /^[a-z\d[]/.test(host) && !hostTest.misspelt?.(host) ? { text: host } : undefined;
}

function patternsOf(kind: TestKind, value: unknown, vars: JsonObject | undefined): Drafted[] | undefined {
  if (kind === "shell") return patternsOfLine(value)?.map((text) => ({ text }));
  const found = (Array.isArray(value) ? value : [value]).map((item) =>
    kind === "host" ? hostFor(item) : globFor(item, vars),
  );
  return found.length > 0 && found.every(Boolean) ? (found as Drafted[]) : undefined;
}

function ofOwnAction(
  [key, kind]: readonly [string, TestKind],
  args: JsonObject,
  vars?: JsonObject,
  part?: Part,
): Tested {
  if (part?.command === undefined) {
    return { key, kind, patterns: patternsOf(kind, part?.wildPath?.replaceAll(WILDCARD, "*") ?? args[key], vars) };
  }
  const text = patternFor(part.command);
  return { key, kind, patterns: text === undefined ? undefined : [{ text }] };
}

const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function argumentsOf(action: string, args: JsonObject = {}, vars?: JsonObject, part?: Part): Arguments {
  const own = OWN.get(action);
  if (own !== undefined) return { tested: [ofOwnAction(own, args, vars, part)], numbers: [] };
  const found: Arguments = { tested: [], numbers: [] };
  function visit(object: JsonObject, prefix: string, depth: number): void {
    for (const [name, value] of Object.entries(object)) {
      const key = prefix + name;
      const isPlain = /^[A-Za-z][\w-]{0,63}$/.test(name);
      if (typeof value === "number") {
        if (isPlain) found.numbers.push([key, value]);
      } else if (isObject(value) || (Array.isArray(value) && value.some(isObject))) {
        if (!isPlain || depth === MAX_DEPTH) continue;
        if (isObject(value)) visit(value, `${key}.`, depth + 1);
        else for (const item of value) if (isObject(item)) visit(item, `${key}[].`, depth + 1);
      } else if (typeof value !== "boolean") {
        const kind = kindOf(name.slice(-64), Array.isArray(value) ? value[0] : value);
        if (kind) found.tested.push({ key, kind, patterns: isPlain ? patternsOf(kind, value, vars) : undefined });
      }
    }
  }
  visit(args, "", 1);
  return found;
}
