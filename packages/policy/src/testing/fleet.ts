// Generated policies and calls over a small alphabet, so that rules and calls often meet.

import type { RecordedPolicyEvent } from "@gatehouse/protocol/events";
import type { PolicyEvent } from "@gatehouse/protocol/events/policy";
import type { Change, Rule, ToolEntry } from "@gatehouse/protocol/policy";
import fc from "fast-check";
import { createPolicy, evolve, type Policy } from "../state.ts";

export const NOW_MS = Date.parse("2027-01-01T00:00:00Z");
export const AGENTS = ["ann", "bob"];
export const ACTIONS = ["a:x", "a:y", "b:x", "b:y", "A:x", "a:b:x", "c", "governance:grant"];
export const ARGUMENTS = [
  {},
  { n: 1 },
  { n: 9 },
  { n: "9" },
  { n: 9, path: "/in/a" },
  { n: 1, path: "/out" },
  { path: "in" },
];

const pattern = fc.constantFrom("a:x", "a:y", "b:x", "A:x", "c", "a:*", "b:*", "*:x", "*", "a*x", "*:*:*");
const agent = fc.constantFrom(...AGENTS);
const list = fc.constantFrom("allow", "deny", "escalate");
const few = <Item>(item: fc.Arbitrary<Item>, maxLength = 3) => fc.array(item, { maxLength });
const conditions = {
  when: fc.constant("args.n > 5"),
  where: fc.constant<ToolEntry["where"]>({ path: { glob: ["/in/**"] } }),
};
const until = fc.constantFrom("2027-01-01T00:00:00.000Z", "2027-01-01T00:00:00.001Z");

export const rule: fc.Arbitrary<Rule> = fc.oneof(
  pattern,
  fc.record({ action: pattern, ...conditions, until }, { requiredKeys: ["action"] }),
);

/** Long enough to be indexed, where a short list is scanned. */
const padding = fc.constantFrom<Rule[]>(
  [],
  [],
  Array.from({ length: 40 }, (_, i) => (i % 2 ? `pad${i}:*` : `*:pad${i}`)),
);
const rules = (most: number) => fc.tuple(few(rule, most), padding).map((both) => both.flat());

const holder = (roles: string[]) =>
  fc.record({ roles: fc.subarray(roles), allow: rules(3), deny: rules(1), escalate: rules(1) });

const entry: fc.Arbitrary<ToolEntry> = fc.record(
  {
    tier: fc.integer({ min: 0, max: 2 }),
    reversible: fc.constantFrom(true, true, false),
    ...conditions,
    approvals: fc.constantFrom(1, 2),
    approvers: fc.subarray(["finance", "legal"]),
    gate_ttl_ms: fc.constantFrom(1000, 100_000_000),
  },
  { requiredKeys: ["tier", "reversible"] },
);
const plainEntry = entry.map(({ when: _when, where: _where, ...plain }) => plain);

const definitionOf = <Definition>(
  kind: Change["kind"],
  name: fc.Arbitrary<string>,
  definition: fc.Arbitrary<Definition>,
) => fc.record({ kind: fc.constant(kind), name, definition }) as fc.Arbitrary<Change>;

export const change = fc.oneof(
  definitionOf("agent", agent, fc.option(holder(["outer", "inner"]), { freq: 10 })),
  definitionOf("role", fc.constantFrom("outer", "everyone"), holder(["inner"])),
  definitionOf("role", fc.constant("inner"), holder([])),
  {
    weight: 2,
    arbitrary: definitionOf(
      "tool",
      pattern,
      fc.option(fc.array(fc.oneof(entry, plainEntry), { minLength: 1, maxLength: 2 })),
    ),
  },
);

const event = (type: PolicyEvent["type"], data: Record<string, fc.Arbitrary<unknown>>) =>
  fc.record({ type: fc.constant(type), data: fc.record(data) }) as fc.Arbitrary<PolicyEvent>;

const anyEvent = fc.oneof(
  { weight: 12, arbitrary: event("PolicyApplied", { changes: few(change, 6) }) },
  { weight: 4, arbitrary: event("RuleGranted", { agent, list, rule: pattern }) },
  { weight: 4, arbitrary: event("RuleRevoked", { agent, list, pattern }) },
  { weight: 3, arbitrary: event("AgentUnfrozen", { agent: fc.option(agent, { freq: 3 }) }) },
  event("AgentFrozen", { agent: fc.option(agent, { freq: 3 }) }),
  event("AgentRetired", { agent }),
);

export const history = fc.array(anyEvent, { minLength: 3, maxLength: 10 });

export const CALLS = AGENTS.flatMap((agent) =>
  ACTIONS.flatMap((action) => ARGUMENTS.map((args) => ({ agent, action, args, nowMs: NOW_MS }))),
);

export const eventOf = (event: PolicyEvent, version: number, part = 1, parts = 1) =>
  ({ ...event, policy: { version, part, parts } }) as RecordedPolicyEvent;

export function project(events: readonly PolicyEvent[]): Policy {
  const policy = createPolicy();
  for (const event of events) evolve(policy, eventOf(event, policy.version + 1));
  return policy;
}
