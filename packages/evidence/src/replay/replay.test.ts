import { readLine } from "@gatehouse/ledger/line";
import { EVALUATOR_VERSION } from "@gatehouse/policy/decide";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { replayer } from "./replay.ts";

const at = "2027-01-01T00:00:00.000Z";
const event = (type, data, more = {}) => ({ v: 1, kind: "event", position: 1, at, type, data, ...more });
const version = (version, type, data) => event(type, data, { policy: { version, part: 1, parts: 1 } });
const tool = (name, entry) => ({ kind: "tool", name, definition: [entry] });

const setUp = [
  event("EvaluatorAdopted", { evaluator: EVALUATOR_VERSION }),
  version(1, "KeysEnrolled", { keys: [{ agent: "a", key: "K" }] }),
  version(2, "PolicyApplied", {
    changes: [
      tool("read", { tier: 0, reversible: true }),
      tool("write", { tier: 0, reversible: true }),
      tool("pay", { tier: 3, reversible: false, approvals: 2, approvers: ["finance"] }),
      {
        kind: "agent",
        name: "a",
        definition: { allow: ["read", "pay", { action: "write", where: { path: { glob: ["/srv/**"] } } }] },
      },
    ],
  }),
];

const allow = (fields = {}) => ({
  ...{ v: 1, kind: "decision", at, audit_ref: "audit://run/1/a", agent: "a", key: "K", evaluator: EVALUATOR_VERSION },
  ...{ action: "read", verdict: "ALLOW", code: "granted", tier: 0, reversible: true, matched_rule: "allow:read" },
  ...{ human_gate_id: null, policy_version: 2, payload: "digest", stored: {}, ...fields },
});
const deny = (fields) => allow({ verdict: "DENY", code: "not_granted", matched_rule: "default:deny", ...fields });

function replay(...entries) {
  const replaying = replayer();
  let position = 0;
  entries.forEach(({ stored, ...entry }, index) => {
    if (entry.kind === "event") entry.position = ++position;
    replaying.entry(readLine(JSON.stringify(entry), stored ? JSON.stringify(stored) : ""), index);
  });
  return replaying.finish();
}
const complaints = (...entries) => replay(...entries).mismatches.map(({ message }) => message);

describe("a verdict", () => {
  it("is judged by its own version, however decisions and events are interleaved", () => {
    const rule = { agent: "a", list: "allow", pattern: "read", rule: "read" };
    const changes = [3, 4, 5, 6].map((number) => version(number, number % 2 ? "RuleRevoked" : "RuleGranted", rule));
    const placed = fc.array(
      fc.record({ version: fc.integer({ min: 2, max: 6 }), after: fc.nat(6), lie: fc.boolean() }),
    );
    // Large payloads make the replay give up decisions that it holds back before the end.
    const stored = { context: { padding: "x".repeat(2 ** 21) } };
    fc.assert(
      fc.property(placed, (decisions) => {
        const entry = ({ version, lie }) =>
          ((version % 2 === 0) !== lie ? allow : deny)({ policy_version: version, stored });
        const ledger = [...setUp, ...changes, undefined].flatMap((change, place) => [
          ...decisions.filter(({ after }) => after === place).map(entry),
          ...(change ? [change] : []),
        ]);
        const lies = decisions.filter(({ lie }) => lie).length;
        expect(replay(...ledger)).toMatchObject({ matched: decisions.length - lies, mismatched: lies });
      }),
      { numRuns: 15 },
    );
  });

  it.each([
    ["a version that never was", { policy_version: 9 }, /no policy version 9/],
    ["another agent's key", { agent: "b" }, /not this agent's/],
    ["no body", { payload: null, stored: undefined }, /no arguments could/],
    ["an evaluator that the deployment never ran", { evaluator: 99, action: "pay" }, /never ran evaluator 99/],
    ["the first evaluator, in a deployment made later", { evaluator: 1 }, /never ran evaluator 1/],
    ["arguments outside the grant", { action: "write", stored: { args: { path: "/etc/x" } } }, /policy gives DENY/],
  ])("does not match with %s", (_, fields, message) => {
    expect(complaints(...setUp, allow(fields))).toEqual([expect.stringMatching(message)]);
  });

  it("is not replayable only where a rule read what is masked or erased", () => {
    const write = (stored) => allow({ action: "write", matched_rule: "allow:write", stored });
    const result = replay(
      ...setUp,
      allow({ stored: undefined }),
      write({ args: { path: "/srv/a", password: "▒▒▒" }, masked: ["password"] }),
      write({ args: { path: "/srv/▒▒▒" }, masked: ["path"] }),
      write(undefined),
      deny({ action: null, code: "invalid_request", payload: null, stored: undefined }),
    );
    expect(result).toMatchObject({ decisions: 5, matched: 2, matched_masked: 1, mismatched: 0, not_replayable: 2 });
    expect(result.not_replayable_because).toMatchObject({ masked: 0, erased: 1, no_body: 1 });
  });

  it("is pointed out when it allows by a version that was replaced long before", () => {
    const frozen = version(3, "AgentFrozen", { agent: "a" });
    const { superseded } = replay(...setUp, frozen, allow(), allow({ at: "2027-01-01T00:01:00.000Z" }));
    expect(superseded.count).toBe(1);
  });
});

describe("a made-up entry", () => {
  const agent = (definition, more = []) =>
    version(3, "PolicyApplied", { changes: [{ kind: "agent", name: "a", definition }, ...more] });
  const pay = { action: "pay", tier: 3, reversible: false, matched_rule: "allow:pay" };
  const state = { position: 3, at };
  const answered = (code, answer) =>
    deny({ ...pay, code, state, human_gate_id: answer.id ?? null, gate: { call: "C", answer } });

  it.each([
    ["too many gates with none open", answered("too_many_gates", { state: "too_many" }), /did not have 100 open/],
    ["a rejection of a gate that never was", answered("rejected", { state: "rejected", id: "HG-9" }), /no gate HG-9/],
    ["an ESCALATE with no gate", allow({ ...pay, verdict: "ESCALATE", code: "irreversible" }), /no open gate/],
    ["an unapproved ALLOW at a place to come", allow({ ...pay, state: { at, position: 99, marks: [] } }), /asks more/],
    ["a state that is no reading", allow({ state: { position: "x" } }), /state.position is malformed/],
    ["a gate that is no answer", allow({ state, gate: {} }), /malformed/],
    ["a task's token and no task", allow({ within: "TK-1" }), /names no task/],
    [
      "an amount that no memory could hold",
      allow({ state: { ...state, balances: [{ budget: "b", amount: "1e+999999999", used: "0" }] } }),
      /no number/,
    ],
    [
      "a mask on an argument that holds none",
      allow({ action: "write", matched_rule: "allow:write", stored: { args: { path: "/etc/x" }, masked: ["path"] } }),
      /policy gives DENY/,
    ],
  ])("is caught: %s", (_, entry, message) => {
    expect(complaints(...setUp, entry)).toEqual([expect.stringMatching(message)]);
  });

  const reads = { action: "read", when: 'args.key == "k"' };
  const budget = { kind: "budget", name: "b", definition: { action: "read", max: 1, per_ms: 1000 } };
  describe.each([
    ["a mask", { args: { key: "▒", to: "x" }, masked: ["key"] }],
    ["an erasure", undefined],
  ])("cannot hide behind %s", (_, stored) => {
    const hidden = allow({ policy_version: 3, stored });

    it("and is listed where some arguments could have got it", () => {
      expect(replay(...setUp, agent({ allow: [reads] }), hidden).unproven_allows).toHaveLength(1);
    });

    it.each([
      ["a review", agent({ allow: [reads], review: ["read"] }), /review rule/],
      ["an escalate rule", agent({ allow: [reads], escalate: [{ action: "read", when: "1 / 0 > 1" }] }), /escalate/],
      ["a budget", agent({ allow: [reads] }, [budget]), /budget b/],
      ["a ban after a mark", agent({ allow: [reads], deny: [{ action: "read", after: ["m"] }] }), /DENY|deny:read/],
      ["a catalogue", agent({ allow: [reads] }, [tool("read", { tier: 0, reversible: false })]), /asks more/],
    ])("from %s that reads nothing hidden", (_, policy, message) => {
      expect(complaints(...setUp, policy, hidden)).toEqual([expect.stringMatching(message)]);
    });
  });

  it("cannot hide a clear argument behind another's mask", () => {
    const policy = agent({
      allow: [{ ...reads, where: { to: { glob: ["/srv/**"] } } }],
      deny: [{ ...reads, when: 'args.key == "j"' }],
    });
    const stored = { args: { key: "▒", to: "/etc/x" }, masked: ["key"] };
    expect(complaints(...setUp, policy, allow({ policy_version: 3, stored }))).toEqual([
      expect.stringMatching(/no grant/),
    ]);
  });

  it("of the first evaluator is excused only by a named change of meaning", () => {
    const ban = { action: "read", when: 'args.name.substring(size(args.name) - 4) == ".exe"' };
    const upgraded = [...setUp.slice(1), agent({ allow: ["read"], deny: [ban] }), setUp[0]];
    const old = (name, fields) => allow({ evaluator: 1, policy_version: 3, stored: { args: { name } }, ...fields });
    expect(replay(...upgraded, old("😀a.exe")).not_replayable_because.other_evaluator).toBe(1);
    expect(replay(...upgraded, old("ab.txt")).matched).toBe(1);
    const lies = [
      old("a.exe"),
      old("a.exe", { reason: "too large or intricate" }),
      old("😀a.exe", { evaluator: EVALUATOR_VERSION }),
    ];
    expect(replay(...upgraded, ...lies).mismatched).toBe(3);
  });
});

describe("an approved ALLOW", () => {
  const gate = "HG-1";
  const person = (name, fields) =>
    event("PersonChanged", { name, roles: ["approver"], groups: ["finance"], ...fields });
  const demand = { approvals: 1, groups: [], ttl_ms: 1 };
  const opened = event("GateOpened", { gate, agent: "a", action: "pay", call: "C", demand, expires_at: "2027-01-02" });
  const approved = (approver) => event("GateApproved", { gate, approver, passed: true });
  const used = (approvers = ["ana", "bo"], more = {}) =>
    event("GateUsed", { gate, approvers, policy_version: 2 }, more);
  const call = {
    action: "pay",
    tier: 3,
    reversible: false,
    matched_rule: "allow:pay",
    human_gate_id: gate,
    state: { position: 3, at },
  };
  const stored = { args: { amount: 5, to: "x" } };
  const asked = allow({
    ...call,
    verdict: "ESCALATE",
    code: "irreversible",
    gate: { call: "C", answer: { state: "pending", id: gate } },
    stored,
  });
  const paid = (fields = {}, hash = "C") => {
    const answer = { state: "used", id: gate, approvers: ["ana", "bo"] };
    return allow({ ...call, code: "approved", gate: { call: hash, answer }, stored, ...fields });
  };
  const open = [...setUp, person("ana"), person("bo"), opened, asked];
  const passed = [...open, approved("ana"), approved("bo")];

  it("matches before or after the event that spent its approval, in any key order", () => {
    expect(replay(...passed, used(), paid())).toMatchObject({ matched: 2, mismatched: 0 });
    expect(replay(...passed, paid({ stored: { args: { to: "x", amount: 5 } } }), used())).toMatchObject({ matched: 2 });
  });

  it.each([
    [
      "was never spent",
      [...passed, paid(), event("PersonRemoved", { name: "bo" }, { at: "2027-01-02" })],
      /no approval/,
    ],
    ["was used before", [...passed, used(), paid(), paid()], /no approval/],
    ["was spent twice", [...passed, used(), paid(), used(), paid()], /no approval/],
    ["was rejected", [...passed, event("GateRejected", { gate }), used(), paid()], /no approval/],
    ["had expired", [...passed, used(undefined, { at: "2027-01-03T00:00:00.000Z" }), paid()], /no approval/],
    ["was for another call", [...passed, used(), paid({}, "D")], /another call/],
    ["was for other arguments", [...passed, used(), paid({ stored: { args: { amount: 6 } } })], /another call/],
    ["came from too few", [...open, approved("ana"), used(), paid()], /lacked/],
    ["came twice from one person", [...open, approved("ana"), approved("ana"), used(["ana", "ana"]), paid()], /lacked/],
    ["came from outside the group", [...passed, person("bo", { groups: [] }), used(), paid()], /lacked/],
    ["came from one who lost the role", [...passed, person("bo", { roles: [] }), used(), paid()], /lacked/],
  ])("does not match when its approval %s", (_, ledger, message) => {
    expect(complaints(...ledger)).toEqual([expect.stringMatching(message)]);
  });
});
