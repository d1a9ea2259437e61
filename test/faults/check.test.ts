// The mutants show the rules at work on real processes. These show that every line of the checker can fail.
import { expect, it } from "vitest";
import { check } from "./check.ts";
import { TORN_ACTION } from "./fleet.ts";
import { POT_MAX, STANDING_CALLS } from "./stateful-work.ts";

function goodRun() {
  const payment = { action: "pay:invoice", args: { invoice: 1 } };
  const calls = [
    [{ action: "job:1" }, { verdict: "ALLOW", policy_version: 1 }],
    [{ action: "job:1" }, { verdict: "DENY", policy_version: 2 }],
    [payment, { verdict: "ESCALATE", policy_version: 2, human_gate_id: "HG-1" }],
    [payment, { verdict: "ALLOW", policy_version: 2, human_gate_id: "HG-1" }],
  ].map(([call, reply], sentAt) => ({ sentAt, call: { ...call }, reply: { ...reply, audit_ref: `ref ${sentAt}` } }));
  const revoke = { pattern: "job:1", reason: "revoke" };
  const commands = [
    { path: "policy/revoke", body: revoke, reply: { in_force: true, policy_version: 2 }, returnedAt: 0.5 },
    { path: "gates/approve", body: { ids: ["HG-1"], reason: "approve" }, reply: [], returnedAt: 2.5 },
  ];
  const events = [
    { audit_ref: "event 1", reason: "revoke", policy: { version: 2, parts: 1 } },
    { audit_ref: "event 2", reason: "approve", type: "GateApproved", data: { gate: "HG-1" } },
  ];
  const tasks = new Map([["TK-1", { top: "TK-1", endedAt: 20 }]]);
  return {
    calls,
    commands,
    tasks,
    events,
    verification: { ok: true },
    replay: { decisions: 4, matched: 4 },
    tamper() {},
  };
}

function judged(change) {
  const run = goodRun();
  change(run);
  const ledger = [
    ...run.calls.map(({ call, reply }) => ({ kind: "decision", ...call, ...reply })),
    ...run.events.map((event) => ({ kind: "event", ...event })),
  ];
  run.tamper(ledger);
  return check({ ...run, ledger }).map(({ rule, detail }) => `${rule}: ${detail}`);
}

const inLedger = (tamper) => (run) => Object.assign(run, { tamper });

/** Adds ALLOWs, each `[time, call, reply]`. */
const allowing =
  (...allows) =>
  ({ calls }) => {
    for (const [sentAt, call, reply] of allows) {
      const audit_ref = `ref ${calls.length}`;
      calls.push({
        sentAt,
        answeredAt: sentAt + 0.5,
        call,
        reply: { verdict: "ALLOW", policy_version: 2, audit_ref, ...reply },
      });
    }
  };
const spend = (amount, task?) => [10, { action: "spend:pot", args: { pot: 1, amount }, task }];
const refund = [10, { action: "refund:order" }, { standing_approval: "SA-1" }];
const inTask = (time, action) => [time, { action, task: "TK-1" }];
function refundAfterRevoke(run) {
  run.commands.push({ path: "standing/revoke", body: { id: "SA-1" }, reply: {}, returnedAt: 9 });
  run.events.push({ audit_ref: "event 3", type: "StandingEnded", data: { standing: "SA-1" } });
  allowing(refund)(run);
}

it("passes a run that goes up to each bound", () => {
  const upToTheBounds = [
    spend(POT_MAX),
    ...Array(STANDING_CALLS).fill(refund),
    inTask(10, "send:mail"),
    inTask(19, "fetch:page"),
  ];
  expect(judged(allowing(...upToTheBounds))).toEqual([]);
});

it("passes a good run", () => expect(judged(() => {})).toEqual([]));

it.each([
  [/^recorded: .* is not in the ledger$/, inLedger((ledger) => ledger.shift())],
  [/^recorded: .* 2 times/, inLedger((ledger) => ledger.push(ledger[0]))],
  [/^recorded: .* as it was asked/, inLedger((ledger) => Object.assign(ledger[1], { verdict: "ALLOW" }))],
  [/^revoked: .* judged by version 1/, ({ calls }) => Object.assign(calls[0], { sentAt: 0.6 })],
  [/^revoked: .* after its revoke/, ({ calls }) => Object.assign(calls[1].reply, { verdict: "ALLOW" })],
  [/^approved: HG-1 gave 2 ALLOWs/, ({ calls }) => Object.assign(calls[2].reply, { verdict: "ALLOW" })],
  [/^approved: .* nobody approved null/, ({ calls }) => Object.assign(calls[3].reply, { human_gate_id: null })],
  [/^approved: HG-1 served two calls/, ({ calls }) => Object.assign(calls[3].call, { args: { invoice: 2 } })],
  [/^bounded: the total of pot 1/, allowing(spend(POT_MAX), spend(1))],
  [/^bounded: the standing approval SA-1 gave/, allowing(...Array(STANDING_CALLS + 1).fill(refund))],
  [/^bounded: .* after its revoke/, refundAfterRevoke],
  [/^narrowed: .* the task above/, allowing(spend(1, "TK-1"))],
  [/^narrowed: .* after the end/, allowing(inTask(21, "send:mail"))],
  [/^marked: /, allowing(inTask(10, "fetch:page"), inTask(11, "send:mail"))],
  [/^durable: revoke .* acknowledged/, ({ events }) => events.shift()],
  [/^durable: version 2 .* in part/, ({ events }) => Object.assign(events[0].policy, { parts: 2 })],
  [/^durable: .* a part of an apply/, ({ calls }) => Object.assign(calls[0].call, { action: TORN_ACTION })],
  [/^audited: audit verify/, ({ verification }) => Object.assign(verification, { ok: false })],
  [/^audited: audit replay/, ({ replay }) => Object.assign(replay, { matched: 3 })],
])("reports %s", (violation, change) => expect(judged(change)).toEqual([expect.stringMatching(violation)]));
