import { MAX_EVENT_BYTES } from "@gatehouse/protocol/limits";
import { expect, it } from "vitest";
import { apply, grant, revoke } from "../grants/deciders.ts";
import { stamp } from "../history/stamp.ts";
import { evolve, initialState } from "../state.ts";
import { classify, widenedBy } from "./classify.ts";

const agent = (name, definition) => ({ kind: "agent", name, definition });
const ana = { name: "ana", roles: ["approver"], groups: ["finance"] };

function deployment() {
  const state = initialState();
  function commit(outcome) {
    const place = { tip: { position: 0, digest: "" }, policyVersion: state.policy.version, at: "2027-01-01T00:00:00Z" };
    const stored = stamp(classify(state, outcome, "admin", 0), { ...place, actor: "admin" });
    for (const { event } of stored) evolve(state, event);
    return stored;
  }
  const widens = (outcome) => widenedBy(commit(outcome).map(({ text }) => JSON.parse(text))).widens;
  const definitions = [
    agent("a", { allow: ["mail:*", "x"], escalate: ["mail:send", "x"], review: ["y"], deny: ["z"] }),
  ];
  commit(apply(state.policy, { definitions }, 0));
  commit({ events: [{ type: "PersonAdded", data: ana }] });
  return { state, commit, widens };
}

it.each([
  [revoke, "mail:send", "escalate", "- escalate mail:send"],
  [revoke, "y", "review", "- review y"],
  [revoke, "z", "deny", "- deny z"],
  [revoke, "x", undefined, undefined],
  [grant, "new", "escalate", "+ escalate new"],
  [grant, "mail:read", "allow", undefined],
  [grant, "new", "review", undefined],
])("%o of %s in %s widens by %s", (decide, pattern, list, line) => {
  const { state, widens } = deployment();
  expect(widens(decide(state.policy, { agent: "a", pattern, list }, 0))).toEqual(line ? { "agent a": [line] } : {});
});

it.each([
  ["AgentUnfrozen", { agent: null }, { fleet: ["unfrozen"] }],
  ["AgentFrozen", { agent: "a" }, {}],
  ["KeysEnrolled", { keys: [{ agent: "a", key: "K" }] }, { "agent a": ["+ key K"] }],
  ["AgentRetired", { agent: "a" }, {}],
  ["BudgetReset", { budget: "b" }, { "budget b": ["its totals are set to zero"] }],
  ["PersonChanged", { ...ana, groups: ["legal"] }, { "person ana": ["+ group legal"] }],
  ["PersonChanged", { ...ana, groups: [] }, {}],
  ["PersonReadmitted", { name: "bo" }, { "person bo": ["may sign in again"] }],
  ["TokenIssued", { person: "ana", kind: "personal" }, { "person ana": ["+ token, given to admin"] }],
  ["TokenIssued", { person: "admin", kind: "personal" }, {}],
])("classifies %s %j", (type, data, expected) => {
  expect(deployment().widens({ events: [{ type, data }] })).toEqual(expected);
});

it("leaves a batch of calls as it is", () => {
  const events = [{ type: "CallsCounted", data: { spends: [] } }];
  expect(classify(initialState(), { events }, "admin", 0)).toBe(events);
});

it("names every widened definition, however many lines they lose", () => {
  const { state, commit } = deployment();
  const deny = Array.from({ length: 30 }, (_, n) => `${"long".repeat(50)}:${n}`);
  const fleet = (definition) => Array.from({ length: 200 }, (_, n) => agent(`n${n}`, definition));
  commit(apply(state.policy, { definitions: fleet({ deny }), detail: 0 }, 0));
  const [{ event, text }] = commit(apply(state.policy, { definitions: fleet({}), detail: 0 }, 0));
  expect(text.length).toBeLessThan(MAX_EVENT_BYTES);
  expect(Object.keys(event.widens)).toHaveLength(200);
  expect(event.widens["agent n199"]).toEqual(["30 not listed"]);
});

it("plans again if a role has gained a standing approval since the plan", () => {
  const { state, commit } = deployment();
  commit(apply(state.policy, { definitions: [{ kind: "role", name: "r", definition: {} }] }, 0));
  const request = { definitions: [agent("b", { roles: ["r"] })] };
  const { plan } = apply(state.policy, request, 0);
  const ahead = { plan, changes: request.definitions, widens: {}, standingRoles: new Set() };
  expect(apply(state.policy, request, 0, ahead, new Set(["r"])).planned).toEqual({ "agent b": ["+ role r"] });
});
