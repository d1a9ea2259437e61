// What a task's `when` costs to check and compile, in the units of only-cost.ts.
import type { ASTNode } from "@marcbachmann/cel-js";
import { celEnvironment } from "../conditions/cel/library.ts";
import { MACROS } from "../conditions/cel/macros.ts";
import { childrenOf, literalTextOf } from "../conditions/cel/tree.ts";
import { costOfRegex } from "./only-regex-cost.ts";

const MAX_WHEN_LENGTH = 4096;
/** Far below the depth at which the stack overflows, which differs between machines. */
const MAX_CEL_DEPTH = 100;
/** CEL's type checker keeps each type that it has seen for the life of the process, so there may be only few. */
const MAX_CEL_NESTING = 3;
const COST_PER_WHEN = 50;
const COST_PER_CEL_NODE = 12;

function costOfNode(node: ASTNode, depth: number): number {
  if (depth > MAX_CEL_DEPTH) throw new Error(`its condition chains or nests more than ${MAX_CEL_DEPTH} operations`);
  // The type of {x: x} names the type of x twice, so a chain of them doubles it each time.
  if (node.op === "map" && node.args.some(([key]) => literalTextOf(key) === undefined)) {
    throw new Error("its condition builds a map with a key that is not text in quotes");
  }
  const children = childrenOf(node);
  const isMatch = (node.op === "call" || node.op === "rcall") && node.args[0] === "matches";
  const own = isMatch ? costOfRegex(literalTextOf(children.at(-1)) ?? "") : 0;
  return COST_PER_CEL_NODE + own + children.reduce((all, child) => all + costOfNode(child, depth + 1), 0);
}

/** At most how many lists, maps and optionals the node builds within one another. `scope` has that of each variable. */
function nestingOf(node: ASTNode, scope: ReadonlyMap<unknown, number>): number {
  if (node.op === "id") return scope.get(node.args) ?? 0;
  const name = node.op === "rcall" ? node.args[0] : node.op;
  const within = (nodes: readonly ASTNode[], inner = scope) =>
    Math.max(0, ...nodes.map((each) => nestingOf(each, inner)));
  const [receiver, variable, ...bodies] = childrenOf(node) as [ASTNode, ASTNode, ...ASTNode[]];
  let nesting: number;
  if (node.op === "rcall" && name === "bind") {
    nesting = within(bodies.slice(1), new Map(scope).set(variable?.args, within(bodies.slice(0, 1))));
  } else if (node.op === "rcall" && MACROS.has(name)) {
    const range = within([receiver]);
    const body = within(bodies, new Map(scope).set(variable?.args, Math.max(0, range - 1)));
    nesting = name === "map" ? 1 + body : range;
  } else {
    nesting = within(childrenOf(node)) + Number(["list", "map", "of", "ofNonZeroValue"].includes(name));
  }
  if (nesting > MAX_CEL_NESTING)
    throw new Error(`its condition nests lists and maps more than ${MAX_CEL_NESTING} deep`);
  return nesting;
}

/** Compiling reports a mistake of syntax, with advice. */
function parse(when: string): ASTNode | undefined {
  try {
    return celEnvironment().parse(when).ast;
  } catch {
    return undefined;
  }
}

/** Throws if the condition passes a limit. */
export function costOfWhen(when: string): number {
  if (when.length > MAX_WHEN_LENGTH) throw new Error(`its condition is longer than ${MAX_WHEN_LENGTH} characters`);
  const tree = parse(when);
  const cost = COST_PER_WHEN + when.length / 2 + (tree ? costOfNode(tree, 0) : 0);
  if (tree) nestingOf(tree, new Map());
  return cost;
}
