import { expect, it } from "vitest";
import { explain } from "./explain.ts";
import { createPolicy, withChanges } from "./state.ts";

const policy = withChanges(createPolicy(), [
  { kind: "agent", name: "a", definition: { allow: ["read"] } },
  { kind: "tool", name: "read", definition: [{ tier: 0, reversible: true }] },
]);
const nested = (levels) => (levels === 0 ? 1 : { a: nested(levels - 1) });

it.each([
  [{ id: 2 ** 53 - 1 }, "granted"],
  [{ id: [-(2 ** 53)] }, "invalid_request"],
  [nested(63), "granted"],
  [nested(64), "invalid_request"],
])("takes the arguments that the gate takes (%#)", (args, code) => {
  expect(explain(policy, { agent: "a", action: "read", args, nowMs: 0 }).code).toBe(code);
});
