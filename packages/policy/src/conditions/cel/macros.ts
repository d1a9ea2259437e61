import { spend } from "../work-budget.ts";
import { Failure, isMap, keysOf, type Run, WORK_PER_NODE } from "./values.ts";

export type Expression = (run: Run) => unknown;

export const MACROS = new Set(["all", "exists", "exists_one", "map", "filter"]);

/** A macro over `range`, whose `bodies` read each item from `slot`. */
export function compileMacro(
  name: string,
  range: Expression,
  slot: number,
  bodies: readonly Expression[],
  failure: Failure,
): Expression {
  const transform = name === "map" ? bodies.at(-1) : undefined;
  const predicate = name === "map" && bodies.length === 1 ? () => true : (bodies[0] as Expression);
  const decisive = name === "all" ? false : name === "exists" ? true : undefined;
  return (run) => {
    const value = range(run);
    const items = isMap(value) ? keysOf(value, run) : value;
    if (!Array.isArray(items)) return items instanceof Failure ? items : failure;
    const kept: unknown[] = [];
    let failed: Failure | undefined;
    for (const item of items) {
      spend(run.workBudget, WORK_PER_NODE);
      run.variables[slot] = item;
      const holds = predicate(run);
      if (holds === decisive) return decisive;
      const result = holds === true && transform ? transform(run) : item;
      if (typeof holds !== "boolean") failed ??= holds instanceof Failure ? holds : failure;
      else if (result instanceof Failure) failed ??= result;
      else if (holds && decisive === undefined) kept.push(result);
    }
    if (failed !== undefined) return failed;
    if (decisive !== undefined) return !decisive;
    return name === "exists_one" ? kept.length === 1 : kept;
  };
}
