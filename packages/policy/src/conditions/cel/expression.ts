// Turns cel-js's syntax tree into closures. Its own evaluator cannot count its work, and answers false where it
// compares different types.
import type { ASTNode } from "@marcbachmann/cel-js";
import { ConditionError } from "../condition-error.ts";
import { spend } from "../work-budget.ts";
import { bytesOfLiteral } from "./bytes.ts";
import { NAMESPACES } from "./extensions.ts";
import { has, member } from "./fields.ts";
import { compileFunction } from "./functions.ts";
import type { Operation } from "./library.ts";
import { compileMacro, type Expression, MACROS } from "./macros.ts";
import { compileOperator } from "./operators.ts";
import { CelType, Failure, Optional, WORK_PER_NODE } from "./values.ts";

const TYPES = new Map(
  Object.entries({
    bool: "boolean",
    double: "number",
    string: "string",
    bytes: "bytes",
    list: "list",
    map: "map",
    null_type: "null",
    type: "type",
    optional_type: "optional",
  }),
);

const MAX_QUOTED = 80;
/** Each node quotes its source, so reading all of it would take quadratic time on a long chain of operators. */
const QUOTED = new RegExp(`^(?:\\s+|\\S){0,${MAX_QUOTED + 1}}`);

/** A reason may quote the policy's own text, and never a value. */
function sourceOf(node: ASTNode): string {
  const text = (QUOTED.exec(node.input.slice(node.start, node.end))?.[0] ?? "").replace(/\s+/g, " ");
  return text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text;
}

function constant(node: ASTNode & { op: "value" }): unknown {
  if (node.args instanceof Uint8Array) return bytesOfLiteral(node.input.slice(node.start, node.end));
  const value = node.args?.valueOf() ?? null;
  if (typeof value !== "bigint") return value;
  if (Number.isSafeInteger(Number(value))) return Number(value);
  throw new ConditionError(`${value} is beyond 2⁵³, where numbers are rounded`, "send and compare it as a string");
}

function variable(name: string, scope: readonly string[]): Expression {
  const slot = scope.lastIndexOf(name);
  if (slot >= 0) return (run) => run.variables[slot];
  const kind = TYPES.get(name);
  if (kind === undefined) {
    throw new ConditionError(
      `${name} is not available in a condition`,
      "all numbers are of type double; x % 1 == 0 tells a whole one",
    );
  }
  const type = new CelType(kind);
  return () => type;
}

/** Runs `operation` on the operands' values, unless one of them fails. */
const strict =
  (operands: readonly Expression[], operation: Operation): Expression =>
  (run) => {
    spend(run.workBudget, WORK_PER_NODE * (operands.length + 1));
    const values = operands.map((operand) => operand(run));
    return values.find((value) => value instanceof Failure) ?? operation(values, run);
  };

function logical(left: Expression, right: Expression, decisive: boolean, failure: Failure): Expression {
  return (run) => {
    spend(run.workBudget, WORK_PER_NODE);
    const a = left(run);
    if (a === decisive) return a;
    const b = right(run);
    if (b === decisive || (a === !decisive && b === a)) return b;
    return a instanceof Failure ? a : b instanceof Failure ? b : failure;
  };
}

function method(node: ASTNode & { op: "rcall" }, scope: readonly string[], failure: Failure): Expression {
  const [name, receiver, operands] = node.args;
  const [first, ...rest] = operands;
  const within = [...scope, String(first?.args)];
  if (MACROS.has(name)) {
    const bodies = rest.map((body) => compileExpression(body, within));
    return compileMacro(name, compileExpression(receiver, scope), scope.length, bodies, failure);
  }
  if (name === "bind") {
    const [value, body] = [compileExpression(rest[0] as ASTNode, scope), compileExpression(rest[1] as ASTNode, within)];
    return (run) => {
      run.variables[scope.length] = value(run);
      return body(run);
    };
  }
  if (name === "or" || name === "orValue") {
    // The other operand is worked out only if it is needed, so that its failure counts only then.
    const other = compileExpression(first as ASTNode, scope);
    return strict([compileExpression(receiver, scope)], ([optional], run) => {
      if (!(optional instanceof Optional)) return failure;
      return optional.value === undefined ? other(run) : name === "or" ? optional : optional.value;
    });
  }
  const namespaced = receiver.op === "id" && NAMESPACES.has(receiver.args) && !scope.includes(receiver.args);
  const all = namespaced ? operands : [receiver, ...operands];
  return strict(
    all.map((each) => compileExpression(each, scope)),
    compileFunction(namespaced ? `${receiver.args}.${name}` : name, all, true, failure),
  );
}

/** `scope` names the variables by their slot. */
export function compileExpression(node: ASTNode, scope: readonly string[]): Expression {
  const compile = (child: ASTNode) => compileExpression(child, scope);
  const source = sourceOf(node);
  const failure = new Failure(`\`${source}\` cannot be worked out for these arguments`);
  const missing = new Failure(`\`${source}\` is missing`);
  switch (node.op) {
    case "value": {
      const value = constant(node);
      return () => value;
    }
    case "id":
      return variable(node.args, scope);
    case ".":
    case ".?": {
      const [key, optional] = [node.args[1], node.op === ".?"];
      return strict([compile(node.args[0])], ([container]) => member(container, key, optional, missing));
    }
    case "[]":
    case "[?]": {
      const optional = node.op === "[?]";
      return strict(node.args.map(compile), ([container, key]) => member(container, key, optional, missing));
    }
    case "list":
      return strict(node.args.map(compile), (items) => items);
    case "map":
      return strict(node.args.flat().map(compile), (items) => {
        const entries = node.args.map((_, i) => [items[2 * i], items[2 * i + 1]] as const);
        return entries.every(([key]) => typeof key === "string") ? Object.fromEntries(entries) : failure;
      });
    case "!_":
      return strict([compile(node.args)], ([value]) => (typeof value === "boolean" ? !value : failure));
    case "-_":
      return strict([compile(node.args)], ([value]) => (typeof value === "number" ? -value : failure));
    case "&&":
    case "||":
      return logical(compile(node.args[0]), compile(node.args[1]), node.op === "||", failure);
    case "?:": {
      const [test, then, otherwise] = node.args.map(compile) as [Expression, Expression, Expression];
      return strict([test], ([holds], run) =>
        holds === true ? then(run) : holds === false ? otherwise(run) : failure,
      );
    }
    case "call": {
      const [name, operands] = node.args;
      if (name !== "has") return strict(operands.map(compile), compileFunction(name, operands, false, failure));
      const [container, key] = (operands[0] as ASTNode & { op: "." }).args;
      return strict([compile(container)], ([map]) => has(map, key) ?? failure);
    }
    case "rcall":
      return method(node, scope, failure);
    default: {
      const operator = compileOperator(node.op, node.args, source, failure);
      return strict(node.args.map(compile), ([a, b], run) => operator(a, b, run));
    }
  }
}
