import { createPolicy, withChanges } from "@gatehouse/policy/state";
import { expect, it } from "vitest";
import { whatIf } from "./what-if.ts";

const tool = (name, more) => ({ kind: "tool", name, definition: [{ tier: 0, reversible: true, ...more }] });
const agent = (more) => ({ kind: "agent", name: "a", definition: { allow: ["*"], ...more } });
const current = withChanges(createPolicy(), [
  agent({}),
  tool("read"),
  tool("send"),
  tool("pay", { reversible: false, standing_ms: 1000 }),
]);

function tried(changes, calls) {
  const trial = whatIf(current, withChanges(current, changes), Date.parse("2027-02-01"));
  calls.forEach(([hour, action, more], i) => {
    const at = new Date(Date.parse("2027-01-01") + hour * 3_600_000).toISOString();
    trial.take({
      kind: "decision",
      agent: "a",
      action,
      at,
      code: "granted",
      human_gate_id: null,
      audit_ref: `${i}`,
      ...more,
    });
  });
  return trial.finish();
}

it("judges calls in their tasks, with the marks that the proposed catalogue would have set", () => {
  const review = [{ action: "send", after: ["m"], when: "task.user != 'root'" }];
  const [top, child] = [
    { task: "TK-1", vars: { user: "u" } },
    { task: "TK-2", root_task: "TK-1", vars: { user: "u" } },
  ];
  const report = tried(
    [agent({ review }), tool("read", { marks: ["m"] })],
    [
      [0, "send", top],
      [1, "read", child],
      [2, "send", top],
      [3, "send", { task: "TK-3", vars: { user: "u" } }],
      [4, "send", { task: "TK-4", vars: { user: "u" }, state: { marks: ["m"] } }],
      [5, "send", { task: "TK-5", vars: { user: "root" }, marks: ["m"] }],
      [6, "send", { task: "TK-6", erased: true }],
    ],
  );
  expect(report).toMatchObject({ changed: 2, not_replayable: 1, changes: [{ to: "ESCALATE", example: "2" }] });
});

it("counts a call that asked several times once, and tells how high a budget's total would have gone", () => {
  const budget = { action: "*", sum: "args.n", max: 100, per_ms: 86_400_000 };
  const gated = (code) => ({ args: { n: 60 }, human_gate_id: "HG-1", code });
  const calls = [
    [0, "pay", gated("irreversible")],
    [1, "pay", gated("approved")],
    [2, "send", { args: { n: 30 } }],
    [3, "send", { args: { n: 30 } }],
    [4, "send", { args: {} }],
    [30, "send", { args: { n: 95 } }],
  ];
  const expected = { calls: 5, past: 1, uncountable: 1, highest_total: 95, highest_without_max: 120 };
  for (const more of [[], [tool("pay")]]) {
    expect(tried([{ kind: "budget", name: "b", definition: budget }, ...more], calls).budgets).toMatchObject([
      expected,
    ]);
  }
});

it("tells of a call that a standing approval let run, and that would now wait for a person", () => {
  const calls = [[0, "pay", { args: {}, code: "standing_approval" }]];
  const budget = { action: "pay", max: 0, per_ms: 1000, past: "escalate" };
  const stricter = [
    { kind: "budget", name: "b", definition: budget },
    agent({ review: ["pay"] }),
    tool("pay", { reversible: false }),
  ];
  for (const change of stricter) {
    expect(tried([change], calls).changes).toMatchObject([{ from: "ALLOW", to: "ESCALATE" }]);
  }
  expect(tried([tool("pay")], calls).changes).toEqual([]);
});
