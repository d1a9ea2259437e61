// Rules and catalogue entries on one line, for people.
import type { EffectiveRule } from "@gatehouse/protocol/api/policy";
import type { List, Rule, ToolEntry } from "@gatehouse/protocol/policy";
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

function describeConditions({ where = {}, when }: Conditions): string {
  const tests = Object.entries(where).flatMap(([name, test]) =>
    Object.entries(test).map(([kind, patterns]) => ` where ${name} is ${kind} ${JSON.stringify(patterns)}`),
  );
  return tests.join("") + (when === undefined ? "" : ` when ${when.trim().replace(/\s*\n\s*/g, " ")}`);
}

export const describeRule = (rule: Rule): string =>
  typeof rule === "string"
    ? rule
    : `${rule.action}${describeConditions(rule)}${rule.until ? ` until ${rule.until}` : ""}`;

export function describeEntry(entry: ToolEntry): string {
  const { tier, reversible, approvals, approvers, gate_ttl_ms, pin, mask, marks, standing_ms, terminal } = entry;
  const details = [
    `tier ${tier}`,
    reversible ? "reversible" : "irreversible",
    approvals !== undefined && `approvals ${approvals}`,
    approvers?.length && `approvers ${approvers.join(" and ")}`,
    gate_ttl_ms !== undefined && `gate_ttl ${describeDuration(gate_ttl_ms)}`,
    pin !== undefined && `pin ${pin}`,
    mask?.length && `mask ${mask.join(" and ")}`,
    marks?.length && `marks ${marks.join(" and ")}`,
    standing_ms !== undefined && `standing ${describeDuration(standing_ms)}`,
    terminal && "terminal",
  ];
  return details.filter(Boolean).join(", ") + describeConditions(entry);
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
