// A ledger as governance's deciders and the replica's records would write it, with no network between them.
import { callerOf, decide, EVALUATOR_VERSION, isNeed } from "@gatehouse/policy/decide";
import { digest } from "@gatehouse/protocol/digest";
import { maskCall } from "../../packages/masking/src/mask-call.ts";
import { callHash } from "../../services/decision/src/governance/call-hash.ts";
import { recordsOf } from "../../services/decision/src/records/decision-records.ts";
import { chargeKeyer } from "../../services/governance/src/budgets/keyed-hash.ts";
import { answerClaims } from "../../services/governance/src/claims/answer-claims.ts";
import { withConsequences } from "../../services/governance/src/consequences.ts";
import { answerGates } from "../../services/governance/src/gates/answer.ts";
import { stamp } from "../../services/governance/src/history/stamp.ts";
import { evolve, initialState } from "../../services/governance/src/state.ts";
import { endTasks, openTasks } from "../../services/governance/src/tasks/deciders.ts";

const START_MS = Date.parse("2027-01-01T00:00:00Z");
export const HOUR_MS = 3_600_000;
const iso = (ms) => new Date(ms).toISOString();
const change = (kind) => (name, definition) => ({ kind, name, definition });
const [tool, agent, budget] = ["tool", "agent", "budget"].map(change);
const free = { tier: 0, reversible: true };
const grave = { tier: 3, reversible: false };

const RULES = {
  allow: ["web", "crm", "send", "pay", "shell", { action: "write", where: { path: { glob: ["/srv/**"] } } }],
  deny: [{ action: "write", after: ["untrusted"], when: "args.amount > 50", message: "ask first" }],
  escalate: [{ action: "note", when: "args.order == task.order" }],
  review: [{ action: "send", after: ["untrusted", "private"] }],
};
const refunds = (max) =>
  budget("refunds", { action: "pay", sum: "args.amount", max, per_ms: HOUR_MS, past: "escalate" });
const POLICY = [
  tool("web", [{ ...free, marks: ["untrusted"] }]),
  tool("crm", [free, { ...free, when: "args.amount > 1", marks: ["private"] }]),
  ...["send", "write", "note"].map((name) => tool(name, [free])),
  tool("shell", [{ ...grave, terminal: true }]),
  tool("pay", [
    { ...grave, standing_ms: 24 * HOUR_MS },
    { ...grave, standing_ms: 24 * HOUR_MS, when: "args.amount > 50", approvals: 2 },
  ]),
  agent("a", RULES),
  agent("new", { ...RULES, observe_until: iso(START_MS + 2 * HOUR_MS) }),
  refunds(100),
  budget("orders", { action: "send", by: ["args.order"], max: 2, per_ms: HOUR_MS }),
  budget("runaway", { action: "write", by: ["task"], max: 2 }),
];

export function honestLedger() {
  const state = initialState();
  const keyed = chargeKeyer("secret");
  const events: string[] = [];
  const records: { entry; payload: string }[] = [];
  /** What the replica remembers, which is out of date until governance says so. */
  const known = { tasks: new Map(), standing: new Map() };
  let [tip, ids, nowMs] = [{ position: 0, digest: "" }, 0, START_MS];

  function commit(outcome) {
    const place = { tip, policyVersion: state.policy.version, at: iso(nowMs), actor: "ana" };
    for (const { text, digest, event } of stamp(withConsequences(state, outcome.events ?? []), place)) {
      evolve(state, JSON.parse(text));
      events.push(text);
      tip = { position: event.position, digest };
    }
    return outcome;
  }
  const record = (type, data) => commit({ events: [{ type, data }] });
  const pick = (items, choice) => [...items].at(-1 - (choice % ([...items].length || 1)));

  record("EvaluatorAdopted", { evaluator: EVALUATOR_VERSION });
  record("PolicyApplied", { changes: POLICY });
  record("KeysEnrolled", { keys: ["a", "new"].map((name) => ({ agent: name, key: `K${name}` })) });
  for (const name of ["ana", "bo"]) record("PersonAdded", { name, roles: ["approver"], groups: [] });

  function judge({ agent, action, args, task: choice, terminal, lost }) {
    const own = [...known.tasks.values()].filter((task) => task.agent === agent);
    const named = choice === undefined ? undefined : pick(own, choice);
    const task = named && (state.shared.tasks.open.has(named.id) ? named : null);
    const [request, key, marks] = [{ action, args, task: named?.id, terminal }, `K${agent}`, task?.marks];
    const caller = { ...callerOf(state.policy, key), task };
    const atHand = { marks, standing: known.standing.get(agent) };
    const verdict = decide(state.policy, caller, { ...request, nowMs }, atHand);
    const decided = {
      agent,
      request,
      masked: maskCall(request),
      task,
      marks,
      policyVersion: state.policy.version,
      nowMs,
    };
    function answer(more) {
      const ref = `audit://run/${records.length + 1}/${agent}`;
      const { reply, entry, payload } = recordsOf({ ...decided, ...more }, { key }, ref);
      if (!lost) records.push({ reply: JSON.parse(reply), entry: JSON.parse(entry), payload });
    }
    if (!isNeed(verdict)) return answer({ judged: verdict });
    const call = verdict.claim.demand && callHash("key", agent, action, args);
    return { agent, task, verdict, answer, call };
  }

  /** The calls reach governance as one batch. A lost one is answered there, and never recorded. */
  function ask(calls) {
    const asking = calls.map((call) => ({ ...judge(call), original: call })).filter(({ verdict }) => verdict);
    if (asking.length === 0) return;
    const claims = asking.map(({ verdict, call }) => ({ ...verdict.claim, call, shown: "{}" }));
    nowMs += 3;
    const { answers } = commit(answerClaims(state, { claims, keyed, newId: () => `HG-${++ids}` }, nowMs));
    const again = asking.filter(({ agent, task, verdict, answer, call }, at) => {
      const { reading, marked = [], stands, marks, standing, ...found } = answers[at];
      if (standing) known.standing.set(agent, standing);
      if (task && !answers[at].standing)
        task.marks = marks ?? [...new Set([...task.marks, ...reading.marks, ...marked])];
      if (found.state === "stale") return true;
      const gate = found.state === "no_gate" ? undefined : found;
      answer({ judged: verdict.given({ reading, gate }), reading, gate: gate && { call, answer: gate } });
      return false;
    });
    ask(again.map(({ original }) => original));
  }

  const steps = {
    ask: ({ calls }) => ask(calls),
    wait({ ms }) {
      nowMs += ms;
    },
    open({ agent, parent: choice, only, vars }) {
      const parent = choice === undefined ? undefined : pick(known.tasks.values(), choice);
      const request = { agent, key: `K${agent}`, parent: parent?.id, only, vars: parent ? undefined : vars };
      const command = { requests: [request], newId: () => `TK-${++ids}`, newSalt: () => digest(`${ids}`) };
      const { answers, taskPayloads } = commit(openTasks(state, command, nowMs));
      const task = state.shared.tasks.open.get(answers[0].task);
      const salted = JSON.parse(taskPayloads.get(task?.id) ?? "{}");
      if (task) known.tasks.set(task.id, { ...task, salt: parent?.salt, vars: parent?.vars, ...salted, marks: [] });
    },
    end({ choice }) {
      const task = pick(known.tasks.values(), choice);
      if (task) commit(endTasks(state, [{ agent: task.agent, task: task.id }], nowMs));
    },
    /** People answer an open gate, and its call is made again. */
    answer({ choice, answer, approvers }) {
      const gate = pick(state.gates.open.values(), choice);
      const asked = gate && records.find(({ entry }) => entry.human_gate_id === gate.id);
      if (!asked) return;
      for (const approver of approvers) commit(answerGates(state, { answer, ids: [gate.id], approver }, nowMs));
      const own = [...known.tasks.values()].filter((task) => task.agent === gate.agent).reverse();
      const task = gate.task && own.findIndex(({ id }) => id === gate.task);
      ask([{ agent: gate.agent, action: gate.action, args: JSON.parse(asked.payload).args, task }]);
    },
    stand({ approvers, max_calls, when }) {
      const standing = `SA-${++ids}`;
      const rule = { action: "pay", when };
      record("StandingProposed", { standing, agent: "a", rule, max_calls, expires_at: iso(nowMs + HOUR_MS) });
      for (const approver of approvers) record("StandingApproved", { standing, approver, active: true });
    },
    resize: ({ max }) => record("PolicyApplied", { changes: [refunds(max)] }),
    demote: ({ roles }) => record("PersonChanged", { name: "bo", roles, groups: [] }),
    reset: () => record("BudgetReset", { budget: "refunds" }),
    restore: () => record("SpendsLost", {}),
    /** A later event shows that the ledger lacks none of those before it. */
    close() {
      nowMs += HOUR_MS;
      record("PersonAdded", { name: "cy", roles: [], groups: [] });
    },
  };

  return { events, records, run: ({ step, ...given }) => steps[step](given) };
}

export function ledgerAfter(steps) {
  const ledger = honestLedger();
  for (const step of [...steps, { step: "close" }]) ledger.run(step);
  return ledger;
}

export const ask = (...calls) => ({ step: "ask", calls: calls.map((each) => ({ agent: "a", task: 0, ...each })) });
export const pay = (amount, more = {}) => ({ action: "pay", args: { amount }, ...more });
export const send = (order) => ({ action: "send", args: { order } });
const write = { action: "write", args: { path: "/srv/a", amount: 1 } };

/** A short history with every verdict that rests on the shared state. */
export const STORY = [
  { step: "open", agent: "a", vars: { order: 1 } },
  { step: "open", agent: "a", parent: 0, only: ["web", "crm", "send", "pay", "write", "shell"] },
  { step: "stand", approvers: ["ana"], max_calls: 2, when: "args.amount < 70" },
  ask(pay(30), pay(0.1), send(1), send(1), send(1), write, { action: "note", args: { order: 1 } }),
  ask(pay(60)),
  { step: "answer", choice: 0, answer: "approve", approvers: ["ana", "bo"] },
  ask(pay(40)),
  { step: "answer", choice: 0, answer: "reject", approvers: ["ana"] },
  ask({ action: "web" }, { action: "crm", args: { amount: 2 } }, { action: "shell", terminal: true }),
  ask(send(2), { ...write, args: { path: "/srv/a", amount: 60 } }, { action: "web" }),
  ask({ agent: "new", action: "shell" }, { agent: "new", action: "other" }),
  { step: "wait", ms: 20_000 },
  { step: "end", choice: 0 },
  ask({ action: "web" }),
];
