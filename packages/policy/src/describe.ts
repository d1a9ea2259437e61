// Rules, catalogue entries and budgets on one line, for people.
import type { EffectiveRule } from "@gatehouse/protocol/api/policy";
import type { Budget, List, Rule, ToolEntry } from "@gatehouse/protocol/policy";
import type { WhoApproves } from "./approvals.ts";
import type { Conditions } from "./conditions/compile.ts";
import type { CompiledRule } from "./rules.ts";

const UNITS = [
  ["d", 86_400_000],
  ["h", 3_600_000],
  ["m", 60_000],
  ["s", 1000],
] as const;

/** In the largest unit that loses nothing. */
export function describeDuration(ms: number): string {
  const [unit, size] = UNITS.find(([, size]) => ms % size === 0) ?? ["ms", 1];
  return `${ms / size}${unit}`;
}

const onOneLine = (cel: string): string => cel.trim().replace(/\s*\n\s*/g, " ");

function describeConditions({ where = {}, when, after }: Conditions & Pick<Budget, "after">): string {
  const tests = Object.entries(where).flatMap(([name, test]) =>
    Object.entries(test).map(([kind, patterns]) => ` where ${name} is ${kind} ${JSON.stringify(patterns)}`),
  );
  return (
    tests.join("") +
    (when === undefined ? "" : ` when ${onOneLine(when)}`) +
    (after ? ` after ${after.join(" and ")}` : "")
  );
}

const listed = (details: readonly unknown[]): string => details.filter(Boolean).join(", ");

const describeApprovers = ({ approvals, approvers }: WhoApproves) => [
  approvals !== undefined && `approvals ${approvals}`,
  approvers?.length && `approvers ${approvers.join(" and ")}`,
];

export function describeRule(rule: Rule): string {
  if (typeof rule === "string") return rule;
  const { action, until, message } = rule;
  return listed([
    `${action}${describeConditions(rule)}${until ? ` until ${until}` : ""}`,
    ...describeApprovers(rule),
    message && `message ${JSON.stringify(message)}`,
  ]);
}

export function describeEntry(entry: ToolEntry): string {
  const { tier, reversible, gate_ttl_ms, pin, mask, marks, standing_ms, terminal } = entry;
  const details = [
    `tier ${tier}`,
    reversible ? "reversible" : "irreversible",
    ...describeApprovers(entry),
    gate_ttl_ms !== undefined && `gate_ttl ${describeDuration(gate_ttl_ms)}`,
    pin !== undefined && `pin ${pin}`,
    mask?.length && `mask ${mask.join(" and ")}`,
    marks?.length && `marks ${marks.join(" and ")}`,
    standing_ms !== undefined && `standing ${describeDuration(standing_ms)}`,
    terminal && "terminal",
  ];
  return listed(details) + describeConditions(entry);
}

export function describeBudget(budget: Budget): string {
  const { action, role, agent, sum, by, max, per_ms, past } = budget;
  return listed([
    action + describeConditions(budget),
    role && `role ${role}`,
    agent && `agent ${agent}`,
    sum && `sum ${onOneLine(sum)}`,
    by && `by ${by.map(onOneLine).join(" and ")}`,
    `max ${max}${per_ms === undefined ? "" : ` per ${describeDuration(per_ms)}`}`,
    past === "escalate" && "past escalate",
    ...describeApprovers(budget),
  ]);
}

export const viewRule = (list: List, { written, role, untilMs }: CompiledRule, nowMs: number): EffectiveRule => ({
  list,
  rule: written,
  text: describeRule(written),
  role,
  expired: untilMs <= nowMs,
});

export const describeSource = ({ list, text, role }: Pick<EffectiveRule, "list" | "text" | "role">): string =>
  `${list} ${text}${role === null ? "" : ` (role ${role})`}`;
