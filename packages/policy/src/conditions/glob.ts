import { braceExpand, GLOBSTAR, Minimatch, type MinimatchOptions } from "minimatch";
import type { Call } from "../call.ts";
import { type Match, maybe, no, YES } from "../match.ts";
import { ConditionError } from "./condition-error.ts";
import { couldFit, fits, isAbove, type Shape, type Step, surelyFits, WORK_PER_STEP } from "./glob-fit.ts";
import { absoluteSpelling, misspeltGlob, TASK_FOLDER } from "./glob-spelling.ts";
import { compileRegex } from "./regex.ts";
import type { TextTest } from "./where.ts";
import { spend, type WorkBudget } from "./work-budget.ts";

/** With `variable`, the shapes go on from the folder that this var of the task names. */
type Glob = { readonly exact: readonly Shape[]; readonly folded: readonly Shape[]; readonly variable?: string };
/** `folded` is the very same list as `steps` when folding would change nothing. */
type Path = { readonly steps: readonly string[]; folded: readonly string[] | undefined; readonly wild: boolean };

const MAX_ALTERNATIVES = 1000;
const WORK_PER_CHARACTER = 6;
const WORK_PER_GLOB = 80;
const WORK_TO_FOLD = 300;

const SYNTAX: MinimatchOptions = {
  dot: true,
  noext: true,
  nonegate: true,
  nocomment: true,
  nobrace: true,
  optimizationLevel: 0,
  platform: "linux",
};

// RE2 has no lookahead. This one refuses `.` and `..`, which never reach a step.
const NO_DOT_STEPS = String.raw`(?!(?:^|\/)\.\.?(?:$|\/))`;

/** RE2 also refuses the backslash that minimatch puts before Unicode's spaces. */
const forRe2 = ({ source }: RegExp): string =>
  source
    .replace(NO_DOT_STEPS, "")
    .replace(/\\(.)/gs, (escaped, character) => (NOT_ASCII.test(character) ? character : escaped));

const NOT_ASCII = /[^\0-\x7f]/;

/** Going through upper case joins the letters that a case-blind disk joins, such as ſ and s. */
const fold = (text: string): string =>
  NOT_ASCII.test(text)
    ? text.normalize("NFKC").toLowerCase().toUpperCase().toLowerCase().replaceAll("ς", "σ").normalize("NFC")
    : text.toLowerCase();

const isStep = (step: unknown): boolean => step !== "" && step !== ".";

// minimatch parses; its own matching backtracks, so the steps run on RE2.
function shapeOf(alternative: string): Shape {
  const parts = (new Minimatch(alternative, SYNTAX).set[0] ?? []).filter(isStep);
  const runs: Step[][] = [[]];
  for (const part of parts) {
    if (part === GLOBSTAR) runs.push([]);
    else
      runs
        .at(-1)
        ?.push(typeof part === "string" ? part : { test: compileRegex(forRe2(part)), text: part._glob ?? "*" });
  }
  const wild = parts.findIndex((part) => typeof part !== "string");
  return { runs, fixed: (wild < 0 ? parts : parts.slice(0, wild)) as string[] };
}

function compile(glob: string): Glob {
  const [start, variable] = TASK_FOLDER.exec(glob) ?? [];
  if (start === undefined) return compileAbsolute(glob);
  const rest = glob.slice(start.length);
  if (/^[^/]/.test(rest))
    throw new ConditionError(`in the glob "${glob}", ${start} is not a whole folder`, "put a / after it");
  return { ...compileAbsolute(glob, rest || "/"), variable };
}

/** `path` is the part of the glob that follows a task's folder. */
function compileAbsolute(glob: string, path = glob): Glob {
  const alternatives = braceExpand(path, { braceExpandMax: MAX_ALTERNATIVES + 1 });
  if (alternatives.length > MAX_ALTERNATIVES) {
    throw new ConditionError(`the glob's braces give over ${MAX_ALTERNATIVES} alternatives`, "use * in place of some");
  }
  if (/([,;]| -) +(\/|\*\*)/.test(glob))
    throw new ConditionError(`"${glob}" looks like several globs`, "write them as a list, [a, b]");
  if (glob !== glob.trim()) throw new ConditionError(`the glob "${glob}" starts or ends with white space`, "remove it");
  for (const alternative of alternatives) {
    if (!/^(\/|\*\*(\/|$))/.test(alternative)) {
      throw new ConditionError(
        `the glob "${glob}" is not absolute, and only absolute paths are matched`,
        absoluteSpelling(alternative),
      );
    }
    if (alternative.split("/").includes("..")) {
      throw new ConditionError(`the glob "${glob}" has a .. step`, "write the folder's own path");
    }
  }
  const exact = alternatives.map(shapeOf);
  return { exact, folded: fold(path) === path ? exact : alternatives.map(fold).map(shapeOf) };
}

/** Only the reader of shell lines makes a `wild` path, in which a NUL stands for a wildcard. */
function read(text: string, workBudget: WorkBudget, wild = false): Path | Match {
  if (!text.startsWith("/")) return maybe("is not an absolute path");
  if (!wild && text.includes("\0")) return maybe("holds a NUL character");
  spend(workBudget, WORK_PER_GLOB + text.length * WORK_PER_CHARACTER);
  const steps = text.split("/").filter(isStep);
  spend(workBudget, steps.length * WORK_PER_STEP);
  return steps.includes("..")
    ? maybe("has a .. step")
    : { steps, folded: /[^\0-@[-\x7f]/.test(text) ? undefined : steps, wild };
}

function foldStep(step: string, workBudget: WorkBudget): string {
  // Normalising sorts each run of accents by insertion, and one character can become eighteen.
  spend(workBudget, NOT_ASCII.test(step) ? WORK_TO_FOLD * (4 + step.length) + 4 * step.length ** 2 : 4 * WORK_PER_STEP);
  return fold(step);
}

/** The var's text becomes literal steps, so none of its characters is a wildcard. Undefined if it names no folder. */
function fillIn(glob: Glob, { task }: Call, workBudget: WorkBudget): Glob | undefined {
  if (glob.variable === undefined) return glob;
  const text = task?.vars && Object.hasOwn(task.vars, glob.variable) ? task.vars[glob.variable] : undefined;
  const folder = typeof text === "string" ? read(text, workBudget) : undefined;
  if (folder === undefined || "answer" in folder || folder.steps.length === 0) return undefined;
  spend(workBudget, (glob.exact.length + glob.folded.length) * WORK_PER_STEP * (folder.steps.length + 4));
  const under = (steps: readonly string[], shapes: readonly Shape[]) =>
    shapes.map(({ runs: [head = [], ...others], fixed }) => ({
      runs: [[...steps, ...head], ...others],
      fixed: [...steps, ...fixed],
    }));
  const folded = folder.folded ?? folder.steps.map((step) => foldStep(step, workBudget));
  return { exact: under(folder.steps, glob.exact), folded: under(folded, glob.folded) };
}

function match(globs: readonly Glob[], path: Path | Match, workBudget: WorkBudget, call: Call): Match {
  if (!globs.some(({ variable }) => variable !== undefined)) return matchFilled(globs, path, workBudget);
  const filled = globs.map((glob) => fillIn(glob, call, workBudget));
  const found = matchFilled(
    filled.filter((glob) => glob !== undefined),
    path,
    workBudget,
  );
  const unfilled = globs[filled.indexOf(undefined)];
  if (found.answer !== "no" || unfilled === undefined) return found;
  return maybe(
    `cannot be checked, as ${call.task ? `task.${unfilled.variable} is no absolute path of a folder` : "the call is in no task"}`,
  );
}

const OUTSIDE = no("matches none of its globs");

function matchFilled(globs: readonly Glob[], path: Path | Match, workBudget: WorkBudget): Match {
  if ("answer" in path) return path;
  spend(workBudget, WORK_PER_GLOB * globs.length);
  if (globs.some(({ exact }) => exact.some((shape) => fits(shape, path.steps, surelyFits, workBudget)))) return YES;
  path.folded ??= path.steps.map((step) => foldStep(step, workBudget));
  const steps = path.folded;
  const untried = ({ exact, folded }: Glob) => folded !== exact || steps !== path.steps || path.wild;
  if (globs.some((glob) => untried(glob) && glob.folded.some((shape) => fits(shape, steps, couldFit, workBudget)))) {
    return maybe(
      path.wild ? "has a wildcard that could match" : "matches only when letter case or Unicode form is ignored",
    );
  }
  const above = globs.some(({ folded }) => folded.some((shape) => isAbove(shape, steps)));
  return above ? maybe("is a folder above what its glob names") : OUTSIDE;
}

function matchPart(globs: readonly Glob[], name: string, workBudget: WorkBudget, call: Call): Match | undefined {
  const path = name === "path" ? call.part?.wildPath : undefined;
  if (path === undefined) return undefined;
  const found = match(globs, read(path, workBudget, true), workBudget, call);
  return found.answer === "yes" ? found : { ...found, why: `the argument path ${found.why}` };
}

export const globTest: TextTest<Path | Match, Glob> = {
  kind: "glob",
  compile,
  misspelt: misspeltGlob,
  read,
  match,
  matchPart,
};
