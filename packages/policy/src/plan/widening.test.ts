import fc from "fast-check";
import { expect, it } from "vitest";
import { profileOf } from "../catalogue.ts";
import { freshState, imagineTask } from "../dry-run.ts";
import { openBatch } from "../shared-state/batch.ts";
import { rehearse } from "../shared-state/rehearse.ts";
import { evolveShared } from "../shared-state/state.ts";
import { withChanges } from "../state.ts";
import { NOW_MS, project } from "../testing/fleet.ts";
import { runs } from "../verdict.ts";
import { makePlan } from "./plan.ts";

const define = (kind, name, definition) => ({ kind, name, definition });
const keys = { type: "KeysEnrolled", data: { keys: [{ agent: "ann", key: "k" }] } };
const given = (changes) => project([{ type: "PolicyApplied", data: { changes } }, keys]);
const HOUR_MS = 3_600_000;
const at = (hours) => new Date(NOW_MS + hours * HOUR_MS).toISOString();

// A change alters one key of one definition. Were it to replace the whole, something in it would nearly always widen.
const { constantFrom: oneOf } = fc;
const maybe = (...values) => oneOf(undefined, undefined, ...values);
const defined = (object) => Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined));
const record = (keys) => fc.record(keys).map(defined);
const few = (item) => fc.array(item, { maxLength: 2 });
const which = { action: oneOf("a:x", "a:x", "a:*", "A:x"), when: maybe("args.n > 1", "args.n > 1 && args.n < 5") };
const after = maybe(["m"], ["m", "p"]);
const who = { approvals: maybe(2), approvers: maybe(["finance"], ["$owner"]) };
const LISTS = {
  allow: few(record(which)),
  deny: fc.oneof(fc.constant([]), few(record({ ...which, after }))),
  escalate: few(record({ ...which, ...who })),
  review: fc.oneof(fc.constant([]), few(record({ ...which, ...who, after }))),
};
const ENTRY = {
  tier: oneOf(1),
  reversible: fc.boolean(),
  when: which.when,
  ...who,
  marks: maybe(["m"], ["p"]),
  mask: maybe(["n"]),
  standing_ms: maybe(HOUR_MS, 9 * HOUR_MS, 9 * HOUR_MS),
  terminal: maybe(true, true),
};
const BUDGET = {
  ...which,
  after,
  role: maybe("r", "bare", "everyone"),
  sum: maybe("args.n"),
  by: maybe(["args.n"], ["task"]),
  max: oneOf(1, 3, 9),
  per_ms: oneOf(HOUR_MS, 4 * HOUR_MS),
  past: maybe("escalate"),
  approvals: maybe(2),
};
const AGENT = {
  ...LISTS,
  roles: fc.subarray(["r", "bare", "trusted"]),
  owner: maybe("olga", "omar"),
  observe_until: maybe(undefined, undefined, at(-1), at(5)),
};
const valid = (budget) => (budget.past ? budget : defined({ ...budget, approvals: undefined }));

/** Gives `[before, after]`. */
const edited = (keys) =>
  fc
    .tuple(
      record(keys),
      oneOf(...Object.keys(keys)).chain((key) => fc.record({ [key]: keys[key] })),
    )
    .map(([before, edit]) => [before, defined({ ...before, ...edit })]);
const entries = fc
  .tuple(edited(ENTRY), fc.array(record(ENTRY), { maxLength: 1 }), oneOf("edit", "edit", "edit", "add", "drop"))
  .map(([[old, next], rest, how]) => [how === "add" ? rest : [old, ...rest], how === "drop" ? rest : [next, ...rest]])
  .map((both) => both.map((list) => (list.length > 0 ? list : null)));
const PARTS = [
  ["agent", "ann", edited(AGENT)],
  ["role", "r", edited(LISTS)],
  ["tool", "a:x", entries],
  ["tool", "a:*", entries],
  ["budget", "b", edited(BUDGET).map((both) => both.map(valid))],
];
const FIXED = [
  define("role", "bare", {}),
  define("role", "trusted", {}),
  define("role", "everyone", { allow: ["a:y"] }),
];

const PEOPLE = new Map([["olga", { name: "olga", roles: ["approver"], groups: ["finance"] }]]);
const CALLS = ["a:x", "a:y"].flatMap((action) =>
  [{ n: 1 }, { n: 2 }, { n: 7 }, {}].flatMap((args) =>
    [undefined, [], ["m"], ["m", "p"]].map((marks) => ({ action, args, marks })),
  ),
);
const { task } = imagineTask("TK-1", "ann", {});

function judge(policy, state, { action, args, marks }, nowMs = NOW_MS) {
  const stage = {
    policy,
    state,
    batch: openBatch(state, PEOPLE),
    marks,
    gate: nowMs < NOW_MS ? { state: "used", approvers: [] } : undefined,
  };
  return rehearse(stage, { agent: "ann", task: marks && task }, { action, args, nowMs, terminal: true });
}

/** Calls spent something two hours ago, and the role `trusted` has a standing approval. Then the changes are made. */
function stateOf(policy, changes) {
  const state = freshState(policy);
  const fold = (type, data, hours) => evolveShared(state, { type, data, at: at(hours), position: state.position + 1 });
  for (const call of [CALLS[4], CALLS[6]]) {
    const { spend } = judge(policy, state, call, Date.parse(at(-2)));
    if (spend) fold("CallsCounted", { spends: [spend] }, -2);
  }
  fold("StandingProposed", { standing: "SA-1", role: "trusted", rule: "*", expires_at: at(2), max_calls: 9 }, 0);
  fold("StandingApproved", { standing: "SA-1", approver: "olga" }, 0);
  fold("PolicyApplied", { changes }, 0);
  return state;
}

const freedom = (judged) => (runs(judged) ? 3 : judged.terminal ? 2 : judged.verdict === "ESCALATE" ? 1 : 0);

function isLooser(old, next) {
  const [was, is] = [old.judged, next.judged];
  if (freedom(was) !== freedom(is)) return freedom(is) > freedom(was);
  if (runs(is)) return (old.claim?.marks ?? []).some((mark) => !next.claim?.marks?.includes(mark));
  if (is.verdict !== "ESCALATE") return false;
  const nobodyCan = is.demand.groups.includes("$owner");
  const fewer =
    is.demand.approvals < was.demand.approvals || was.demand.groups.some((group) => !is.demand.groups.includes(group));
  return !nobodyCan && (fewer || (was.demand.owner ?? is.demand.owner) !== is.demand.owner);
}

it("marks each edit of the parts that depend on state, if some call comes off better for it", () => {
  const loosened = new Set();
  const parts = fc.tuple(...PARTS.map(([, , both]) => both));
  fc.assert(
    fc.property(parts, fc.nat(PARTS.length - 1), (pairs, changed) => {
      const side = (i, which) => define(PARTS[i][0], PARTS[i][1], pairs[i][which]);
      const before = given([...FIXED, ...PARTS.map((_, i) => side(i, 0))]);
      const { plan, changes } = makePlan(before, { definitions: [side(changed, 1)] }, NOW_MS, new Set(["trusted"]));
      expect(plan.problems).toEqual([]);
      if (plan.counts.widening > 0 && loosened.has(changed)) return;
      const after = withChanges(before, changes);
      const [old, next] = [stateOf(before, []), stateOf(before, changes)];
      const masks = (policy, { action }) => profileOf(policy.catalogue, action).alwaysMasked.length;
      const looser = CALLS.find(
        (call) =>
          isLooser(judge(before, old, call), judge(after, next, call)) || masks(after, call) < masks(before, call),
      );
      if (looser === undefined) return;
      expect(plan.counts.widening, JSON.stringify(looser)).toBe(1);
      loosened.add(changed);
    }),
    { numRuns: 600 },
  );
  expect(loosened.size).toBe(PARTS.length);
});

const refunds = { action: "pay:*", sum: "args.n", max: 500, per_ms: 24 * HOUR_MS, past: "escalate", approvals: 2 };
const read = { tier: 0, reversible: true, when: "args.n > 1", marks: ["m"], mask: ["card"], standing_ms: HOUR_MS };
const ann = {
  roles: ["spender"],
  owner: "olga",
  observe_until: at(5),
  allow: [{ action: "read", when: "args.n > 1" }, "pay:*"],
  deny: [{ action: "drop", message: "Archive it." }],
  review: [{ action: "pay:*", after: ["m"], approvers: ["finance"] }],
};
const policy = given([
  define("role", "spender", {}),
  define("role", "trusted", {}),
  define("agent", "ann", ann),
  define("tool", "read", [read]),
  define("budget", "refunds", { ...refunds, role: "spender" }),
]);
const EDIT = {
  agent: (edit) => define("agent", "ann", { ...ann, ...edit }),
  tool: (edit) => define("tool", "read", [defined({ ...read, ...edit })]),
  budget: (edit) => define("budget", "refunds", edit && defined({ ...refunds, role: "spender", ...edit })),
};
const differences = (change) => makePlan(policy, { definitions: [change] }, NOW_MS, new Set(["trusted"])).plan.changes;

it.each([
  ["agent", { deny: [{ action: "drop", message: "Ask." }] }, []],
  ["agent", { allow: [{ action: "read", when: "args.n > 1 && args.n < 5" }] }, []],
  ["agent", { review: ["pay:*", { action: "*", approvers: ["finance", "legal"] }] }, []],
  ["agent", { review: ["pay:*"] }, ["- review pay:* after m, approvers finance"]],
  ["agent", { owner: "omar" }, ["+ owner omar"]],
  ["agent", { observe_until: at(4) }, []],
  ["agent", { observe_until: at(6) }, [`+ observe_until ${at(6)}`]],
  ["agent", { roles: ["trusted"] }, ["- role spender", "+ role trusted"]],
  ["tool", { marks: ["m", "p"], standing_ms: undefined, mask: ["card", "pin"] }, []],
  ["tool", { mask: undefined }, [expect.stringMatching(/^- .*mask card/)]],
  ["tool", { terminal: true }, [expect.stringMatching(/^- /), expect.stringMatching(/^\+ .*terminal/)]],
  ["budget", { max: 400, per_ms: 48 * HOUR_MS, action: "*", role: undefined, approvals: 3 }, []],
  ["budget", { max: 501 }, ["max rises from 500 to 501"]],
  ["budget", { per_ms: HOUR_MS }, ["the window shortens from 1d to 1h"]],
  ["budget", { role: undefined, agent: "ann" }, ["some calls that counted may count no longer"]],
  ["budget", { approvals: 1 }, ["a call past it needs fewer approvers"]],
  ["budget", { by: ["agent"] }, [expect.stringContaining("its totals are forgotten")]],
  ["budget", null, ["- pay:*, role spender, sum args.n, max 500 per 1d, past escalate, approvals 2"]],
])("of a %s changed by %j, marks %j", (kind, edit, widening) => {
  expect(differences(EDIT[kind](edit))).toMatchObject([{ widening }]);
});

it("sees no widening where a reversible entry gains a condition", () => {
  const entry = (when) =>
    define("tool", "t", [
      { tier: 3, reversible: false, approvals: 2 },
      { tier: 0, reversible: true, when },
    ]);
  const before = given([entry("args.a"), define("agent", "ann", { allow: ["t"] })]);
  const { plan } = makePlan(before, { definitions: [entry("args.a && args.b")] }, NOW_MS);
  expect(plan).toMatchObject({ counts: { change: 1, widening: 0 }, lost_gates: [] });
});

it("sees no change in another order of keys, or in a default that is spelt out", () => {
  const reversed = (object) => Object.fromEntries(Object.entries(object).reverse());
  expect(differences(define("budget", "refunds", reversed(EDIT.budget({}).definition)))).toEqual([]);
  expect(differences(define("tool", "read", [reversed({ ...read, terminal: false })]))).toEqual([]);
  expect(differences(EDIT.agent({ review: ann.review.map(reversed) }))).toEqual([]);
});

it("names an agent that loses a review, and not one whose gate becomes a review", () => {
  const lost = (before, after) => {
    const running = given([
      define("tool", "t", [{ tier: 0, reversible: true }]),
      define("agent", "ann", { allow: ["t"], ...before }),
    ]);
    return makePlan(running, { definitions: [define("agent", "ann", { allow: ["t"], ...after })] }, NOW_MS).plan
      .lost_gates;
  };
  expect(lost({ review: ["*"] }, {})).toEqual([{ agent: "ann", actions: ["t"] }]);
  expect(lost({ escalate: ["t"] }, { review: ["t"] })).toEqual([]);
});
