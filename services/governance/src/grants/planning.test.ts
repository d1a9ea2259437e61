import { makePlan } from "@gatehouse/policy/plan/plan";
import { createPolicy, evolve, withChanges } from "@gatehouse/policy/state";
import { expect, it } from "vitest";
import { apply } from "./deciders.ts";
import { planAside, planToApply } from "./planning.ts";

const agents = (allow) =>
  Array.from({ length: 20_000 }, (_, n) => ({ kind: "agent", name: `a${n}`, definition: { allow } }));
const request = { definitions: agents(["fs:read", "fs:write"]), detail: 0 };
const fleet = () => withChanges(createPolicy(), agents(["fs:read"]));

function revokeFrom(policy, agent) {
  const version = { version: policy.version + 1, part: 1, parts: 1 };
  evolve(policy, { type: "RuleRevoked", data: { agent, list: "allow", pattern: "fs:read" }, policy: version });
}

it("lets other work run during a plan, which stays that of the policy at its start", async () => {
  const policy = fleet();
  setImmediate(revokeFrom, policy, "a19999");
  const { plan } = await planAside(policy, request);
  expect(policy.version).toBe(1);
  expect(plan).toEqual(makePlan(fleet(), request, 0).plan);
});

it("never applies a plan that was made before a revoke", async () => {
  const policy = fleet();
  setImmediate(revokeFrom, policy, "a1");
  const ahead = await planToApply(policy, request);
  expect(ahead.plan.undoes).toMatchObject([{ agent: "a1" }]);
  revokeFrom(policy, "a2");
  expect(apply(policy, request, 0, ahead)).toMatchObject({
    refused: "conflict",
    message: expect.stringContaining("fs:read from a2"),
  });
});

it("refuses an apply that expects another version, without a plan", async () => {
  const [policy, stale] = [createPolicy(), { ...request, expected_version: 7 }];
  expect(await planToApply(policy, stale)).toBeUndefined();
  expect(apply(policy, stale, 0)).toMatchObject({ refused: "conflict" });
});
