import { RE2JS } from "re2js";
import { remember, spend, type WorkBudget } from "./work-budget.ts";

export type Regex = (text: string, workBudget: WorkBudget) => boolean;

const WORK_PER_TEST = 200;
const WORK_PER_CHARACTER = 25;
/** For each instruction and character, when no automaton helps. */
const WORK_PER_SIMULATED_STEP = 40;
const WORK_PER_STATE = 3000;
const WORK_PER_STATE_INSTRUCTION = 150;
const WORK_TO_COMPILE = 50_000;
const WORK_PER_COMPILED_INSTRUCTION = 3000;
/** Until one expression has cost a call this much, it is simply charged its worst case. */
const FLAT_RATE_LIMIT = 300_000;
const KEPT_BYTES_PER_INSTRUCTION = 1000;

/**
 * RE2 is quick on long text once its automaton is built, and slow when the text keeps forcing new states. A copy that
 * starts empty and pays for each state costs the same on every replica, whatever they have matched before.
 */
function meteredCopy(source: string, size: number, workBudget: WorkBudget): RE2JS {
  spend(workBudget, WORK_TO_COMPILE + size * WORK_PER_COMPILED_INSTRUCTION);
  const copy = RE2JS.compile(source);
  const engine = copy.re2();
  const { dfa } = engine;
  const [closure, simulate] = [dfa.closure.bind(dfa), engine.doExecuteNFA.bind(engine)];
  dfa.closure = (...parameters) => {
    spend(workBudget, WORK_PER_STATE + size * WORK_PER_STATE_INSTRUCTION);
    return closure(...parameters);
  };
  engine.doExecuteNFA = (input, ...rest) => {
    spend(workBudget, input.endPos() * size * WORK_PER_SIMULATED_STEP);
    return simulate(input, ...rest);
  };
  return copy;
}

/** Throws if `source` is not RE2 syntax. The result tells whether any part of a text matches. */
export function compileRegex(source: string): Regex {
  const shared = RE2JS.compile(source);
  const size = shared.programSize();
  // The automaton keeps its states between calls, by default up to 8 MiB for each expression, however short.
  const { dfa } = shared.re2();
  dfa.stateBudget = dfa.memBudget = Math.min(dfa.memBudget, size * KEPT_BYTES_PER_INSTRUCTION);
  const key = `regex ${source}`;
  return (text, workBudget) => {
    const use = remember<{ flatRate: number; copy?: RE2JS }>(workBudget, key, () => ({ flatRate: 0 }));
    const worstCase = WORK_PER_TEST + (text.length * size * WORK_PER_SIMULATED_STEP) / 2;
    use.flatRate += worstCase;
    if (use.flatRate <= FLAT_RATE_LIMIT) {
      spend(workBudget, worstCase);
      return shared.test(text);
    }
    spend(workBudget, WORK_PER_TEST + text.length * WORK_PER_CHARACTER);
    use.copy ??= meteredCopy(source, size, workBudget);
    return use.copy.test(text);
  };
}
