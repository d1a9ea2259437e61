import type { ToolEntry } from "@gatehouse/protocol/policy";
import type { Call } from "../call.ts";
import { type Match, maybe } from "../match.ts";
import { compileWhen } from "./cel/when.ts";
import { ConditionError } from "./condition-error.ts";
import { globTest } from "./glob.ts";
import { hostTest } from "./host.ts";
import { shellTest } from "./shell/shell.ts";
import { type Check, compileWhere } from "./where.ts";
import { OUT_OF_WORK, openWorkBudget, spend } from "./work-budget.ts";

export type Conditions = Pick<ToolEntry, "where" | "when">;

/** One entry of `where`, or `when`. */
export type Condition = {
  readonly id: string;
  readonly test: (call: Call) => Match;
  /** Why it does not compile. Governance refuses such a condition; should one arrive all the same, it is always a maybe. */
  readonly fault: { readonly path: readonly string[]; readonly cause: string; readonly fix: string } | undefined;
};

const WORK_PER_CONDITION = 300;
const TOO_MUCH = maybe("the arguments are too large or intricate to check in the time that one call gets");
const BROKEN = maybe("its conditions could not be checked");

/** Many rules share a condition, and compiling one takes far longer than finding it. */
const compiled = new Map<string, Condition>();
const MAX_COMPILED = 50_000;

function condition(id: string, path: readonly string[], compile: () => Check): Condition {
  const known = compiled.get(id) ?? compileCondition(id, path, compile);
  if (compiled.size >= MAX_COMPILED) compiled.clear();
  compiled.set(id, known);
  return known;
}

function compileCondition(id: string, path: readonly string[], compile: () => Check): Condition {
  try {
    const check = compile();
    const test = (call: Call): Match => {
      call.workBudget ??= openWorkBudget();
      if (call.workBudget.left < 0) return TOO_MUCH;
      try {
        spend(call.workBudget, WORK_PER_CONDITION);
        return check(call.args ?? {}, call.workBudget);
      } catch (error) {
        return error === OUT_OF_WORK ? TOO_MUCH : BROKEN;
      }
    };
    return { id, test, fault: undefined };
  } catch (error) {
    const fix = error instanceof ConditionError ? error.fix : "write it more simply";
    return { id, test: () => BROKEN, fault: { path, cause: (error as Error).message, fix } };
  }
}

function compileTest(name: string, kind: string, patterns: readonly string[]): Check {
  if (kind === "glob") return compileWhere(globTest, name, patterns);
  if (kind === "host") return compileWhere(hostTest, name, patterns);
  if (kind === "shell") return compileWhere(shellTest, name, patterns);
  throw new ConditionError(`there is no test ${kind}`, "use glob, host or shell");
}

export function compileConditions({ where = {}, when }: Conditions): Condition[] {
  const conditions = Object.keys(where)
    .sort()
    .map((name) => {
      const [kind = "", written = []] = Object.entries(where[name] ?? {})[0] ?? [];
      // Sorted, so that the work that a call costs does not depend on which spelling was compiled first.
      const patterns = written.toSorted();
      return condition(JSON.stringify([name, kind, patterns]), ["where", name], () =>
        compileTest(name, kind, patterns),
      );
    });
  return when === undefined
    ? conditions
    : [...conditions, condition(JSON.stringify(when), ["when"], () => compileWhen(when))];
}
