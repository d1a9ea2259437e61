// cel-js parses and type-checks conditions, and lends its standard functions.
import { Environment } from "@marcbachmann/cel-js";
import { spend } from "../work-budget.ts";
import { type Failure, isMap, type Run, weigh } from "./values.ts";

export type Operation = (operands: readonly unknown[], run: Run) => unknown;

const WORK_PER_CALL = 400;
const WORK_PER_FAILURE = 30_000;
const WORK_PER_CHARACTER = 12;
/** The library reads a duration with a regular expression that backtracks. */
const MAX_DURATION_LENGTH = 32;

let environment: Environment | undefined;

/** Made on first use, since most processes never meet a condition. */
export function celEnvironment(): Environment {
  if (environment !== undefined) return environment;
  environment = new Environment({
    homogeneousAggregateLiterals: false,
    limits: { maxDepth: 100, maxAstNodes: 20_000, maxListElements: 10_000 },
  });
  environment.registerVariable("args", "map<string, dyn>");
  // All numbers are one type. These only tell the type checker so, and never run.
  const unused = () => undefined;
  for (const operator of ["+", "-", "*", "/", "%"]) {
    environment.registerOperator(`int ${operator} double: double`, unused);
    environment.registerOperator(`double ${operator} int: double`, unused);
  }
  environment.registerOperator("double % double: double", unused);
  environment.registerOperator("int == double", unused);
  environment.registerFunction("matches(string, string): bool", unused);
  return environment;
}

let lender: Environment | undefined;

const toLibrary = (value: unknown): unknown => (Number.isSafeInteger(value) ? BigInt(value as number) : value);

function fromLibrary(value: unknown, failure: Failure): unknown {
  const plain = typeof value === "object" && typeof value?.valueOf() === "bigint" ? value.valueOf() : value;
  if (typeof plain === "bigint") return Number.isSafeInteger(Number(plain)) ? Number(plain) : failure;
  // NaN is neither above nor below a limit, so it would slip past a ban.
  return (typeof plain === "number" || plain instanceof Date) && !Number.isFinite(Number(plain)) ? failure : plain;
}

/** An operation from an expression over `v0`, `v1`, …. The library's own errors quote values, so they are dropped. */
export function borrow(expression: string, failure: Failure): Operation {
  lender ??= new Environment({ unlistedVariablesAreDyn: true });
  const evaluate = lender.parse(expression);
  return (operands, { workBudget }) => {
    // No borrowed function takes a map, and the library would read its keys.
    if (operands.some((value) => isMap(value) || (Array.isArray(value) && value.some(isMap)))) return failure;
    spend(
      workBudget,
      WORK_PER_CALL + WORK_PER_CHARACTER * operands.reduce<number>((sum, each) => sum + weigh(each), 0),
    );
    try {
      return fromLibrary(evaluate(Object.fromEntries(operands.map((each, i) => [`v${i}`, toLibrary(each)]))), failure);
    } catch {
      spend(workBudget, WORK_PER_FAILURE);
      return failure;
    }
  };
}

/** Text that the library would read by this machine's time zone, as a value that it does not spell, or slowly. */
export function isUnsafeInput(name: string, text: string): boolean {
  if (name === "timestamp") {
    const day = /^(\d{4}-\d\d-\d\d)T\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/.exec(text)?.[1];
    // Date reads 30 February as 2 March.
    return day === undefined || !new Date(day).toJSON()?.startsWith(day);
  }
  if (name === "duration") return text.length > MAX_DURATION_LENGTH || !/^[-+]?((\d*\.)?\d+[a-zµ]{1,2})+$/.test(text);
  if (name === "double") return /^\s*0[box]/i.test(text);
  return (name === "int" || name === "uint") && text === "";
}
