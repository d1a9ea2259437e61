// `startsWith` and `endsWith` see only characters, so they are easily passed where the text is a path, a URL or an address.
import type { ASTNode } from "@marcbachmann/cel-js";
import type { Advice } from "../condition-error.ts";
import { celEnvironment } from "./library.ts";
import { MACROS } from "./macros.ts";
import { childrenOf, literalTextOf } from "./tree.ts";

/** The path within the arguments that each variable stands for, as `where` writes it. */
type Scope = ReadonlyMap<string, string | undefined>;

/** A kind is told by the text that is looked for, or else by the last word of the argument's name. */
const KINDS = [
  {
    affix: /^(https?|wss?):\/\/./i,
    word: /^(url|uri|href|endpoint|link)s?$/,
    flaw: "a URL as text, which https://example.com.evil.test or https://evil.test/example.com can pass",
    test: "host: [example.com]",
  },
  {
    affix: /^@[\w-]+\.[\w.-]+$/,
    word: /^(to|cc|bcc|recipients?|e?mails?)$/,
    flaw: "an address as text, which a list such as x@evil.test, a@example.com can pass",
    test: 'email: ["*@example.com"]',
  },
  {
    affix: /^\/[^/\s]+\//,
    word: /^((file)?paths?|file(name)?s?|dir|directory|folder|cwd)$/,
    flaw: "a path as text, which a .. step or another spelling of the same file can pass",
    test: "glob: [/srv/work/**]",
  },
];

const SAME_TEXT = ["lowerAscii", "upperAscii", "trim", "orValue", "value"];

function pathOf(node: ASTNode, scope: Scope): string | undefined {
  if (node.op === "id") return scope.get(node.args);
  if (node.op === "rcall") return SAME_TEXT.includes(node.args[0]) ? pathOf(node.args[1], scope) : undefined;
  if (node.op !== "." && node.op !== ".?" && node.op !== "[]" && node.op !== "[?]") return undefined;
  const [container, key] = node.args;
  const above = pathOf(container, scope);
  const name = (typeof key === "string" ? key : literalTextOf(key))?.replace(/[.,[\\]/g, "\\$&");
  if (above === undefined) return undefined;
  return name === undefined ? `${above}[]` : above === "" ? name : `${above}.${name}`;
}

function adviceOnCall(method: string, path: string, affix: string | undefined): Advice[] {
  // Asking only for the scheme is sound, and no `where` test does it.
  if (affix !== undefined && /^[a-z]+:(\/\/)?$/i.test(affix)) return [];
  const name = path.replace(/\[\]$/, "");
  const word =
    /[A-Z]?[a-z]*$/.exec(name.replace(/[A-Z]{2,}$/, (end) => `_${end.toLowerCase()}`))?.[0].toLowerCase() ?? "";
  const kind = KINDS.find((each) => each.affix.test(affix ?? "")) ?? KINDS.find((each) => each.word.test(word));
  if (kind === undefined) return [];
  const key = /^(to|cc|bcc)$/.test(name) ? "to, cc, bcc" : name;
  return [
    {
      cause: `${method} on ${name} checks ${kind.flaw}`,
      fix: `use a test such as where: { ${/^[\w.]+$/.test(key) ? key : JSON.stringify(key)}: { ${kind.test} } }`,
    },
  ];
}

function adviceWithin(node: ASTNode, scope: Scope): Advice[] {
  if (node.op !== "rcall") return childrenOf(node).flatMap((child) => adviceWithin(child, scope));
  const [method, receiver, [first, second]] = node.args;
  const path = pathOf(method === "bind" && second ? second : receiver, scope);
  const binds = method === "bind" || MACROS.has(method);
  const inner = binds ? new Map(scope).set(String(first?.args), method === "bind" ? path : path && `${path}[]`) : scope;
  const own =
    path && (method === "startsWith" || method === "endsWith") ? adviceOnCall(method, path, literalTextOf(first)) : [];
  return [...own, ...childrenOf(node).flatMap((child) => adviceWithin(child, child === receiver ? scope : inner))];
}

/** For a condition that compiles. Each warning is given once. */
export function adviceOnAffixes(source: string): Advice[] {
  if (!/(starts|ends)With/.test(source)) return [];
  const all = adviceWithin(celEnvironment().parse(source).ast, new Map([["args", ""]]));
  return [...new Map(all.map((advice) => [advice.cause, advice])).values()];
}
