// The expected verdicts of `gatehouse test`, as people type them.
import { DEFAULT_STANDING_CALLS } from "@gatehouse/protocol/limits";
import { Action, Mark, Name, Pattern } from "@gatehouse/protocol/names";
import { Code, JsonObject, Verdict } from "@gatehouse/protocol/wire";
import * as z from "zod";
import { conditions, oneOrMany } from "./conditions-schema.ts";
import type { Path } from "./problem.ts";
import { Duration, durationMs, Flag, Instant, number } from "./scalars.ts";

const MAX_TIMES = 100_000;

const PlainRule = z.strictObject({ action: Pattern, ...conditions });

const Task = z
  .strictObject({
    name: Name.optional().describe(
      "In a sequence, the calls of one agent that give the same name are in the same task",
    ),
    vars: JsonObject.nullish(),
    only: oneOrMany(z.union([Pattern, PlainRule])).optional(),
    marks: oneOrMany(Mark).optional().describe("The marks that it has at the start"),
  })
  .meta({ id: "task" });
export type Task = z.output<typeof Task>;

const call = {
  action: Action,
  args: JsonObject.nullish(),
  task: Task.nullish(),
  approved: Flag.optional().describe("A person approves the call if it needs one"),
  verdict: z.preprocess((text) => (typeof text === "string" ? text.toUpperCase() : text), Verdict),
  code: Code.optional(),
  why: z.string().optional(),
};

const Standing = z
  .strictObject({
    ...PlainRule.shape,
    role: Name.optional().describe("It is given to this role, and otherwise to the test's agent"),
    for: Duration.describe("How long it lives, from the start of the test"),
    max_calls: number(z.int().min(1)).default(DEFAULT_STANDING_CALLS),
  })
  .meta({ id: "standing", description: "A standing approval that the right people are assumed to have given" });
export type Standing = z.output<typeof Standing>;

const start = {
  agent: Name,
  at: Instant.optional().describe("When the test starts. Now, if left out"),
  standing: oneOrMany(Standing).optional(),
};

/** A number of milliseconds after the start, or an instant. */
const Moment = z.string().transform((text, context) => {
  const moment = text.startsWith("+") ? durationMs(text.slice(1)) : Instant.safeParse(text).data;
  if (moment) return moment;
  const message = "write how long after the start, such as +2h, or a time with its zone such as 2027-03-01T09:00:00Z";
  context.issues.push({ code: "custom", message, input: text });
  return z.NEVER;
});

const Step = z.strictObject({
  agent: Name.optional(),
  ...call,
  at: Moment.optional().describe(
    "A time, or how long after the start, such as +2h. By default that of the call before",
  ),
  times: number(z.int().min(1).max(MAX_TIMES)).optional().describe("Makes the call this often"),
});
export type Step = z.output<typeof Step>;

const Expectation = z
  .strictObject({ ...start, ...call })
  .meta({ id: "expectation", description: "A call and the verdict that `gatehouse test` expects for it" });

const Sequence = z
  .strictObject({ ...start, task: call.task, why: call.why, calls: z.array(Step).min(1) })
  .meta({ id: "sequence", description: "Calls in order, which share marks, totals and standing approvals" });

export const PolicyTest = z.union([Expectation, Sequence]);
export type PolicyTest = z.output<typeof PolicyTest>;

const SHAPES: Record<string, object> = {
  calls: Step.shape,
  task: Task.shape,
  only: PlainRule.shape,
  standing: Standing.shape,
};

/** The keys of the mapping at this place under `tests`. */
export const testKeysAt = (path: Path): string[] =>
  Object.keys(SHAPES[path.findLast((step) => typeof step === "string") ?? ""] ?? { ...Expectation.shape, calls: true });
