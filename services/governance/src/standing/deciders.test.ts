import { describe, expect, it } from "vitest";
import { withConsequences } from "../consequences.ts";
import { stamp } from "../history/stamp.ts";
import { evolve, initialState } from "../state.ts";
import { addStanding, approveStanding, expireStanding, revokeStanding } from "./deciders.ts";
import { weigh } from "./requirements.ts";

const HOUR = 3_600_000;
const standing = { tier: 3, reversible: false, standing_ms: 10 * HOUR };
const DEFINITIONS = {
  tool: {
    "pay:*": [standing],
    "pay:never": [{ tier: 3, reversible: false }],
    "pay:large": [{ ...standing, approvals: 2, approvers: ["finance"] }],
    "pay:own": [{ ...standing, approvers: ["$owner"] }],
    "pay:split": [standing, { ...standing, when: "args.amount > 100", approvals: 2 }],
  },
  role: { clerk: { allow: ["pay:*"], escalate: [{ action: "pay:wire", approvals: 2 }] } },
  agent: { buyer: { roles: ["clerk"], owner: "bo" }, seller: {} },
};

const person = (name, groups = [], roles = ["approver"]) => ({ name, roles, groups });

function given() {
  const state = initialState();
  function commit(events, nowMs = 0) {
    const place = { tip: { position: state.shared.position, digest: "" }, policyVersion: state.policy.version };
    const stamped = stamp(withConsequences(state, events), { ...place, at: new Date(nowMs).toISOString(), actor: "t" });
    for (const { event } of stamped) evolve(state, event);
    return stamped.map(({ event }) => event);
  }
  const changes = Object.entries(DEFINITIONS).flatMap(([kind, all]) =>
    Object.entries(all).map(([name, definition]) => ({ kind, name, definition })),
  );
  commit([
    { type: "PolicyApplied", data: { changes } },
    ...[person("ana", ["finance"]), person("bo", ["finance"]), person("cy")].map((data) => ({
      type: "PersonAdded",
      data,
    })),
    { type: "TaskOpened", data: { task: "TK-1", agent: "seller", key: "K", expires_at: new Date(HOUR).toISOString() } },
  ]);
  const live = () => state.shared.standing.live.get("SA-1");
  const stateNow = () => (live() ? (weigh(state, live()).active ? "active" : "pending") : "ended");
  const run = (outcome) => outcome.message ?? (commit(outcome.events) && stateNow());
  const usual = { agent: "buyer", rule: "pay:small", for_ms: 10 * HOUR, max_calls: 10 };
  return {
    state,
    commit,
    live,
    stateNow,
    add: (proposal = {}, approver = "ana") =>
      run(addStanding(state, { ...usual, ...proposal }, { id: "SA-1", approver }, 0)),
    approve: (approver, nowMs = 0) => run(approveStanding(state, { id: "SA-1", approver }, nowMs)),
    upkeep: (nowMs) => commit(expireStanding(state, nowMs), nowMs).map(({ type, data }) => data.cause ?? type),
  };
}

const when = (when, action = "pay:small") => ({ rule: { action, when } });

describe("a standing approval", () => {
  it.each([
    [{ rule: "pay:never" }, "allows no standing approval for pay:never"],
    [{ rule: "ship:*" }, "allows no standing approval for ship:*"],
    [{ rule: "PAY:small" }, "allows no standing approval for PAY:small"],
    [{ for_ms: 11 * HOUR }, "may last 10h at most, and 11h is longer"],
    [when("args.amount = 5"), "rule.when: the condition does not compile"],
    [{ rule: { action: "pay:small", where: { path: { glob: ["/srv/out/"] } } } }, "rule.where.path: the glob"],
    [when(`args.key == "ghp_${"Zq7xK2mN9".repeat(4)}"`), "looks like a secret"],
    [when(`args.note == "${"x".repeat(9000)}"`), "larger than the limit"],
    [{ agent: "byer" }, "no agent named byer"],
    [{ agent: undefined, role: "clerks" }, "no role named clerks"],
    [{ role: "clerk" }, "either an agent or a role"],
    [{ task: "TK-2" }, "no open task TK-2"],
    [{ task: "TK-1" }, "a task of seller, not of buyer"],
    [{ rule: "pay:own" }, "ana could approve none of these calls. The approvals they need: 1 from the owner, bo."],
  ])("is refused with the cause (%#)", (proposal, cause) => {
    expect(given().add(proposal)).toContain(cause);
  });

  it.each([
    [{ rule: "*" }, "active"],
    [{ rule: "pay:split" }, "active"],
    [when("args.amount > 100", "pay:split"), "pending"],
    [{ rule: "pay:wire" }, "pending"],
    [{ rule: "pay:wire", agent: undefined, role: "clerk" }, "pending"],
    [{ rule: "pay:wire", agent: "seller" }, "active"],
  ])("%j is %s with one approval", (proposal, state) => {
    expect(given().add(proposal)).toBe(state);
  });

  it("is active only while enough people of the right group stand behind it", () => {
    const { add, approve, commit, stateNow } = given();
    expect(add({ rule: "pay:large" })).toBe("pending");
    expect(approve("ana")).toContain("one person counts once");
    expect(approve("cy")).toContain("could approve none");
    expect(approve("bo", 10 * HOUR)).toContain("has ended");
    expect(approve("bo")).toBe("active");
    commit([{ type: "PersonChanged", data: person("bo", ["finance"], ["auditor"]) }]);
    expect(stateNow()).toBe("pending");
  });

  it.each([
    [{ type: "PersonRemoved", data: { name: "ana" } }, []],
    [{ type: "TokenIssued", data: { person: "ana", kind: "personal" } }, []],
    [{ type: "TokenIssued", data: { person: "ana", kind: "session" } }, ["ana"]],
    [{ type: "PersonRemoved", data: { name: "bo" } }, ["ana"]],
  ])("after %j is approved by %j", (event, approvers) => {
    const { add, commit, live } = given();
    add();
    commit([event]);
    expect(live().approvers).toEqual(approvers);
  });

  it("gives notice once before its time is up, and then ends", () => {
    const { add, upkeep } = given();
    add();
    expect([7, 8, 9, 10, 11].map((hours) => upkeep(hours * HOUR))).toEqual([
      [],
      ["StandingRunningOut"],
      [],
      ["expired"],
      [],
    ]);
  });

  it("gives notice once before its calls are used, and then ends", () => {
    const { add, commit, upkeep, state } = given();
    add();
    const after = (calls) =>
      commit([{ type: "CallsCounted", data: { spends: Array(calls).fill({ standing: "SA-1" }) } }]) && upkeep(0);
    expect([7, 1, 1, 1].map(after)).toEqual([[], ["StandingRunningOut"], [], ["used_up"]]);
    expect(revokeStanding(state, "SA-1", 0).events).toEqual([]);
  });

  it("is refused once an agent's live ones would not fit a message", () => {
    const { state, commit } = given();
    const proposal = { agent: "buyer", for_ms: HOUR, max_calls: 1, ...when(`args.note == "${"x".repeat(8000)}"`) };
    const outcomes = Array.from({ length: 17 }, (_, n) => {
      const outcome = addStanding(state, proposal, { id: `SA-${n}`, approver: "ana" }, 0);
      return outcome.refused ?? commit(outcome.events).length;
    });
    expect(outcomes.slice(-2)).toEqual([2, "conflict"]);
  });
});
