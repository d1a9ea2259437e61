import type { ToolEntry } from "@gatehouse/protocol/policy";
import { LRUCache } from "lru-cache";
import type { Call } from "../call.ts";
import { type Match, maybe } from "../match.ts";
import { compileWhen, misspeltWhen } from "./cel/when.ts";
import { type Advice, ConditionError } from "./condition-error.ts";
import { globTest } from "./glob.ts";
import { hostTest } from "./host.ts";
import { shellTest } from "./shell/shell.ts";
import { type Check, compileWhere, type TextTest } from "./where.ts";
import { OUT_OF_WORK, openWorkBudget, spend } from "./work-budget.ts";

export type Conditions = Pick<ToolEntry, "where" | "when">;

type Fault = Advice & { readonly path: readonly string[] };

/** One entry of `where`, or `when`. */
export type Condition = {
  readonly id: string;
  readonly test: (call: Call) => Match;
  /** Why it does not compile. Governance refuses such a condition; should one arrive all the same, it is always a maybe. */
  readonly fault: Fault | undefined;
  /**
   * Why it would not match what its author means, although it compiles. Governance refuses to store such a condition,
   * and one that is stored already is judged to the letter.
   */
  readonly misspelling: () => Fault | undefined;
};

type Compiled = { readonly check: Check; readonly misspelt: () => Advice | undefined };

const WORK_PER_CONDITION = 300;
const TOO_MUCH = maybe("the arguments are too large or intricate to check in the time that one call gets");
const BROKEN = maybe("its conditions could not be checked");

/** Many rules share a condition, and compiling one takes far longer than finding it. */
const compiled = new LRUCache<string, Condition>({ max: 50_000 });

function condition(id: string, path: readonly string[], compile: () => Compiled): Condition {
  const known = compiled.get(id) ?? compileCondition(id, path, compile);
  compiled.set(id, known);
  return known;
}

function compileCondition(id: string, path: readonly string[], compile: () => Compiled): Condition {
  try {
    const { check, misspelt } = compile();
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
    // Only a writer asks, so a replica pays nothing for this and no verdict can depend on it.
    let asked: { advice: Advice | undefined } | undefined;
    const misspelling = () => {
      asked ??= { advice: misspelt() };
      return asked.advice && { path, ...asked.advice };
    };
    return { id, test, fault: undefined, misspelling };
  } catch (error) {
    const fix = error instanceof ConditionError ? error.fix : "write it more simply";
    return {
      id,
      test: () => BROKEN,
      fault: { path, cause: (error as Error).message, fix },
      misspelling: () => undefined,
    };
  }
}

function compileTest(name: string, kind: string, patterns: readonly string[]): Compiled {
  const compileAs = <Reading, Pattern>(test: TextTest<Reading, Pattern>): Compiled => ({
    check: compileWhere(test, name, patterns),
    misspelt: () => patterns.map(test.misspelt).find((advice) => advice !== undefined),
  });
  if (kind === "glob") return compileAs(globTest);
  if (kind === "host") return compileAs(hostTest);
  if (kind === "shell") return compileAs(shellTest);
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
    : [
        ...conditions,
        condition(JSON.stringify(when), ["when"], () => ({
          check: compileWhen(when),
          misspelt: () => misspeltWhen(when),
        })),
      ];
}
