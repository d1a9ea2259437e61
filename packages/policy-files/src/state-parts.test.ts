// The parts of a policy file that depend on tasks, marks, budgets and standing approvals.
import { makePlan } from "@gatehouse/policy/plan/plan";
import { createPolicy, withChanges } from "@gatehouse/policy/state";
import { expect, it } from "vitest";
import { describeProblem } from "./problem.ts";
import { readPolicy } from "./read.ts";
import { runTests } from "./run-tests.ts";
import { toDocuments, toYaml } from "./write.ts";

const NOW_MS = Date.parse("2027-01-01T00:00:00Z");
const read = (text) => readPolicy([{ file: "p", text }]);

function remarksOn(text, kind = "problems") {
  try {
    const files = read(text);
    const { plan } = makePlan(createPolicy(), { definitions: files.definitions }, NOW_MS);
    return plan[kind].map((remark) => describeProblem(files.locate(remark)));
  } catch (error) {
    return error.problems.map(describeProblem);
  }
}

const POLICY = `agent: ann
owner: olga
observe_until: 2026-12-01
allow: [read, send, { action: pay, when: "args.user == task.user" }]
deny: [{ action: drop, message: "Archive it: that is safe." }]
review: [{ action: send, after: [untrusted], approvers: $owner }]
tools:
  read: { tier: 0, reversible: true, marks: untrusted, mask: [card] }
  send: { tier: 1, reversible: true, terminal: true }
  pay: { standing: 30d, approvals: 2, approvers: [finance, $owner] }
budgets:
  daily: { action: pay, sum: args.n, max: 0.3, per: 1d, past: escalate, approvers: cfo }
  sends: { action: send, by: task, max: 2 }
  tiny: { action: drop, agent: ann, max: 0.0000001, per: 90m }
`;

it("exports every part so that it applies back to no change", () => {
  const { definitions } = read(POLICY);
  const documents = toDocuments(definitions);
  for (const text of [toYaml(documents), JSON.stringify(documents)]) {
    expect(read(text).definitions).toEqual(expect.arrayContaining(definitions));
  }
});

const budget = (lines) => `budgets:\n  b:\n    action: pay\n    ${lines.replaceAll("\n", "\n    ")}`;
const bounded = (lines) => budget(`max: 5\nper: 1d\n${lines}`);

it.each([
  ["agent: a\nallow:\n  - action: x\n    after: m", /p:4: after cannot stand in allow.*in review or deny/],
  ["agent: a\nescalate: { action: x, after: m }", /after cannot stand in escalate/],
  ["agent: a\nreview: { action: x, message: No }", /p:2: message means nothing in review/],
  ["agent: a\ndeny: { action: x, approvers: cfo }", /approvers means nothing in deny/],
  ["agent: a\nreview:\n  - send: email", /write "send:email"/],
  ["role: r\nowner: olga", /p:2: a role cannot have owner/],
  ["role: r\nobserve_until: 2027-01-02", /a role cannot have observe_until/],
  ["agent: a\nobserve_until: 2027-02-01", /p:2: .*more than 30 days.*2027-01-31 or earlier/],
  ["tools:\n  x:\n    standing: 367d", /p:3: .*longer than a year/],
  [bounded("role: everyone\nagent: a"), /p:7: .*both a role and an agent/],
  [bounded("role: suport"), /p:6: budget b counts the unknown role suport/],
  [bounded("approvals: 2"), /p:6: .*add past: escalate/],
  [bounded("sum: amount"), /p:6: in sum, the expression does not compile.*args.amount/],
  [bounded("sum: args.n > 1"), /gives a bool, not a number/],
  [bounded("by:\n  - agent\n  - now"), /p:8: in by, now gives a/],
  [bounded("when: args."), /p:6: .*does not compile/],
  [budget("max: 5\nby: agent"), /p:2: budget b has no per/],
  [budget("per: 1d\nmax: 1,000"), /p:5: .*write 1000 or 1,/],
  [budget("per: 1d\nmax: 1.500"), /write 1500 or 1.5,/],
  ...["$500", "500 EUR", "1 000", "5k", "-1", "500/day", "0,5", ".inf"].map((max) => [
    budget(`per: 1d\nmax: ${max}`),
    /p:5: .*no unit/,
  ]),
  ...["9007199254740993", "0.12345678901234567891", "1e999"].map((max) => [
    budget(`per: 1d\nmax: ${max}`),
    /p:5: .*rounded/,
  ]),
  ["budgets: { b: { action: pay, max: 1,000, per: 1d } }", /without a comma/],
  ["tests: [{ agent: a, calls: [{ action: x, verdict: DENY, at: 2h }] }]", /such as \+2h/],
  ["tests: [{ agent: a, calls: [{ action: x, verdict: DENY, aproved: true }] }]", /write approved/],
  ["tests: [{ agent: a, action: x, verdict: DENY, task: { mark: m } }]", /write marks/],
  ["tests: [{ agent: a, action: x, verdict: DENY, task: { only: { action: x, when: args. } } }]", /no such task/],
])("refuses %j", (text, expected) => {
  expect(remarksOn(text)).toEqual([expect.stringMatching(expected)]);
});

it.each([
  ["1_000", 1000],
  ["1e3", 1000],
  ["12.50", 12.5],
  ["0.125", 0.125],
  ["0", 0],
])("reads max: %s", (text, max) => {
  expect(read(budget(`per: 1d\nmax: ${text}`)).definitions[0].definition.max).toBe(max);
});

it.each([
  ["marks: untrusted", "marks: untrustd", /p:6: review send waits for the mark untrusted, which no tool sets/],
  ["agent: ann, max", "agent: anne, max", /p:14: .*anne, and there is no such agent/],
  ["action: send, by", "action: sned, by", /p:13: budget sends names no catalogued tool/],
  ["owner: olga", "", /agent ann has no owner.*under review send/],
  ["terminal: true", "terminal: true, approvals: 2", /terminal has no effect on send/],
])("warns when %s becomes %j", (from, to, expected) => {
  const usual = remarksOn(POLICY, "warnings");
  const more = remarksOn(POLICY.replace(from, to), "warnings").filter((warning) => !usual.includes(warning));
  expect(more).toEqual([expect.stringMatching(expected)]);
});

function failuresOf(tests) {
  const files = read(`${POLICY}tests:\n${tests}`);
  const failed = runTests(withChanges(createPolicy(), files.definitions), files.tests, NOW_MS);
  return failed.map(({ call, got, time }) => `${call.place().line} ${time} ${got.code}`);
}

it("shares marks and totals within a task of one sequence, and nowhere else", () => {
  const tests = `
  - agent: ann
    task: {}
    calls:
      - { action: send, verdict: ALLOW }
      - { action: read, verdict: ALLOW }
      - { action: send, verdict: ESCALATE, code: review_rule, times: 3 }
      - { action: send, approved: true, verdict: ALLOW, code: approved }
      - { action: send, approved: true, verdict: DENY, code: over_budget }
      - { action: send, task: { name: other }, verdict: ALLOW, times: 2 }
      - { action: send, task: { name: other }, verdict: DENY }
      - { action: send, task: null, verdict: ESCALATE }
  - { agent: ann, action: send, task: {}, verdict: ALLOW }
  - { agent: ann, action: send, task: { marks: untrusted }, verdict: ESCALATE }
  - { agent: ann, action: send, task: { only: read }, verdict: DENY, code: outside_task }
  - { agent: ann, action: pay, args: { user: 7, n: 0 }, task: { vars: { user: 7 } }, verdict: ESCALATE }`;
  expect(failuresOf(tests)).toEqual([]);
});

it("moves through time, and holds a standing approval to its bounds and to the budget", () => {
  const pay = (n) => `action: pay, args: { user: u, n: ${n} }`;
  const tests = `
  - agent: ann
    task: { vars: { user: u } }
    standing: { action: pay, when: args.n < 0.25, for: 2d, max_calls: 4 }
    calls:
      - { ${pay(0.25)}, verdict: ESCALATE, code: irreversible }
      - { ${pay(0.1)}, verdict: ALLOW, code: standing_approval, times: 3 }
      - { ${pay(0.1)}, at: +23h, verdict: ESCALATE, code: over_budget }
      - { ${pay(0.1)}, at: 2027-01-02T01:00Z, verdict: ALLOW, times: 2 }`;
  expect(failuresOf(tests)).toEqual(["24 2 irreversible"]);
  expect(() => failuresOf(tests.replace("+23h", "+26h"))).toThrow(/p:24: this call is earlier/);
});
