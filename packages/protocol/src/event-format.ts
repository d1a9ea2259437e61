// A service stops at an event whose format is later than it reads. Each event gets the earliest format that can say it,
// so during an upgrade older services go on until a new feature is really used, and never take a new rule for an old one.

import { STANDING_TYPES } from "./events/standing.ts";
import { TASK_TYPES } from "./events/tasks.ts";
import { EVENT_FORMAT, GovernanceEvent, type RecordedEvent } from "./events.ts";
import type { Change, ToolEntry } from "./policy.ts";

const TYPES: ReadonlySet<string> = new Set(
  GovernanceEvent.options.flatMap((group) => group.options.map((option) => option.shape.type.value)),
);

const TYPES_SINCE_2 = new Set([
  ...TASK_TYPES,
  ...STANDING_TYPES,
  "CallsCounted",
  "SpendsLost",
  "BudgetReached",
  "BudgetReset",
  "ObservingRunningOut",
  "GateCovered",
  "GateRevealed",
]);
const RULE_KEYS_OF_1 = ["action", "where", "when", "until"];
const TOOL_KEYS_OF_1 = ["tier", "reversible", "where", "when", "approvals", "approvers", "gate_ttl_ms", "pin"];

const hasOnly = (value: object, keys: readonly string[]): boolean =>
  Object.entries(value).every(([key, held]) => held === undefined || keys.includes(key));

/** Format 1 reads each key as one argument's name, and knows neither `email` nor ranges of addresses. */
const whereFits1 = ({ where = {} }: Pick<ToolEntry, "where">): boolean =>
  Object.entries(where).every(
    ([key, test]) =>
      !/[.,[\\]/.test(key) &&
      !("email" in test) &&
      !("host" in test && test.host.some((host) => /\/|^\$private/.test(host))),
  );

function fitsFormat1(change: Change): boolean {
  if (change.kind === "budget" || change.kind === "program") return false;
  if (change.definition === null) return true;
  if (change.kind === "tool") {
    return change.definition.every(
      (entry) => hasOnly(entry, TOOL_KEYS_OF_1) && whereFits1(entry) && !entry.approvers?.includes("$owner"),
    );
  }
  const { allow = [], deny = [], escalate = [] } = change.definition;
  return (
    hasOnly(change.definition, ["roles", "allow", "deny", "escalate"]) &&
    [allow, deny, escalate].every((rules) =>
      rules.every((rule) => typeof rule === "string" || (hasOnly(rule, RULE_KEYS_OF_1) && whereFits1(rule))),
    )
  );
}

export function formatOf({ type, data }: GovernanceEvent): number {
  if (type === "PolicyApplied") return data.changes.every(fitsFormat1) ? 1 : 2;
  if (type === "RuleGranted" || type === "RuleRevoked") return data.list === "review" ? 2 : 1;
  return TYPES_SINCE_2.has(type) ? 2 : 1;
}

/** By the format that each reads, it gives the same event in the next. Format 2 only adds types and fields. */
const UPCASTERS: Record<number, (event: RecordedEvent) => RecordedEvent> = { 1: (event) => event };

/** Why this release cannot read the event, if so. To skip it could be to skip a ban. */
export function whyUnreadable({ v, type, position }: RecordedEvent): string | undefined {
  if (v !== EVENT_FORMAT && !(v in UPCASTERS)) {
    return `event ${position} has format ${v}, and this release reads up to ${EVENT_FORMAT}`;
  }
  return TYPES.has(type) ? undefined : `event ${position} is a ${type}, which this release does not know`;
}

/** Reads a stored event as the latest format. Governance checked its fields when it wrote it. */
export function parseEvent(text: string): RecordedEvent {
  let event: RecordedEvent = JSON.parse(text);
  const why = whyUnreadable(event);
  if (why !== undefined) throw new Error(`${why}: upgrade Gatehouse`);
  for (let format = event.v; format < EVENT_FORMAT; format++) event = UPCASTERS[format]?.(event) ?? event;
  return event;
}
