import { definitionsOf } from "@gatehouse/policy/definitions";
import { dryRun } from "@gatehouse/policy/dry-run";
import { CALLS, NOW_MS, history as policyHistory } from "@gatehouse/policy/testing/fleet";
import { GATE_TYPES } from "@gatehouse/protocol/events/gates";
import fc from "fast-check";
import { expect, it } from "vitest";
import { advance, emptyFold } from "../history/fold.ts";
import { skipTo } from "../history/skip-to.ts";
import { stamp } from "../history/stamp.ts";
import { decodeFold, encodeFold } from "./encoding.ts";

const one = fc.constantFrom;
const some = (required, optional = {}) =>
  fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required), noNullPrototype: true });
const event = (type, required, optional?) => some(required, optional).map((data) => ({ type, data }));
const [agent, name, task, budget] = [one("ann", "bob"), one("eve", "joe"), one("T1", "T2", "T3"), one("a", "b")];
const [gate, standing, key, approver] = [one("G1", "G2"), one("S1"), one("K1", "K2"), name];
const expires_at = one("2027-01-02T00:00:00.000Z");
const limit = some({ action: one("a:*"), max: one(1, 9) }, { per_ms: one(5000, 600_000), by: one(["agent"]) });
const charge = some({ budget, amount: one("1", "0.1", "1e+30") }, { agent, task, hash: one("k.1", "l.2") });
const spend = some({ charges: fc.array(charge, { maxLength: 3 }) }, { task, standing, marks: one(["untrusted"]) });
const often = (arbitrary) => ({ weight: 4, arbitrary });

const otherEvent = fc.oneof(
  often(event("PolicyApplied", { changes: fc.tuple(some({ kind: one("budget"), name: budget, definition: limit })) })),
  event("PolicyApplied", { changes: one([{ kind: "program", name: "cat", definition: { rest: "read" } }]) }),
  event("KeysEnrolled", { keys: fc.tuple(some({ agent, key })) }),
  event("KeyRevoked", { agent, key }),
  event("PersonAdded", { name, roles: one(["admin"]) }, { oidc: one({ issuer: "i", subject: "s" }) }),
  event("PersonRemoved", { name }),
  event("TokenIssued", { person: name, hash: key, kind: one("personal"), expires_at: fc.option(expires_at) }),
  often(event("GateOpened", { gate, agent, call: one("c1", "c2"), expires_at }, { task })),
  event("GateApproved", { gate, approver, passed: fc.boolean() }),
  event("GateRejected", { gate, approver }),
  event("GateUsed", { gate, approvers: one(["eve"]) }),
  often(event("TaskOpened", { task, agent, key, expires_at }, { parent: task, name, only: one(["a:x"]) })),
  often(event("TaskEnded", { task, agent, cause: one("agent", "person", "expired") })),
  often(event("CallsCounted", { spends: fc.array(spend, { maxLength: 3 }) })),
  event("BudgetReached", { budget, share: one(0.8, 1) }),
  event("BudgetReset", { budget }),
  event("SpendsLost", {}),
  event("StandingProposed", { standing, agent, rule: one("a:x"), expires_at, max_calls: one(5) }),
  event("StandingApproved", { standing, approver }),
  event("EvaluatorAdopted", { evaluator: one(2) }),
  event("ObservingRunningOut", { agent, until: expires_at }),
);

/** Deciders never open an id twice, or answer a gate that is not open. */
function canHappen({ gates, shared }, { type, data }) {
  if (GATE_TYPES.has(type)) return gates.open.has(data.gate) === (type !== "GateOpened");
  return type !== "TaskOpened" || (!shared.tasks.open.has(data.task) && data.parent !== data.task);
}

/** The fold of the commands, and their events. A command with several policy events is a version in parts. */
function record(commands) {
  const [whole, events] = [emptyFold(), []];
  for (const command of commands) {
    if (!canHappen(whole.state, command[0])) continue;
    const at = new Date(NOW_MS + 700 * events.length).toISOString();
    const place = { tip: whole.tip, policyVersion: whole.head.policy_version, at, actor: "eve" };
    for (const stored of stamp(command, place)) {
      events.push(stored);
      advance(whole, asRead(stored));
    }
  }
  return { whole, events };
}
const asRead = (stored) => ({ ...stored, event: JSON.parse(stored.text) });

/** What is compiled holds functions, so it is compared by its definitions and verdicts. */
function comparable({ state: { policy, ...state }, ...fold }) {
  const { agents, roles, tools, budgets, catalogue, flatRoles, pool, ...plain } = policy;
  const verdicts = CALLS.filter((_, n) => n % 5 === 0).map((call) => dryRun(policy, call));
  return { ...fold, ...state, policy: { ...plain, definitions: definitionsOf(policy), verdicts } };
}

/** `toStrictEqual` overlooks the order of maps and sets, which the fold relies on. */
function ordered(value) {
  if (value instanceof Map || value instanceof Set) return { [value.constructor.name]: ordered([...value]) };
  if (Array.isArray(value)) return value.map(ordered);
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, ordered(field)]));
}

const fieldsOf = (value, path = "") =>
  value?.constructor === Object
    ? Object.entries(value).flatMap(([name, field]) => fieldsOf(field, `${path}.${name}`))
    : [[path, value?.size ?? value?.length ?? value]];

it("a snapshot at any event, and the events after it, give the whole fold", () => {
  const commands = fc.array(fc.oneof({ weight: 12, arbitrary: fc.tuple(otherEvent) }, policyHistory), {
    minLength: 30,
    maxLength: 60,
  });
  const neverSet = new Map(fieldsOf(comparable(emptyFold())));
  neverSet.delete(".policy.verdicts");
  fc.assert(
    fc.property(commands, fc.nat(), (commands, cut) => {
      const { whole, events } = record(commands);
      const taken = emptyFold();
      for (const stored of events.splice(0, cut % (events.length + 1))) advance(taken, asRead(stored));
      for (const [path, value] of fieldsOf(comparable(taken))) if (neverSet.get(path) !== value) neverSet.delete(path);

      const restored = emptyFold();
      const { policy, people } = restored.state;
      const { open } = restored.state.gates;
      skipTo(restored, decodeFold(encodeFold(taken)));
      expect([policy.version, people.byName, open]).toEqual([
        taken.state.policy.version,
        taken.state.people.byName,
        taken.state.gates.open,
      ]);
      expect(ordered(comparable(restored))).toStrictEqual(ordered(comparable(taken)));
      for (const stored of events) advance(restored, asRead(stored));
      expect(ordered(comparable(restored))).toStrictEqual(ordered(comparable(whole)));
    }),
    { numRuns: 50 },
  );
  expect([...neverSet.keys()], "Add an event that sets these fields to `otherEvent`").toEqual([]);
});
