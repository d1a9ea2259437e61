// Replay, on ledgers that the real deciders wrote and on those ledgers with one lie in them.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { replayer } from "../../packages/evidence/src/replay/replay.ts";
import { readLine } from "../../packages/ledger/src/line.ts";
import { ask, HOUR_MS, ledgerAfter, pay, STORY, send } from "./honest-ledger.ts";
import { HARMLESS, mutants } from "./lies.ts";

const one = fc.constantFrom;
const maybe = (arbitrary, freq = 3) => fc.option(arbitrary, { nil: undefined, freq });
const agent = one("a", "a", "a", "new");
const approvers = one(["ana"], ["ana", "bo"]);
const call = fc.record({
  agent,
  action: one("web", "crm", "send", "pay", "pay", "shell", "write", "note", "other"),
  args: fc.record({
    amount: one(0.1, 30, 30, 60, "x"),
    order: one(1, 2, "token=abc123XYZ789"),
    path: one("/srv/a", "/srv/a", "/etc/a", "/srv/token=abc123XYZ789"),
  }),
  task: maybe(fc.nat(1)),
  terminal: maybe(fc.constant(true)),
  lost: one(...Array(9).fill(false), true),
});
const stepOf = (weight, step, fields = {}) => ({ weight, arbitrary: fc.record({ step: one(step), ...fields }) });
const only = maybe(one(["*"], ["web", "crm", "send", { action: "pay", when: "args.amount < 50" }]), 2);
const history = fc.array(
  fc.oneof(
    stepOf(20, "ask", { calls: fc.array(call, { minLength: 1, maxLength: 5 }) }),
    stepOf(5, "open", { agent, parent: one(undefined, undefined, 0), only, vars: maybe(one({ order: 1 })) }),
    stepOf(8, "answer", { choice: fc.nat(2), answer: one("approve", "approve", "reject"), approvers }),
    stepOf(3, "stand", { approvers, max_calls: one(1, 3), when: one(undefined, "args.amount < 50") }),
    stepOf(2, "wait", { ms: one(1, 20_000, HOUR_MS / 2) }),
    stepOf(1, "end", { choice: fc.nat(2) }),
    stepOf(1, "resize", { max: one(50, 200) }),
    stepOf(1, "demote", { roles: one([], ["approver"]) }),
    stepOf(1, "reset"),
  ),
  { minLength: 30, maxLength: 60 },
);

const dice = fc.infiniteStream(fc.noBias(fc.nat(999)));

const lineOf = ({ entry, payload }) => readLine(JSON.stringify(entry), payload);
function replayLines(lines) {
  const replaying = replayer();
  for (const [index, line] of lines.entries()) replaying.entry(line, index);
  return replaying.finish();
}
const eventLines = (events) => events.map((text) => readLine(text, ""));
const replay = ({ events, records }) => replayLines([...eventLines(events), ...records.map(lineOf)]);
const erased = (record) => ({ ...record, payload: "" });

describe("an honest ledger never mismatches", () => {
  it("in any order, with lost replies, and with any of its arguments erased", () => {
    fc.assert(
      fc.property(history, dice, (steps, rolls) => {
        const { events, records } = ledgerAfter(steps);
        const roll = () => rolls.next().value;
        const shuffled = (lines) =>
          lines
            .map((line) => [roll(), line])
            .sort(([a], [b]) => a - b)
            .map(([, line]) => line);
        for (const share of [0, 500, 1000]) {
          const lines = records.map((record) => lineOf(roll() < share ? erased(record) : record));
          const result = replayLines(shuffled([...eventLines(events), ...lines]));
          expect(result).toMatchObject({ decisions: records.length, mismatches: [], superseded: { count: 0 } });
          expect(result.not_replayable_because).toMatchObject({ missing_events: 0, ...(share === 0 && { erased: 0 }) });
        }
      }),
      { numRuns: 6, examples: [[STORY, fc.sample(dice, 1)[0]]] },
    );
  });

  it("while its last events are still on their way", () => {
    fc.assert(
      fc.property(history, fc.nat(6), (steps, unpublished) => {
        // People's commands are published before they take effect, so only replicas' requests end such a ledger.
        const quick = steps.filter(({ step }) => ["ask", "open"].includes(step));
        const { events, records } = ledgerAfter(quick);
        const published = events.slice(0, Math.max(5, events.length - 1 - unpublished));
        expect(replay({ events: published, records })).toMatchObject({ decisions: records.length, mismatches: [] });
      }),
      { numRuns: 5 },
    );
  });
});

describe("a lie", () => {
  const { events, records } = ledgerAfter(STORY);
  const find = (test) => records.find(({ entry }) => test(entry));
  const complaints = (forged, ledger = { events, records }) =>
    replay({ ...ledger, records: [...ledger.records, forged] }).mismatches.map(({ message }) => message);

  it("is told in a story that has every new verdict", () => {
    expect(new Set(records.map(({ entry }) => entry.code))).toEqual(
      new Set([
        ...["granted", "standing_approval", "over_budget", "outside_task", "irreversible", "approved", "rejected"],
        ...["review_rule", "explicit_deny", "not_granted", "task_ended"],
      ]),
    );
    expect(replay({ events, records })).toMatchObject({ matched: records.length, added_up: { keyed_hashes: 4 } });
  });

  it("in any one field is caught, or is harmless by a stated rule", () => {
    const [lines, before] = [records.map(lineOf), eventLines(events)];
    const all = records.flatMap((record, at) =>
      [...mutants(record.entry)].map(([path, entry]) => ({ record, at, path, entry })),
    );
    const tried = fc.sample(fc.shuffledSubarray(all, { minLength: 120, maxLength: 120 }), 1)[0];
    const passed = tried.filter(({ record, at, path, entry }) => {
      const line = lineOf({ ...record, entry });
      // The ledger takes no such text for a decision, so verify names it.
      if (line?.entry.kind !== "decision" || Object.values(HARMLESS).some((rule) => rule(path, record))) return false;
      return replayLines([...before, ...lines.with(at, line)]).mismatched === 0;
    });
    expect(passed.map(({ record, path }) => `${record.entry.action} ${record.entry.code}: ${path}`)).toEqual([]);
  });

  describe.each([
    ["kept", (record) => record],
    ["erased", erased],
  ])("is caught with its arguments %s", (_, store) => {
    const forge = (record, fields) => store({ ...record, entry: { ...record.entry, ...fields } });
    const covered = find(({ code }) => code === "standing_approval");
    const refused = find(({ verdict, code }) => verdict === "DENY" && code === "over_budget");
    const allow = { verdict: "ALLOW", code: "granted", budget: undefined, retry_after_ms: undefined };
    const byStanding = { ...allow, code: "standing_approval", standing_approval: covered.entry.standing_approval };
    const asCovered = (record) =>
      forge(record, {
        ...byStanding,
        gate: undefined,
        human_gate_id: null,
        state: { ...record.entry.state, standing: byStanding.standing_approval },
      });
    const sent = { ...allow, matched_rule: "allow:send" };
    const unspent = refused.entry.state.balances.map(({ past, retry_after_ms, ...balance }) => ({
      ...balance,
      used: "0",
    }));

    it.each([
      ["a spend that is claimed twice", forge(covered, {})],
      ["a call past its budget", forge(refused, sent)],
      [
        "a balance that was never so low",
        forge(refused, { ...sent, state: { ...refused.entry.state, balances: unspent } }),
      ],
      ["a call that skips its budget", forge(refused, { ...sent, state: undefined })],
      ["a standing approval past its calls", asCovered(find(({ code }) => code === "irreversible"))],
      [
        "a call outside its task",
        forge(
          find(({ code }) => code === "outside_task"),
          { ...allow, matched_rule: "allow:note" },
        ),
      ],
      [
        "a review that ignores the marks",
        forge(
          find(({ code }) => code === "review_rule"),
          { ...sent, gate: undefined, human_gate_id: null },
        ),
      ],
      [
        "a read that sets no mark",
        forge(
          find(({ action }) => action === "web"),
          { state: undefined },
        ),
      ],
      ["an agent that is not observed", forge(refused, { enforced: false })],
      [
        "a terminal that the catalogue does not allow",
        forge(
          find(({ code }) => code === "irreversible"),
          { terminal: true, at_terminal: true, gate: undefined, human_gate_id: null },
        ),
      ],
      [
        "a task that never was",
        forge(
          find(({ action }) => action === "web"),
          { task: "TK-99" },
        ),
      ],
    ])("%s", (_, forged) => {
      expect(complaints(forged)).toHaveLength(1);
    });

    it("a standing approval that too few gave, though governance counted the call", () => {
      const ledger = ledgerAfter([{ step: "stand", approvers: ["ana"], max_calls: 2 }, ask(pay(30))]);
      const lessOne = ledger.events.map((text) => text.replace('"approver":"ana"', '"approver":"nobody"'));
      expect(replay({ events: lessOne, records: ledger.records.map(store) }).mismatched).toBe(1);
    });
  });

  it("is caught where a standing approval lets a rejected call through", () => {
    const stand = { step: "stand", approvers: ["ana"], max_calls: 2 };
    const reject = { step: "answer", choice: 0, answer: "reject", approvers: ["ana"] };
    const ledger = ledgerAfter([ask(pay(30)), reject, stand, ask(pay(30, { args: { amount: 30, again: 1 } }))]);
    const forged = { ...ledger.records.pop(), payload: ledger.records[0].payload };
    expect(complaints(forged, ledger)).toEqual([expect.stringMatching(/rejection of this call stood/)]);
  });

  it("about an ended task is pointed out, since an end may take a while to reach a replica", () => {
    const read = records.findLast(({ entry }) => entry.action === "web" && entry.code === "granted");
    const late = { ...read, entry: { ...read.entry, at: new Date(Date.parse(read.entry.at) + 60_000).toISOString() } };
    expect(replay({ events, records: [late] }).superseded.count).toBe(1);
  });
});

it("excuses the decisions whose events a restore lost, and lists those that ran", () => {
  const kept = [
    { step: "open", agent: "a" },
    { step: "wait", ms: 60_000 },
  ];
  const { records } = ledgerAfter([...kept, ask(send(1)), ask(send(1)), ask(send(1))]);
  const { events } = ledgerAfter([...kept, { step: "wait", ms: 60_000 }, { step: "restore" }]);
  expect(replay({ events, records })).toMatchObject({
    mismatches: [],
    not_replayable_because: { missing_events: 3 },
    unproven_allows: { length: 2 },
  });
});
