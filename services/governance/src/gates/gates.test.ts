import { describe, expect, it } from "vitest";
import { answerClaims } from "../claims/answer-claims.ts";
import { withConsequences } from "../consequences.ts";
import { initialState } from "../state.ts";
import { answerGates } from "./answer.ts";
import { expireGates } from "./end.ts";
import { evolveGates } from "./live-gates.ts";

const HOUR = 3_600_000;

/** A history of gates that each step decides on and then extends. */
function given(groupsByPerson = { ana: [], bo: [] }) {
  const people = Object.entries(groupsByPerson).map(([name, groups]) => [name, { name, roles: ["approver"], groups }]);
  const state = { ...initialState(), people: { byName: new Map(people) }, policy: { version: 1 } };
  let ids = 0;
  const commit = (events, nowMs = 0) => {
    for (const event of events) evolveGates(state.gates, event, new Date(nowMs).toISOString());
    return events.map((event) => event.type);
  };
  const askAll = (calls, nowMs = 0) => {
    const whole = calls.map(({ demand, ...call }) => ({
      ...{ agent: "a", action: "x", call: "c", code: "irreversible", policy_version: 1, shown: "{}", ...call },
      demand: { approvals: 1, groups: [], ttl_ms: HOUR, ...demand },
    }));
    const { events, answers } = answerClaims(state, { claims: whole, newId: () => `HG-${++ids}` }, nowMs);
    commit(events, nowMs);
    return answers.map(({ state, id }) => (id ? `${state} ${id}` : state));
  };
  const answer =
    (answer) =>
    (approver, ids = ["HG-1"], nowMs = 0) => {
      const outcome = answerGates(state, { answer, ids, approver }, nowMs);
      if (outcome.refused) return outcome.refused;
      commit(outcome.events, nowMs);
      return state.gates.open.get(ids[0])?.state ?? "ended";
    };
  const ask = (demand = {}, nowMs = 0) => askAll([{ demand }], nowMs)[0];
  return { state, commit, ask, askAll, approve: answer("approve"), reject: answer("reject") };
}

describe("a human gate", () => {
  it("is opened once and spent once, within one batch too", () => {
    const { askAll, approve } = given();
    expect(askAll([{}, {}])).toEqual(["pending HG-1", "pending HG-1"]);
    approve("ana");
    expect(askAll([{}, {}, {}])).toEqual(["used HG-1", "pending HG-2", "pending HG-2"]);
  });

  it("is not touched by a call that another policy version judged", () => {
    const { ask, askAll, approve } = given();
    ask();
    approve("ana");
    expect(askAll([{ policy_version: 0 }, { policy_version: 2 }, {}])).toEqual(["stale", "stale", "used HG-1"]);
  });

  it("does not count one person twice", () => {
    const { ask, approve } = given();
    ask({ approvals: 2 });
    expect([approve("ana"), approve("ana"), approve("bo")]).toEqual(["pending", "conflict", "approved"]);
  });

  it("needs its number of approvals from each group", () => {
    const { ask, approve } = given({ ana: ["finance"], bo: ["security"], cy: [] });
    ask({ groups: ["finance", "security"] });
    expect([approve("cy"), approve("ana"), approve("bo")]).toEqual(["forbidden", "pending", "approved"]);
  });

  it("is pending again when the policy asks for more, and keeps the approval it has", () => {
    const { ask, approve } = given();
    ask();
    approve("ana");
    expect(ask({ approvals: 2 })).toBe("pending HG-1");
    expect(approve("bo")).toBe("approved");
    expect(ask({ approvals: 2 })).toBe("used HG-1");
  });

  it("loses the approval of a person who lost the role", () => {
    const { state, ask, approve } = given();
    ask();
    approve("ana");
    state.people.byName.get("ana").roles = ["auditor"];
    expect(ask()).toBe("pending HG-1");
    expect(state.gates.open.get("HG-1")).toMatchObject({ state: "pending", approvers: [] });
  });

  it("denies a rejected call until its time is up", () => {
    const { ask, approve, reject } = given();
    ask();
    approve("ana");
    reject("bo");
    expect([ask({}, HOUR - 1), ask({}, HOUR)]).toEqual(["rejected HG-1", "pending HG-2"]);
  });

  it("can be neither approved nor spent once its time is up, a shortened time too", () => {
    const { ask, approve } = given();
    ask();
    expect(approve("ana", ["HG-1"], HOUR)).toBe("conflict");
    approve("ana");
    expect(ask({ ttl_ms: 1000 }, 1000)).toBe("pending HG-2");
  });

  it("is answered with the others of its command or not at all", () => {
    const { ask, approve } = given();
    ask();
    expect(approve("ana", ["HG-1", "HG-9"])).toBe("conflict");
    expect(ask()).toBe("pending HG-1");
  });

  it("is one of at most 100 open ones of its agent", () => {
    const { askAll, reject } = given();
    const answers = askAll(Array.from({ length: 101 }, (_, index) => ({ call: `c${index}` })));
    expect(answers.slice(99)).toEqual(["pending HG-100", "too_many"]);
    expect(askAll([{ call: "c0" }, { call: "d", agent: "b" }])).toEqual(["pending HG-1", "pending HG-101"]);
    reject("ana");
    expect(askAll([{ call: "e" }, { call: "f" }])).toEqual(["pending HG-102", "too_many"]);
  });

  it("ends with its agent's freeze, the fleet's, or its time", () => {
    const { state, askAll } = given();
    askAll([{}, { agent: "b", call: "d", demand: { ttl_ms: 5 } }]);
    const frozen = (agent) =>
      withConsequences(state, [{ type: "AgentFrozen", data: { agent } }])
        .slice(1)
        .map(({ data }) => data.gate);
    expect([frozen("a"), frozen(null), frozen("z")]).toEqual([["HG-1"], ["HG-1", "HG-2"], []]);
    expect(expireGates(state.gates, 5)).toEqual([{ type: "GateExpired", data: { gate: "HG-2" } }]);
  });
});
