// Turns a test, whether one call or a sequence, into the calls that it expects verdicts for.
import type { ImaginedTask } from "@gatehouse/policy/dry-run";
import { faultOfOnly } from "@gatehouse/policy/tasks/only";
import { isRounded, type Malformation } from "@gatehouse/protocol/json-text";
import type { PlainRule } from "@gatehouse/protocol/policy";
import type { JsonObject } from "@gatehouse/protocol/wire";
import type { Path, Place } from "./problem.ts";
import { type Advice, valueAt } from "./shape-advice.ts";
import type { PolicyTest, Standing, Step, Task } from "./tests-schema.ts";

/** What the calls of one test share. They all hold the same object. */
export type Scene = { readonly agent: string; readonly at?: string; readonly standing?: readonly Standing[] };

export type ExpectedCall = Omit<Step, "agent" | "args" | "task"> & {
  readonly scene: Scene;
  readonly agent: string;
  readonly args: JsonObject | undefined;
  readonly malformation?: Malformation;
  /** Calls of one scene and agent whose tasks have the same `key` are in the same task. */
  readonly task: (ImaginedTask & { readonly key: string }) | undefined;
  readonly place: () => Place;
};

/** Compares arguments as they are `written`, with every scalar as text, with what YAML has made of them. */
function malformationIn(written: unknown, typed: unknown): Malformation | undefined {
  if (typeof typed === "number") {
    return /^([-+]?\d+|0x[\da-f]+|0o\d+)$/i.test(`${written}`) && isRounded(`${written}`)
      ? "rounded_integer"
      : undefined;
  }
  if (typeof typed !== "object" || typed === null) return undefined;
  return Object.entries(typed)
    .map(([key, item]) => malformationIn(valueAt(written, [key]), item))
    .find(Boolean);
}

/** Each call with its path within the test. */
const stepsOf = (test: PolicyTest): [Step, Path][] =>
  "calls" in test ? test.calls.map((step, i) => [step, ["calls", i]]) : [[test, []]];

/** What the schema cannot say about the test at `path`. */
export function adviceOnTest(test: PolicyTest, path: Path): Advice[] {
  const holders: [{ task?: Task | null }, Path][] = "calls" in test ? [[test, []], ...stepsOf(test)] : stepsOf(test);
  const ofTasks = holders.flatMap(([{ task }, within]) => {
    const fault = task?.only && faultOfOnly(task.only as PlainRule[]);
    const cause = `the gate would open no such task: ${fault}`;
    return fault ? [{ path: [...path, ...within, "task", "only"], cause, fix: "correct its only" }] : [];
  });
  const ofStanding = (test.standing ?? []).flatMap(({ action, where, when }, i) => {
    const fault = faultOfOnly([{ action, where, when } as PlainRule])?.replace(/^only\.0\./, "");
    return fault ? [{ path: [...path, "standing", i], cause: fault, fix: "correct the standing approval" }] : [];
  });
  return [...ofTasks, ...ofStanding];
}

/** `typedAt` gives a part of the test with YAML's own numbers and booleans, as arguments and vars need them. */
export function expectedCalls(
  test: PolicyTest,
  typedAt: (within: Path) => unknown,
  placeOf: (within: Path) => Place,
): ExpectedCall[] {
  const scene: Scene = { agent: test.agent, at: test.at, standing: test.standing };
  const objectAt = (...path: Path) => (typedAt(path) ?? undefined) as JsonObject | undefined;
  const taskAt = (task: Task, within: Path) => ({
    key: task.name ?? `(${within.join(" ")})`,
    vars: objectAt(...within, "task", "vars"),
    only: task.only as PlainRule[] | undefined,
    marks: task.marks,
  });
  return stepsOf(test).map(([step, within]) => {
    const args = objectAt(...within, "args");
    const malformation = malformationIn(step.args, args);
    const [task, taskPath] = step.task === undefined ? [test.task, []] : [step.task, within];
    return {
      ...step,
      scene,
      agent: step.agent ?? test.agent,
      args,
      ...(malformation && { malformation }),
      task: task ? taskAt(task, taskPath) : undefined,
      why: step.why ?? test.why,
      place: () => placeOf(within),
    };
  });
}
