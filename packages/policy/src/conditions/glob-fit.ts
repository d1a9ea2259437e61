// Lays a glob over the steps of a path. A step from a line of shell may itself have wildcards.
import { WILDCARD } from "@gatehouse/shell/words";
import type { Regex } from "./regex.ts";
import { spend, type WorkBudget } from "./work-budget.ts";

/** A name, or else a pattern with the text that it was written as. */
export type Step = string | { readonly test: Regex; readonly text: string };
/** One alternative of a glob: the runs of steps between its `**`, and the literal steps that it starts with. */
export type Shape = { readonly runs: readonly (readonly Step[])[]; readonly fixed: readonly string[] };

type StepTest = (wanted: Step, step: string, workBudget: WorkBudget) => boolean;

export const WORK_PER_STEP = 20;
const WORK_PER_WILD_STEP = 400;

const isWild = (step: string): boolean => step.includes(WILDCARD);

/** Whether a name that starts and ends so could also fit the step. A shell's wildcard matches no dot at the start. */
function overlaps(step: string, start: string, end: string): boolean {
  const [head, tail] = [step.slice(0, step.indexOf(WILDCARD)), step.slice(step.lastIndexOf(WILDCARD) + 1)];
  if (head === "" && start.startsWith(".")) return false;
  return (head.startsWith(start) || start.startsWith(head)) && (tail.endsWith(end) || end.endsWith(tail));
}

const couldBeNamed = (step: string, name: string): boolean =>
  isWild(step) ? overlaps(step, name, name) : step === name;

/** Every name that the step stands for fits. */
export const surelyFits: StepTest = (wanted, step, workBudget) => {
  if (typeof wanted === "string") return wanted === step;
  return isWild(step) ? wanted.text === "*" : wanted.test(step, workBudget);
};

/** Some name that the step stands for may fit. */
export const couldFit: StepTest = (wanted, step, workBudget) => {
  if (!isWild(step)) return surelyFits(wanted, step, workBudget);
  spend(workBudget, WORK_PER_WILD_STEP + step.length);
  if (typeof wanted === "string") return couldBeNamed(step, wanted);
  const literals = wanted.text.split(/[*?[\]\\]/);
  return overlaps(step, literals[0] ?? "", literals.at(-1) ?? "");
};

function runFits(
  run: readonly Step[],
  steps: readonly string[],
  at: number,
  test: StepTest,
  workBudget: WorkBudget,
): boolean {
  for (let i = 0; i < run.length; i++) {
    spend(workBudget, WORK_PER_STEP);
    const [wanted, step] = [run[i] as Step, steps[at + i]];
    if (step === undefined || !test(wanted, step, workBudget)) return false;
  }
  return true;
}

export function fits({ runs }: Shape, steps: readonly string[], test: StepTest, workBudget: WorkBudget): boolean {
  const [head = [], tail = []] = [runs[0], runs.at(-1)];
  spend(workBudget, WORK_PER_STEP);
  if (runs.length === 1) return head.length === steps.length && runFits(head, steps, 0, test, workBudget);
  const end = steps.length - tail.length;
  if (end < head.length || !runFits(head, steps, 0, test, workBudget) || !runFits(tail, steps, end, test, workBudget))
    return false;
  let at = head.length;
  for (const run of runs.slice(1, -1)) {
    while (at + run.length <= end && !runFits(run, steps, at, test, workBudget)) at++;
    at += run.length;
  }
  return at <= end;
}

export const isAbove = ({ fixed }: Shape, steps: readonly string[]): boolean =>
  fixed.length > 0 && steps.length <= fixed.length && steps.every((step, i) => couldBeNamed(step, fixed[i] as string));
