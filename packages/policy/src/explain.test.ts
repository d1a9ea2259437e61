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
  [{ id: [-Infinity] }, "invalid_request"],
  [nested(63), "granted"],
  [nested(64), "invalid_request"],
])("takes the arguments that the gate takes (%#)", (args, code) => {
  expect(explain(policy, { agent: "a", action: "read", args, nowMs: 0 }).code).toBe(code);
});

it.each([
  [{ args: nested(64) }, {}, ["the request is malformed"]],
  [{ action: "governance:grant" }, {}, ["the action would change the gate itself"]],
  [{}, { task: null }, ["the task has ended, is unknown or is another agent's"]],
  [{ agent: "cold", args: nested(64) }, {}, ["the request is malformed", "the agent is frozen"]],
])("gives each cause of step 0 its own answer (%#)", (call, setting, causes) => {
  const withFreeze = { ...policy, frozen: new Set(["cold"]) };
  const { steps } = explain(withFreeze, { agent: "a", action: "read", nowMs: 0, ...call }, setting);
  expect(steps).toHaveLength(1);
  expect(steps[0].rules.filter(({ match }) => match === "yes").map(({ text }) => text)).toEqual(causes);
});
