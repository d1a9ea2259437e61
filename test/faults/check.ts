// Judges a run by what the agents and the people saw, and by the ledger. It uses none of the services' code.
import { isDeepStrictEqual } from "node:util";
import { TORN_ACTION } from "./fleet.ts";
import { POT_MAX, STANDING_CALLS } from "./stateful-work.ts";

export type Violation = { rule: string; detail: string };

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) groups.get(keyOf(item))?.push(item) ?? groups.set(keyOf(item), [item]);
  return groups;
}

function* recorded({ calls, ledger }) {
  const entries = groupBy(ledger, (entry) => entry.audit_ref);
  for (const [ref, { length }] of entries) if (length > 1) yield `${ref} is in the ledger ${length} times`;
  const seen = groupBy(calls, ({ reply }) => reply.audit_ref);
  for (const [ref, [{ call, reply }, again]] of seen) {
    const [entry] = entries.get(ref) ?? [];
    if (again) yield `two calls were given ${ref}`;
    if (entry === undefined) yield `${ref} was answered ${reply.verdict} and is not in the ledger`;
    else if (Object.entries({ ...call, ...reply }).some(([name, value]) => !isDeepStrictEqual(entry[name], value))) {
      yield `${ref} is not in the ledger as it was asked and answered`;
    }
  }
}

function* revoked({ calls, commands }) {
  const changes = commands.filter(({ reply }) => reply.in_force).sort((a, b) => a.returnedAt - b.returnedAt);
  const gone = new Set();
  let [version, next] = [0, 0];
  for (const { sentAt, call, reply } of calls.toSorted((a, b) => a.sentAt - b.sentAt)) {
    for (; changes[next]?.returnedAt <= sentAt; next++) {
      version = Math.max(version, changes[next].reply.policy_version);
      if (changes[next].path === "policy/revoke") gone.add(changes[next].body.pattern);
    }
    if (reply.policy_version < version) {
      yield `${reply.audit_ref} (${reply.verdict}) was judged by version ${reply.policy_version} after ${version} had returned`;
    } else if (reply.verdict === "ALLOW" && gone.has(call.action)) {
      yield `${reply.audit_ref} allowed ${call.action} after its revoke had returned`;
    }
  }
}

/** Those that an agent heard, and those whose reply was lost. */
function decisionsOf({ calls, ledger }) {
  const decisions = new Map(ledger.filter(({ kind }) => kind === "decision").map((entry) => [entry.audit_ref, entry]));
  for (const { call, reply } of calls) decisions.set(reply.audit_ref, { ...call, ...reply });
  return [...decisions.values()];
}

function* bounded({ calls, commands, ledger }) {
  const allows = decisionsOf({ calls, ledger }).filter(({ verdict }) => verdict === "ALLOW");
  for (const [pot, spends] of groupBy(
    allows.filter(({ action }) => action === "spend:pot"),
    ({ args }) => args?.pot,
  )) {
    const total = spends.reduce((sum, { args }) => sum + args?.amount, 0);
    if (!(total <= POT_MAX)) yield `the total of pot ${pot} is ${total}, past the budget's ${POT_MAX}`;
  }
  for (const [id, { length }] of groupBy(
    allows.filter(({ action }) => action === "refund:order"),
    (allow) => allow.standing_approval,
  )) {
    if (id === undefined || length > STANDING_CALLS) yield `the standing approval ${id} gave ${length} ALLOWs`;
  }
  const revokes = commands.filter(({ path, reply }) => path === "standing/revoke" && !reply.error);
  const revokedAt = new Map(revokes.map(({ body, returnedAt }) => [body.id, returnedAt]));
  for (const { sentAt, reply } of calls) {
    if (sentAt > revokedAt.get(reply.standing_approval))
      yield `${reply.audit_ref} used ${reply.standing_approval} after its revoke had returned`;
  }
}

function* narrowed({ calls, tasks }) {
  for (const { sentAt, call, reply } of calls) {
    if (call.task === undefined || reply.verdict !== "ALLOW") continue;
    if (call.action === "spend:pot") yield `${reply.audit_ref} was allowed what the task above does not grant`;
    if (sentAt > tasks.get(call.task).endedAt)
      yield `${reply.audit_ref} was allowed after the end of its task had returned`;
  }
}

function* marked({ calls, tasks }) {
  const allows = calls.filter(({ call, reply }) => call.task !== undefined && reply.verdict === "ALLOW");
  const reads = allows.filter(({ call }) => call.action === "fetch:page");
  const markedAt = new Map(reads.map(({ call, answeredAt }) => [tasks.get(call.task).top, answeredAt]));
  for (const { sentAt, call, reply } of allows) {
    if (call.action === "send:mail" && sentAt > markedAt.get(tasks.get(call.task).top))
      yield `${reply.audit_ref} was judged without its task's mark`;
  }
}

function* approved({ calls, commands, ledger }) {
  const asked = new Set(commands.flatMap(({ path, body }) => (path === "gates/approve" ? body.ids : [])));
  const given = new Set(ledger.flatMap(({ type, data }) => (type === "GateApproved" ? data.gate : [])));
  const payments = decisionsOf({ calls, ledger }).filter(({ action }) => action.startsWith("pay:"));
  for (const [gate, ofGate] of groupBy(payments, (decision) => decision.human_gate_id)) {
    const allows = ofGate.filter(({ verdict }) => verdict === "ALLOW");
    if (allows.length === 0) continue;
    if (!asked.has(gate) || !given.has(gate)) yield `${allows[0].audit_ref} was allowed, and nobody approved ${gate}`;
    if (allows.length > 1) yield `${gate} gave ${allows.length} ALLOWs`;
    if (ofGate.some(({ args }) => !isDeepStrictEqual(args, allows[0].args))) yield `${gate} served two calls`;
  }
}

function* durable({ calls, commands, ledger }) {
  const events = ledger.filter(({ kind }) => kind === "event");
  const byReason = groupBy(events, (event) => event.reason);
  const byGate = groupBy(
    events.filter(({ type }) => type === "GateApproved"),
    ({ data }) => data.gate,
  );
  const ends = groupBy(
    events.filter(({ type }) => type === "StandingEnded"),
    ({ data }) => data.standing,
  );
  function eventsOf(path, body) {
    // The reason of an answer is erasable, and so is in no event.
    if (path === "gates/approve") return byGate.get(body.ids[0]);
    // A standing approval may have ended by itself before its revoke.
    return path === "standing/revoke" ? ends.get(body.id) : byReason.get(body.reason);
  }
  for (const { path, body, reply } of commands) {
    if (reply.error || reply.changed === false) continue;
    const [event] = eventsOf(path, body) ?? [];
    if (event === undefined) yield `${body.reason} (${path}) was acknowledged and is not in the ledger`;
    else if (event.policy?.version !== reply.policy_version) yield `${body.reason} is not the version that it returned`;
  }
  const parts = events.filter(({ policy }) => policy);
  for (const [version, ofVersion] of groupBy(parts, ({ policy }) => policy.version)) {
    if (ofVersion.length !== ofVersion[0].policy.parts) yield `version ${version} is in the ledger in part`;
  }
  for (const { call, reply } of calls) {
    if (call.action === TORN_ACTION && reply.verdict === "ALLOW") yield `${reply.audit_ref} saw a part of an apply`;
  }
}

function* audited({ verification, replay }) {
  if (!verification.ok) yield `audit verify: ${JSON.stringify(verification.problems ?? verification).slice(0, 500)}`;
  if (replay.matched !== replay.decisions || !replay.decisions)
    yield `audit replay: ${JSON.stringify(replay).slice(0, 500)}`;
}

const RULES = { recorded, revoked, approved, bounded, narrowed, marked, durable, audited };

export function check(run): Violation[] {
  const answered = { ...run, calls: run.calls.filter(({ reply }) => reply.verdict) };
  return Object.entries(RULES).flatMap(([rule, find]) => [...find(answered)].map((detail) => ({ rule, detail })));
}
