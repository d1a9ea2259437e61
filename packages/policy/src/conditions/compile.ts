import type { ToolEntry } from "@gatehouse/protocol/policy";
import { LRUCache } from "lru-cache";
import type { Call } from "../call.ts";
import { type Match, maybe } from "../match.ts";
import { misspeltKey } from "./argument-path.ts";
import { adviceOnAffixes } from "./cel/affixes.ts";
import { compileCel, compileWhen, misspeltWhen, type Outcome } from "./cel/when.ts";
import { type Advice, ConditionError } from "./condition-error.ts";
import { emailTest } from "./email.ts";
import { globTest } from "./glob.ts";
import { hostTest } from "./host.ts";
import { shellTest } from "./shell/shell.ts";
import { type Check, compileWhere, type TextTest } from "./where.ts";
import { OUT_OF_WORK, openWorkBudget, spend, type WorkBudget } from "./work-budget.ts";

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
  /** Warnings about a condition that is accepted, and lets through more than its author is likely to think. */
  readonly advice?: () => Advice[];
};

type Compiled = Pick<Condition, "advice"> & { readonly check: Check; readonly misspelt: () => Advice | undefined };

const WORK_PER_CONDITION = 300;
const TOO_MUCH = maybe("the arguments are too large or intricate to check in the time that one call gets");
const BROKEN = maybe("its conditions could not be checked");

/** Many rules share a condition, and compiling one takes far longer than finding it. */
const compiled = new LRUCache<string, Condition>({ max: 50_000 });

function shared(id: string, path: readonly string[], compile: () => Compiled): Condition {
  const known = compiled.get(id) ?? compileCondition(id, path, compile);
  compiled.set(id, known);
  return known;
}

/** Runs `work` on the call's work budget. What it throws becomes a doubt. */
function metered<Result>(work: (call: Call, workBudget: WorkBudget) => Result): (call: Call) => Result | Match {
  return (call) => {
    call.workBudget ??= openWorkBudget();
    if (call.workBudget.left < 0) return TOO_MUCH;
    try {
      spend(call.workBudget, WORK_PER_CONDITION);
      return work(call, call.workBudget);
    } catch (error) {
      return error === OUT_OF_WORK ? TOO_MUCH : BROKEN;
    }
  };
}

const faultOf = (error: unknown, path: readonly string[]): Fault => ({
  path,
  cause: (error as Error).message,
  fix: error instanceof ConditionError ? error.fix : "write it more simply",
});

function compileCondition(id: string, path: readonly string[], compile: () => Compiled): Condition {
  try {
    const { check, misspelt, advice } = compile();
    function misspelling(): Fault | undefined {
      const slip = misspelt();
      return slip && { path, ...slip };
    }
    return { id, test: metered(check), fault: undefined, misspelling, advice };
  } catch (error) {
    return { id, test: () => BROKEN, fault: faultOf(error, path), misspelling: () => undefined };
  }
}

/** A budget's `sum`, or one part of its `by`. */
export type Value = {
  readonly source: string;
  /** As CEL's checker names it; `dyn` where it depends on the call. */
  readonly type: string | undefined;
  readonly read: (call: Call) => Outcome;
  readonly fault: Fault | undefined;
};

export function compileValue(source: string, path: readonly string[]): Value {
  try {
    const { type, evaluate } = compileCel(source, "expression");
    return { source, type, read: metered(evaluate), fault: undefined };
  } catch (error) {
    return { source, type: undefined, read: () => BROKEN, fault: faultOf(error, path) };
  }
}

function compileTest(name: string, kind: string, patterns: readonly string[]): Compiled {
  const compileAs = <Reading, Pattern>(test: TextTest<Reading, Pattern>): Compiled => ({
    check: compileWhere(test, name, patterns),
    misspelt: () => misspeltKey(name) ?? patterns.map(test.misspelt).find((advice) => advice !== undefined),
  });
  if (kind === "glob") return compileAs(globTest);
  if (kind === "host") return compileAs(hostTest);
  if (kind === "email") return compileAs(emailTest);
  if (kind === "shell") return compileAs(shellTest);
  throw new ConditionError(`there is no test ${kind}`, "use glob, host, email or shell");
}

/** What an agent wrote is not `cached`: the cache counts its entries, and not what each one holds. */
export function compileConditions({ where = {}, when }: Conditions, cached = true): Condition[] {
  const condition = cached ? shared : compileCondition;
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
          advice: () => adviceOnAffixes(when),
        })),
      ];
}
