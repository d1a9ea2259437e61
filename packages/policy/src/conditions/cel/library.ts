// cel-js parses and type-checks conditions, and lends its standard functions.
import { Environment } from "@marcbachmann/cel-js";
import { spend } from "../work-budget.ts";
import { EXTENSIONS, NAMESPACES } from "./extensions.ts";
import { type Failure, isMap, type Run, weigh } from "./values.ts";

export type Operation = (operands: readonly unknown[], run: Run) => unknown;

const WORK_PER_CALL = 400;
const WORK_PER_FAILURE = 30_000;
const WORK_PER_CHARACTER = 12;

let environment: Environment | undefined;

/** Made on first use, since most processes never meet a condition. */
export function celEnvironment(): Environment {
  if (environment !== undefined) return environment;
  environment = new Environment({
    homogeneousAggregateLiterals: false,
    enableOptionalTypes: true,
    limits: { maxDepth: 100, maxAstNodes: 20_000, maxListElements: 10_000 },
  });
  environment.registerVariable("args", "map<string, dyn>");
  environment.registerVariable("agent", "string");
  environment.registerVariable("now", "google.protobuf.Timestamp");
  environment.registerVariable("task", "map<string, dyn>");
  // All numbers are one type. These only tell the type checker so, and never run.
  const unused = () => undefined;
  for (const operator of ["+", "-", "*", "/", "%"]) {
    environment.registerOperator(`int ${operator} double: double`, unused);
    environment.registerOperator(`double ${operator} int: double`, unused);
  }
  environment.registerOperator("double % double: double", unused);
  environment.registerOperator("int == double", unused);
  environment.registerFunction("matches(string, string): bool", unused);
  // The library has `optional` already.
  for (const name of [...NAMESPACES].filter((each) => each !== "optional")) {
    environment.registerType(`${name}Namespace`, class {});
    environment.registerVariable(name, `${name}Namespace`);
  }
  environment.registerVariable("optional_type", "type");
  environment.registerFunction("type(optional): type", unused);
  environment.registerOperator("optional<A> == optional<A>", unused);
  for (const { signatures } of EXTENSIONS.values()) {
    for (const signature of signatures) environment.registerFunction(signature, unused);
  }
  return environment;
}

let lender: Environment | undefined;

const toLibrary = (value: unknown): unknown => (Number.isSafeInteger(value) ? BigInt(value as number) : value);

function fromLibrary(value: unknown, failure: Failure): unknown {
  const plain = typeof value === "object" && typeof value?.valueOf() === "bigint" ? value.valueOf() : value;
  if (typeof plain === "bigint") return Number.isSafeInteger(Number(plain)) ? Number(plain) : failure;
  // NaN is neither above nor below a limit, so it would slip past a ban.
  return typeof plain === "number" && !Number.isFinite(plain) ? failure : plain;
}

/** The work of a function that goes through its operands once. */
export const workOfCall = (operands: readonly unknown[]): number =>
  WORK_PER_CALL + WORK_PER_CHARACTER * operands.reduce<number>((sum, each) => sum + weigh(each), 0);

/** An operation from an expression over `v0`, `v1`, …. The library's own errors quote values, so they are dropped. */
export function borrow(expression: string, failure: Failure): Operation {
  lender ??= new Environment({ unlistedVariablesAreDyn: true });
  const evaluate = lender.parse(expression);
  return (operands, { workBudget }) => {
    // No borrowed function takes a map, and the library would read its keys.
    if (operands.some((value) => isMap(value) || (Array.isArray(value) && value.some(isMap)))) return failure;
    spend(workBudget, workOfCall(operands));
    try {
      return fromLibrary(evaluate(Object.fromEntries(operands.map((each, i) => [`v${i}`, toLibrary(each)]))), failure);
    } catch {
      spend(workBudget, WORK_PER_FAILURE);
      return failure;
    }
  };
}

/** Text that the library would take for a number although CEL does not, such as `0b1` or nothing at all. */
export function isUnsafeInput(name: string, text: string): boolean {
  if (name === "double") return /^\s*0[box]/i.test(text);
  return (name === "int" || name === "uint") && !/^[-+]?\d{1,20}$/.test(text);
}
