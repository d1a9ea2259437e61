import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { definitionsOf } from "../definitions.ts";
import { dryRun } from "../dry-run.ts";
import { enact, withChanges } from "../state.ts";
import { AGENTS, CALLS, change, NOW_MS, project } from "../testing/fleet.ts";
import { makePlan } from "./plan.ts";

const define = (kind) => (name, definition) => ({ kind, name, definition });
const [agent, role] = [define("agent"), define("role")];
const tool = (name, reversible, more) => define("tool")(name, [{ tier: 1, reversible, ...more }]);
const given = (changes, ...events) => project([{ type: "PolicyApplied", data: { changes } }, ...events]);
const plan = (policy, definitions, prune) => makePlan(policy, { definitions, prune }, NOW_MS).plan;

describe("on generated policies", () => {
  const keys = { type: "KeysEnrolled", data: { keys: AGENTS.map((name) => ({ agent: name, key: name })) } };
  const base = [role("inner", {}), role("outer", {})];
  const policies = fc.array(change, { minLength: 6, maxLength: 16 });
  const build = (changes) => given([...base, ...changes], keys);
  const requests = fc.uniqueArray(change, { minLength: 1, maxLength: 2, selector: ({ kind, name }) => kind + name });
  const FREEDOM = { DENY: 0, ESCALATE: 1, ALLOW: 2 };

  it("marks every change that lets more through, and names every agent that loses a gate", () => {
    let losses = 0;
    fc.assert(
      fc.property(policies, requests, (existing, definitions) => {
        const before = build(existing);
        const { plan: made, changes } = makePlan(before, { definitions }, NOW_MS);
        const after = withChanges(before, changes);
        expect(made.problems).toEqual([]);
        for (const call of CALLS) {
          const [old, next] = [dryRun(before, call), dryRun(after, call)];
          const weaker =
            next.demand?.approvals < old.demand?.approvals || next.demand?.groups.length < old.demand?.groups.length;
          if (FREEDOM[next.verdict] > FREEDOM[old.verdict] || weaker)
            expect(made.counts.widening, JSON.stringify(call)).toBeGreaterThan(0);
          if (old.verdict !== "ESCALATE" || next.verdict !== "ALLOW") continue;
          expect(
            made.lost_gates.map((lost) => lost.agent),
            JSON.stringify(call),
          ).toContain(call.agent);
          losses++;
        }
      }),
      { numRuns: 400 },
    );
    expect(losses).toBeGreaterThan(0);
  });

  it("finds no change in the policy's own definitions", () => {
    fc.assert(
      fc.property(
        policies,
        (changes) => plan(build(changes), definitionsOf(build(changes)), true).changes.length === 0,
      ),
    );
  });
});

it("sees no change in another order or spelling", () => {
  const rule = { action: "c", where: { p: { glob: ["/a", "/b"] }, q: { host: ["a.test"] } } };
  const respelt = { where: { q: { host: ["a.test"] }, p: { glob: ["/b", "/a"] } }, action: "c" };
  const policy = given([agent("ann", { allow: ["a", "b", rule] })]);
  expect(plan(policy, [agent("ann", { allow: [respelt, "b", { action: "a" }, "a"], deny: [] })]).changes).toEqual([]);
});

it("marks only the lines that widen", () => {
  const policy = given([agent("ann", { allow: ["a:*", "b"], deny: ["x", "y:1"], escalate: ["z"] })]);
  const [difference] = plan(policy, [agent("ann", { allow: ["a:1", "c"], deny: ["y:*"] })]).changes;
  expect(difference.widening).toEqual(["+ allow c", "- deny x"]);
  expect(difference.other).toEqual([
    "- allow a:*",
    "- allow b",
    "+ allow a:1",
    "- deny y:1",
    "+ deny y:*",
    "- escalate z",
  ]);
});

it("names the agents that lose a gate, and no others", () => {
  const policy = given([
    role("careful", { escalate: ["pay:*"] }),
    agent("granted", { allow: ["db:*"] }),
    agent("gated", { allow: ["db:drop"], escalate: ["db:*"] }),
    agent("banned", { allow: ["db:*"], deny: ["db:drop"] }),
    agent("payer", { roles: ["careful"], allow: ["pay:small"] }),
    agent("asker", { roles: ["careful"] }),
    tool("db:drop", false),
    tool("pay:*", true),
  ]);
  expect(plan(policy, [tool("db:drop", true)]).lost_gates).toEqual([{ agent: "granted", actions: ["db:drop"] }]);
  expect(plan(policy, [role("careful", {})]).lost_gates).toEqual([{ agent: "payer", actions: ["pay:small"] }]);
  expect(plan(policy, [tool("db:drop", false, { approvals: 2 })]).counts.widening).toBe(0);
});

it("finds the action in which two wildcards share a colon", () => {
  const policy = given([agent("ann", { allow: ["db:*"], deny: ["*:*:*"] })]);
  expect(plan(policy, [tool("*:read", true)]).lost_gates).toEqual([{ agent: "ann", actions: ["db:read"] }]);
});

it("warns once of a grant that names no tool, that a ban covers, or that has ended", () => {
  const allow = ["fs:raed", "fs:write", { action: "fs:read", until: "2026-01-01T00:00:00Z" }, "fs:*"];
  const definitions = [
    role("everyone", { deny: ["*:write"] }),
    tool("fs:read", true),
    tool("fs:write", true),
    agent("ann", { allow }),
    agent("bob", { allow: ["fs:raed"] }),
  ];
  expect(plan(given([]), definitions).warnings.map(({ path, cause }) => [path[1], cause])).toEqual([
    [0, "allow fs:raed names no catalogued tool, so each such call will wait for a person (here and 1 more)"],
    [1, "allow fs:write has no effect under deny *:write (role everyone)"],
    [2, "allow fs:read has ended"],
  ]);
});

it.each([
  [[agent("bob", { roles: ["codr"] })], /unknown role codr/],
  [[role("coder", null)], /agent ann holds the unknown role coder/],
  [[role("coder", { roles: ["coder"] })], /holds itself$/],
  [
    [role("a", { roles: ["coder"] }), role("coder", { roles: ["b"] }), role("b", { roles: ["a"] })],
    /holds itself, by way of/,
  ],
  [[agent("bob", { escalate: ["Governance:*"] })], /under governance:/],
  [[tool("a", true, { tier: 3 })], /tier 3/],
  [[tool("a", true, { when: "args." })], /does not compile/],
  [[agent("bob", {}), agent("bob", {})], /twice/],
])("refuses %j", (definitions, cause) => {
  const policy = given([role("coder", {}), agent("ann", { roles: ["coder"] })]);
  expect(makePlan(policy, { definitions }, NOW_MS)).toMatchObject({
    changes: [],
    plan: { problems: [{ cause: expect.stringMatching(cause) }] },
  });
});

describe("what was done by command", () => {
  const revoked = { type: "RuleRevoked", data: { agent: "ann", list: "allow", pattern: "a:1" } };
  const banned = { type: "RuleGranted", data: { agent: "ann", list: "deny", rule: "b" } };
  const policy = () => given([role("r", {}), agent("ann", { roles: ["r"], allow: ["a:1", "a:2"] })], revoked, banned);
  const kept = { roles: ["r"], allow: ["a:2"], deny: ["b"] };

  it.each([
    ["the old file", [agent("ann", { roles: ["r"], allow: ["a:1", "a:2"] })], ["revoke", "ban"]],
    ["a wildcard", [agent("ann", { ...kept, allow: ["a:*"] })], ["revoke"]],
    ["a role", [role("r", { allow: ["a:1"] })], ["revoke"]],
    ["a weaker ban", [agent("ann", { ...kept, deny: [{ action: "b", when: "args.n > 1" }] })], ["ban"]],
    ["removing the agent", [agent("ann", null)], ["ban"]],
    ["a wider ban in a role", [role("r", { deny: ["*"] }), agent("ann", { ...kept, deny: [] })], []],
    ["another grant", [agent("ann", { ...kept, allow: ["c"] })], []],
  ])("under %s", (_, definitions, kinds) => {
    expect(plan(policy(), definitions).undoes.map(({ kind }) => kind)).toEqual(kinds);
  });

  it("is forgotten once it is undone", () => {
    const overwritten = policy();
    enact(overwritten, [{ type: "PolicyApplied", data: { changes: [agent("ann", { allow: ["a:1"] })] } }]);
    expect(overwritten.overrides.get("ann")).toEqual([]);
  });
});

it("warns of a ban that misses the catalogued tools of its kind", () => {
  const definitions = [tool("crm:delete", false), agent("ann", { deny: ["crm:delte", "crm:*", "send:email"] })];
  expect(plan(given([]), definitions).warnings.map(({ cause }) => cause)).toEqual([
    "deny crm:delte names no catalogued tool, so it may ban nothing",
  ]);
});
