import { decide, isNeed } from "@gatehouse/policy/decide";
import fc from "fast-check";
import { expect, it } from "vitest";
import { naiveModel } from "./naive-model.ts";
import { pureGate } from "./pure-gate.ts";

/** Every time is a whole number of a window's sixtieths, so that room comes back exactly on time. */
const SECOND = 1000;
const MARKS = ["untrusted", "private"];
const TOOLS = {
  "get:web": { tier: 0, reversible: true, marks: ["untrusted"] },
  "get:crm": { tier: 0, reversible: true, marks: ["private"] },
  "do:send": { tier: 2, reversible: true, standing_ms: 1e9 },
  "do:pay": { tier: 3, reversible: false, standing_ms: 1e9, marks: ["private"] },
  "do:drop": { tier: 3, reversible: false },
};
const ACTIONS = Object.keys(TOOLS);

const one = (...values) => fc.constantFrom(...values);
const rarely = (item) => fc.option(item, { nil: undefined, freq: 2 });
const few = (item, maxLength = 2) => fc.array(item, { maxLength });
const selector = {
  action: one("*", "do:*", "get:*", ...ACTIONS),
  when: one(undefined, undefined, "args.amount <= 0.2"),
};
const grant = fc.record(selector);
const after = fc.subarray(MARKS, { minLength: 1 });
const restriction = fc.record({
  ...selector,
  action: one("do:*", ...ACTIONS),
  after: fc.option(after, { nil: undefined }),
});

const budget = fc
  .record({
    ...selector,
    after: one(undefined, undefined, ["private"]),
    agent: one(undefined, undefined, "ann"),
    sum: one(undefined, "args.amount"),
    by: one(undefined, ["agent"], ["task"], ["args.order"], ["task", "args.order"]),
    max: one(0.3, 1, 2, 4),
    per_ms: one(60 * SECOND, 60 * SECOND, undefined),
    past: one("deny", "escalate"),
  })
  .map((drawn) => ({ ...drawn, per_ms: drawn.by?.includes("task") ? drawn.per_ms : 60 * SECOND }));

const policies = fc.record({
  tools: one(TOOLS),
  rules: fc.record({
    allow: fc.oneof({ weight: 4, arbitrary: one([{ action: "*" }]) }, few(grant)),
    escalate: few(grant, 1),
    deny: few(restriction, 1),
    review: few(restriction, 1),
  }),
  budgets: few(budget),
});

const [agent, task] = [one("ann", "ann", "ann", "bob"), rarely(fc.nat())];
const step = (kind, weight, fields = {}) => ({ weight, arbitrary: fc.record({ kind: one(kind), ...fields }) });
const steps = fc.array(
  fc.oneof(
    step("ask", 14, {
      agent,
      task,
      action: one(...ACTIONS),
      amount: one(0.1, 0.1, 0.2, 1, -1, undefined),
      order: one(1, 2),
    }),
    step("repeat", 5),
    step("open", 3, { agent, task, only: rarely(few(grant, 3)), ttl_ms: one(90 * SECOND, 3600 * SECOND) }),
    step("end", 1, { task: fc.nat() }),
    step("wait", 2, { ms: one(SECOND, 30 * SECOND, 59 * SECOND, 60 * SECOND) }),
    step("answer", 3, { rejected: one(false, false, true) }),
    step("standing", 2, { agent, task, rule: grant, maxCalls: one(1, 3), ms: one(60 * SECOND, 3600 * SECOND) }),
    step("revoke", 1, { which: fc.nat() }),
  ),
  { minLength: 30, maxLength: 60 },
);

const gateFor = ({ tools, rules, budgets }) =>
  pureGate(
    [
      ...Object.entries(tools).map(([name, entry]) => ({ kind: "tool", name, definition: [entry] })),
      ...budgets.map((definition, i) => ({ kind: "budget", name: `b${i}`, definition })),
      { kind: "role", name: "everyone", definition: rules },
    ],
    ["ann", "bob"],
  );

/** Takes the gate and the model through the same steps, and gives the codes that each gave. */
function run(policy, drawn) {
  const [gate, model] = [gateFor(policy), naiveModel(policy)];
  const codes = { gate: [], model: [] };
  let nowMs = 0;
  let last;
  const pick = (list, number) => (number === undefined ? undefined : list[number % list.length]);

  function ask(call) {
    const { agent, action, amount, order } = call;
    const args = amount === undefined ? { order } : { amount, order };
    const { code, verdict, gate: id } = gate.ask({ agent, action, args, task: call.task?.id }, nowMs);
    codes.gate.push(code === "over_budget" && verdict === "ESCALATE" ? "over_budget, escalated" : code);
    codes.model.push(model.ask(call, nowMs));
    last = { call, id };
  }

  const take = {
    ask,
    repeat: () => last && ask(last.call),
    wait({ ms }) {
      nowMs += ms;
    },
    open({ agent, task: parent, only, ttl_ms }) {
      const id = gate.open({ agent, parent: parent?.id, only, ttl_ms }, nowMs);
      expect(id !== undefined).toBe(!parent || (parent.agent === agent && model.isOpen(parent, nowMs)));
      if (id) model.tasks.push({ id, agent, parent, only, expiresMs: nowMs + ttl_ms });
    },
    end({ task }) {
      if (task) gate.end(task.agent, Object.assign(task, { ended: true }).id, nowMs);
    },
    answer({ rejected }) {
      if (gate.state.gates.open.get(last?.id)?.state !== "pending") return;
      gate.record(rejected ? "GateRejected" : "GateApproved", { gate: last.id, approver: "ana", passed: true }, nowMs);
      model.answers.push({ ...last.call, rejected });
    },
    standing({ agent, task, rule, maxCalls, ms }) {
      const standing = `SA-${model.standing.length}`;
      const bounds = { max_calls: maxCalls, expires_at: new Date(nowMs + ms).toISOString() };
      gate.record("StandingProposed", { standing, agent, rule, task: task?.id, ...bounds }, nowMs);
      gate.record("StandingApproved", { standing, approver: "ana", active: true }, nowMs);
      model.standing.push({ standing, agent, task, rule, maxCalls, calls: 0, expiresMs: nowMs + ms });
    },
    revoke({ which }) {
      const given = pick(model.standing, which);
      if (!given) return;
      given.revoked = true;
      gate.record("StandingEnded", { standing: given.standing, cause: "revoked" }, nowMs);
    },
  };
  for (const each of drawn) take[each.kind]({ ...each, task: pick(model.tasks, each.task) });
  return codes;
}

it("agrees with the naive model on sequences of calls, tasks, answers and time", () => {
  const seen = new Set();
  fc.assert(
    fc.property(policies, steps, (policy, drawn) => {
      const { gate, model } = run(policy, drawn);
      expect(gate).toEqual(model);
      for (const code of gate) seen.add(code);
    }),
    { numRuns: Number(process.env.RUNS ?? 300) },
  );
  expect(seen.size).toBe(13);
});

const requests = ACTIONS.flatMap((action) =>
  [{}, { amount: 0.1 }, { amount: 1 }].map((args) => ({ action, args, nowMs: 0 })),
);
const taskWith = (only) => ({ id: "TK-1", agent: "ann", path: ["TK-1"], tree: "TK-1", only, expiresAtMs: 1 });

/** The verdict of the rules alone. */
function codeOf(policy, task, request, marks = []) {
  const decided = decide(policy, { agent: "ann", task }, request, { marks });
  return (isNeed(decided) ? decided.given({ reading: {} }) : decided).code;
}

it("never grants in a task what the task above does not", () => {
  const grants = (code) => !["explicit_deny", "not_granted", "outside_task"].includes(code);
  fc.assert(
    fc.property(policies, few(few(grant, 3)), few(grant, 3), (drawn, above, only) => {
      const { policy } = gateFor(drawn).state;
      const wider = (request) =>
        grants(codeOf(policy, taskWith([...above, only]), request)) &&
        !grants(codeOf(policy, taskWith(above), request));
      expect(requests.filter(wider)).toEqual([]);
    }),
  );
});

it("never lifts a ban or a review with a further mark", () => {
  const strictness = (code) => ({ review_rule: 1, over_budget: 2, explicit_deny: 3 })[code] ?? 0;
  fc.assert(
    fc.property(policies, fc.subarray(MARKS), one(...MARKS), (drawn, marks, further) => {
      const { policy } = gateFor(drawn).state;
      const held = (request, all) => strictness(codeOf(policy, taskWith([]), request, all));
      expect(requests.filter((request) => held(request, [...marks, further]) < held(request, marks))).toEqual([]);
    }),
  );
});
