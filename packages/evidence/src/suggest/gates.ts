// Finds the kinds of call that people always approved, and the standing approval that would have covered them.
import type { JudgedPart } from "@gatehouse/policy/shell-parts/by-parts";
import type { RecordedEvent } from "@gatehouse/protocol/events";
import { GATE_ENDING_TYPES } from "@gatehouse/protocol/events/gates";
import type { PlainRule } from "@gatehouse/protocol/policy";
import type { PastCall } from "../review/rerun.ts";
import { argumentsOf } from "./arguments.ts";
import { entryOf, type Room } from "./room.ts";
import { amountsOf, fieldOf, rulesOf } from "./rules.ts";
import { addCall, BYTES_PER_USAGE, openUsage, type Usage } from "./usage.ts";

/** Fewer approvals than this show no habit. */
const FEWEST_CALLS = 5;
const MAX_ACTIONS = 500;
const LONGEST_MS = 30 * 86_400_000;

/** `needs_entry`: the catalogue does not yet allow a standing approval for these calls. */
export type StandingDraft = { rule: Exclude<PlainRule, string>; calls: number; for_ms: number; needs_entry: boolean };

/** `asked` is the action that people saw, which for a file in a line of shell is the shell's. */
type Approved = { readonly usage: Usage; readonly asked: Set<string>; standingMs: number };

export function gateHabits(room: Room, since: string) {
  const open = new Map<string, string>();
  const rejected = new Set<string>();
  const byAgent = new Map<string, Map<string, Approved>>();

  /** An agent need not ask again after a rejection, so only the events tell of them all. */
  function event({ type, data, at }: RecordedEvent): void {
    if (type === "GateOpened") open.set(data.gate, `${data.agent} ${data.action}`);
    if (type === "GateRejected" && Date.parse(at) >= Date.parse(since)) rejected.add(open.get(data.gate) ?? "");
    if (GATE_ENDING_TYPES.has(type)) open.delete((data as { gate: string }).gate);
  }

  function approved(past: PastCall, parts: readonly JudgedPart[]): void {
    const [part, ...others] = parts.filter(({ judged }) => judged.verdict !== "ALLOW");
    // A standing approval answers neither a review rule nor a budget, and must be about all that needs a person.
    if (part === undefined || others.length > 0 || past.matched_rule.startsWith("budget:")) return;
    const { call, judged, classification } = part;
    if (judged.code !== "irreversible" && judged.code !== "escalate_rule") return;
    if (past.matched_rule.startsWith("review:")) return;
    const actions = entryOf(byAgent, past.agent, { room, most: Infinity, bytes: 200 }, () => new Map());
    const limits = { room, most: MAX_ACTIONS, bytes: 250 + BYTES_PER_USAGE };
    const make = (): Approved => ({ usage: openUsage(), asked: new Set(), standingMs: Infinity });
    const seen = actions && entryOf<Approved>(actions, call.action, limits, make);
    if (seen === undefined) return;
    seen.asked.add(past.action);
    seen.standingMs = Math.min(seen.standingMs, classification.standingMs);
    addCall(seen.usage, argumentsOf(call.action, call.args, past.vars, call.part), call.nowMs, room);
  }

  function draftsFor(agent: string): StandingDraft[] {
    return [...(byAgent.get(agent) ?? [])].flatMap(([action, { usage, asked, standingMs }]) => {
      if ([...asked].some((each) => rejected.has(`${agent} ${each}`))) return [];
      const bounds = amountsOf(usage).map(([key, { least, most }]) => {
        return `${fieldOf(key)} >= ${literal(Math.min(0, least))} && ${fieldOf(key)} <= ${literal(most)}`;
      });
      return rulesOf(action, usage)
        .filter(({ calls }) => calls >= FEWEST_CALLS)
        .map(({ rule, calls }) => {
          const { where, when } = typeof rule === "string" ? ({} as StandingDraft["rule"]) : rule;
          const all = [...(when ? [when] : []), ...bounds].join(" && ") || undefined;
          const for_ms = Math.min(standingMs || LONGEST_MS, LONGEST_MS);
          return { rule: { action, where, when: all }, calls, for_ms, needs_entry: standingMs === 0 };
        });
    });
  }
  return { event, approved, draftsFor, agents: () => byAgent.keys() };
}

/** CEL's whole numbers end at 2^63, so a larger one is written with an exponent. */
const literal = (value: number): string =>
  Math.abs(value) > Number.MAX_SAFE_INTEGER ? value.toExponential() : String(value);
