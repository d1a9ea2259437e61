// Draws a narrow rule from one call. An argument must stay as it is, unless its name and value make plain what "like
// it" means. A rule that is too narrow only asks a person again; one that is too wide lets a call through unseen.
import { posix } from "node:path";
import { openCall } from "@gatehouse/policy/call";
import { compileRule, matchRule } from "@gatehouse/policy/rules";
import type { ArgumentTest, PlainRule } from "@gatehouse/protocol/policy";
import type { JsonObject } from "@gatehouse/protocol/wire";
import { faultOfRule } from "./proposal.ts";

/** What one argument may be: in words, and as a `where` test and CEL conditions. */
type Bound = { readonly words: string; readonly test?: ArgumentTest; readonly when: readonly string[] };

const SHORT_CHARACTERS = 200;

// Each is tried on the last word of an argument's name, such as `path` in `file_path` or in `filePath`.
const COMMAND = /^(command|cmd|commandline|script|argv)$/;
const FILE = /^(path|file|filename|filepath)$/;
const PROSE = /^(content|contents|body|text|message|description|comment|note|reason|summary)$/;
/** A number of any other name may well name something, as `order: 17` does, and a smaller one is then another thing. */
const QUANTITY =
  /^(amount|total|sum|price|cost|fee|cents|usd|eur|gbp|quantity|qty|count|size|bytes|limit|seconds|minutes|hours|days)$/;

const lastWordOf = (name: string): string => (name.split(/[^A-Za-z]+|(?<=[a-z])(?=[A-Z])/).at(-1) ?? "").toLowerCase();

const RESERVED =
  /^(true|false|null|in|as|break|const|continue|else|for|function|if|import|let|loop|package|namespace|return|var|void|while)$/;

const field = (of: string, name: string): string =>
  /^[A-Za-z]\w*$/.test(name) && !RESERVED.test(name) ? `${of}.${name}` : `${of}[${JSON.stringify(name)}]`;

/** CEL's whole numbers end at 2^63, so a larger one is written with an exponent. */
const literal = (value: unknown): string =>
  typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER
    ? value.toExponential()
    : JSON.stringify(value);

/** Item by item, because CEL refuses a literal list or map whose items differ in type. */
function equalTo(at: string, value: unknown): string[] {
  if (typeof value !== "object" || value === null) return [`${at} == ${literal(value)}`];
  const isList = Array.isArray(value);
  const items = Object.entries(value).flatMap(([key, item]) =>
    equalTo(isList ? `${at}[${key}]` : field(at, key), item),
  );
  if (items.length === 0) return [`${at} == ${JSON.stringify(value)}`];
  return [`size(${at}) == ${Object.keys(value).length}`, ...items];
}

const exactly = (name: string, value: unknown): Bound => ({
  words: `exactly ${JSON.stringify(value)}`,
  when: equalTo(field("args", name), value),
});

function widened(name: string, value: unknown): Bound | undefined {
  const [at, word] = [field("args", name), lastWordOf(name)];
  if (typeof value === "number" && value > 0 && QUANTITY.test(word)) {
    return { words: `a number from 0 to ${value}`, when: [`${at} >= 0`, `${at} <= ${literal(value)}`] };
  }
  if (typeof value !== "string") return undefined;
  if (PROSE.test(word)) {
    return value.length > SHORT_CHARACTERS ? { words: "any text", when: [`type(${at}) == string`] } : undefined;
  }
  // A `where` test also takes a list, which `startsWith` does not.
  const startsWith = (text: string) => [`${at}.startsWith(${literal(text)})`];
  if (/^https?:\/\/\S+$/.test(value) && URL.canParse(value)) {
    const { protocol, host } = new URL(value);
    if (host.includes("*")) return undefined;
    return { words: `any ${protocol}// URL at ${host}`, test: { host: [host] }, when: startsWith(`${protocol}//`) };
  }
  const { dir, base } = posix.parse(value);
  // A name without an ending may be a folder, and its neighbours are then whole other folders.
  if (!FILE.test(word) || !/^(\/[\p{L}\p{N} _.@+=-]+)+$/u.test(dir) || !/^[^.].*\.\w+$/.test(base)) return undefined;
  const words = `any name directly in ${dir} that does not start with a dot`;
  return { words, test: { glob: [`${dir}/[!.]*`] }, when: startsWith("/") };
}

function ruleOf(action: string, bounds: readonly (readonly [string, Bound])[], more: readonly string[]): PlainRule {
  const tests = bounds.flatMap(([name, { test }]) => (test ? [[name, test] as const] : []));
  const when = [...bounds.flatMap(([, bound]) => bound.when), ...more].join(" && ");
  return { action, where: tests.length > 0 ? Object.fromEntries(tests) : undefined, when };
}

export const covers = (rule: PlainRule, action: string, args: JsonObject): boolean =>
  matchRule(compileRule(new Map(), rule, false), openCall("", { action, args, nowMs: 0 })).answer === "yes";

export function ruleLike(action: string, args: JsonObject): { rule: PlainRule; bounds: string[] } {
  // Beside a command line, a path or a URL is something that the command acts on or runs.
  const runsCommand = Object.keys(args).some((name) => COMMAND.test(lastWordOf(name)));
  function boundOf(name: string, value: unknown): Bound {
    // As a key of `where`, a name with a dot or another sign could mean some other argument.
    const wide = runsCommand || !/^[\w-]+$/.test(name) ? undefined : widened(name, value);
    if (wide === undefined) return exactly(name, value);
    const alone = ruleOf(action, [[name, wide]], []);
    return faultOfRule(alone, 0) === undefined && covers(alone, action, args) ? wide : exactly(name, value);
  }
  const bounds = Object.entries(args).map(([name, value]) => [name, boundOf(name, value)] as const);
  // Each bound needs its argument to be there, so the count leaves no room for another.
  const rule = ruleOf(action, bounds, [`size(args) == ${bounds.length}`]);
  return { rule, bounds: [...bounds.map(([name, { words }]) => `${name}: ${words}`), "no other argument"] };
}
