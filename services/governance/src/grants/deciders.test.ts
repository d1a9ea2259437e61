import { dryRun } from "@gatehouse/policy/dry-run";
import { createPolicy, enact, withChanges } from "@gatehouse/policy/state";
import { expect, it } from "vitest";
import { revoke } from "./deciders.ts";

it.each([
  [[], undefined, "DENY", []],
  [["post:blog"], undefined, "DENY", []],
  [["post:*"], undefined, "ESCALATE", ["allow", "escalate"]],
  [["post:*"], "escalate", "ALLOW", []],
])("revoking a gated action beside allow %j, from list %s, leaves %s", (allow, list, verdict, remaining) => {
  const policy = withChanges(createPolicy(), [
    { kind: "agent", name: "a", definition: { allow, escalate: ["post:blog"] } },
    { kind: "tool", name: "post:blog", definition: [{ tier: 1, reversible: true }] },
  ]);
  const outcome = revoke(policy, { agent: "a", pattern: "post:blog", list }, 0);
  enact(policy, outcome.events);
  expect(dryRun(policy, { agent: "a", action: "post:blog", nowMs: 0 }).verdict).toBe(verdict);
  expect(outcome.remaining.map((rule) => rule.list)).toEqual(remaining);
});
