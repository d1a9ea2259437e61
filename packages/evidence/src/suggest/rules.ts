// Turns what was seen of an action into rules.
import type { ArgumentTest, Budget, PlainRule } from "@gatehouse/protocol/policy";
import { isAmount, type Shape, type Usage } from "./usage.ts";

const DAY_MS = 86_400_000;

export type Range = { argument: string; least: number; most: number };

export type DraftedAction = {
  action: string;
  rules: { rule: PlainRule; calls: number }[];
  /** The calls that no rule was drafted for. */
  left_out: number;
  ranges: Range[];
  budget: Budget;
};

/** As CEL reads the argument. Undefined for one that needs more than dots. */
export const fieldOf = (key: string): string | undefined =>
  /[-[]|\b(in|true|false|null)\b/.test(key) ? undefined : `args.${key}`;

function absent(key: string): string {
  const steps = key.split("[")[0]?.split(".") ?? [];
  return `!args${steps.map((step) => `[?"${step}"]`).join("")}.hasValue()`;
}

/** The rule must not take a call that has an argument which only the rules beside it test. */
function ruleOf(action: string, { tests }: Shape, allKeys: ReadonlySet<string>): PlainRule {
  const others = [...allKeys].filter((key) => !tests.some((test) => test.key === key));
  const where = tests.map(({ key, kind, patterns }) => [key, { [kind]: [...patterns.keys()].sort() } as ArgumentTest]);
  if (allKeys.size === 0) return action;
  return {
    action,
    ...(where.length > 0 && { where: Object.fromEntries(where) }),
    ...(others.length > 0 && { when: [...new Set(others.map(absent))].sort().join(" && ") }),
  };
}

export function rulesOf(action: string, usage: Usage): DraftedAction["rules"] {
  const all = [...usage.shapes.values()];
  const allKeys = new Set(all.flatMap(({ tests }) => tests.map(({ key }) => key)));
  return all
    .filter(({ calls, tests }) => calls > 0 && (tests.length > 0 || !usage.hasUnbounded))
    .map((shape) => ({ rule: ruleOf(action, shape, allKeys), calls: shape.calls }));
}

/** The amounts that every call had. */
export const amountsOf = ({ numbers, calls }: Usage) =>
  [...(numbers ?? [])].filter(([key, seen]) => isAmount(key) && fieldOf(key) && seen.calls === calls);

export function draftAction(agent: string, action: string, usage: Usage): DraftedAction {
  const rules = rulesOf(action, usage);
  const [key, summed = usage] = amountsOf(usage).find(([, { least }]) => least >= 0) ?? [];
  // A sliding day overlaps two days of the calendar, so all that was seen fits into twice the busiest.
  const max = Math.ceil(2 * summed.busiest);
  return {
    action,
    rules,
    left_out: rules.reduce((left, { calls }) => left - calls, usage.calls),
    ranges: [...(usage.numbers ?? [])].map(([argument, { least, most }]) => ({ argument, least, most })),
    budget: { action, agent, ...(key && { sum: fieldOf(key) }), max, per_ms: DAY_MS },
  };
}
