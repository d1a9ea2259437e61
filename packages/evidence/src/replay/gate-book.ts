// Follows human gates from the events alone, apart from governance's own code, so that a fault there shows here.
import { digest } from "@gatehouse/protocol/digest";
import type { RecordedEvent } from "@gatehouse/protocol/events";
import type { GateEvent } from "@gatehouse/protocol/events/gates";
import type { ApprovalRequirement } from "@gatehouse/protocol/gates";
import { MAX_OPEN_GATES_PER_AGENT } from "@gatehouse/protocol/limits";
import type { Person } from "@gatehouse/protocol/people";
import stringify from "safe-stable-stringify";
import { answeredAtMs, CLOCK_SLACK_MS, letsRun, type Recorded } from "./decision.ts";

type Opening = Extract<GateEvent, { type: "GateOpened" }>["data"];

type Gate = Pick<Opening, "agent" | "action" | "call" | "task"> & {
  readonly openedMs: number;
  expiresMs: number;
  approvedBy: readonly string[];
  end?: { readonly type: GateEvent["type"]; readonly atMs: number; readonly position: number };
  /** The digest of the call that its entries hold. */
  args?: string;
  /** Set from when the approval is spent until a decision claims it: those who had approved, and still held the role. */
  spent?: { readonly approvers: readonly Person[]; readonly policyVersion: number } | undefined;
};

/** An agent's open gates, and the spans of time in which it had as many as it may. */
type Load = { open: number; readonly full: { fromMs: number; toMs: number }[] };

type Demands = readonly ApprovalRequirement[];

/** The codes that only a gate's answer gives. */
const ANSWERED = new Set(["approved", "rejected", "too_many_gates"]);

function meets(approvers: readonly Person[], { approvals, groups, owner }: ApprovalRequirement): boolean {
  const from = (group: string) => approvers.filter((person) => person.groups.includes(group));
  const hasOwner = owner === undefined || approvers.some(({ name }) => name === owner);
  return hasOwner && [approvers, ...groups.map(from)].every((some) => some.length >= approvals);
}

/** Undefined where arguments are hidden. The masks of one call can differ from one release or catalogue to the next. */
const digestOfCall = ({ entry, payload }: Recorded): string | undefined =>
  payload === undefined || payload.masked?.length
    ? undefined
    : digest(stringify([entry.agent, entry.action, payload.args ?? {}]));

export function gateBook() {
  const people = new Map<string, Person>();
  const gates = new Map<string, Gate>();
  const loads = new Map<string, Load>();
  /** The rejected gates, by the keyed hash of their call and by its `args`. */
  const rejected = new Map<string, Gate[]>();

  function noteIfRejected(gate: Gate, keys: readonly string[]): void {
    if (gate.end?.type !== "GateRejected") return;
    for (const key of keys) rejected.set(key, [...(rejected.get(key) ?? []), gate]);
  }

  const approversAmong = (names: readonly string[]): Person[] =>
    [...new Set(names)].flatMap((name) => people.get(name) ?? []).filter((one) => one.roles.includes("approver"));

  function count(agent: string, change: 1 | -1, atMs: number): void {
    const load = loads.get(agent) ?? { open: 0, full: [] };
    loads.set(agent, load);
    const span = load.open === MAX_OPEN_GATES_PER_AGENT ? load.full.at(-1) : undefined;
    if (span !== undefined && change < 0) span.toMs = atMs;
    load.open += change;
    if (load.open === MAX_OPEN_GATES_PER_AGENT && change > 0) load.full.push({ fromMs: atMs, toMs: Infinity });
  }

  function change(gate: Gate, { type, data }: GateEvent, atMs: number, position: number): void {
    if (type === "GateOpened" || type === "GateRevealed" || type === "GateCovered") return;
    if (type === "GateApproved") gate.approvedBy = [...gate.approvedBy, data.approver];
    else if (type === "GateRevised") {
      gate.approvedBy = gate.approvedBy.filter((name) => data.approvers.includes(name));
      gate.expiresMs = Date.parse(data.expires_at);
    } else {
      gate.end = { type, atMs, position };
      noteIfRejected(gate, [gate.call, ...(gate.args === undefined ? [] : [gate.args])]);
      count(gate.agent, -1, atMs);
    }
    if (type !== "GateUsed" || atMs > gate.expiresMs) return;
    const approvers = approversAmong(data.approvers.filter((name) => gate.approvedBy.includes(name)));
    gate.spent = { approvers, policyVersion: data.policy_version };
  }

  function event({ type, data, position }: RecordedEvent, atMs: number): void {
    if (type === "PersonAdded" || type === "PersonChanged") people.set(data.name, data);
    else if (type === "PersonRemoved") people.delete(data.name);
    else if (type === "GateOpened") {
      const { agent, action, call, task } = data;
      gates.set(data.gate, {
        agent,
        action,
        call,
        task,
        openedMs: atMs,
        expiresMs: Date.parse(data.expires_at),
        approvedBy: [],
      });
      count(agent, 1, atMs);
    } else if ("gate" in data) {
      const gate = gates.get(data.gate);
      if (gate !== undefined && gate.end === undefined) change(gate, { type, data } as GateEvent, atMs, position);
    }
  }

  function isSameCall(gate: Gate, recorded: Recorded): boolean {
    const { agent, action, gate: named } = recorded.entry;
    if (gate.agent !== agent || gate.action !== action || gate.call !== named?.call) return false;
    const args = digestOfCall(recorded);
    if (args === undefined || gate.args !== undefined) return args === undefined || gate.args === args;
    gate.args = args;
    noteIfRejected(gate, [args]);
    return true;
  }

  function claim(gate: Gate, id: string, { entry, lacksEvents }: Recorded, demands: Demands): string | undefined {
    if (lacksEvents && gate.end === undefined) {
      gate.end = { type: "GateUsed", atMs: Infinity, position: Infinity };
      gate.spent = { approvers: approversAmong(gate.approvedBy), policyVersion: entry.policy_version };
    }
    if (gate.spent === undefined) return `the ledger has no approval of ${id} that was left to use`;
    const { approvers, policyVersion } = gate.spent;
    if (policyVersion !== entry.policy_version) return `${id} was spent under policy version ${policyVersion}`;
    const named = entry.gate?.answer.state === "used" ? entry.gate.answer.approvers : [];
    const counted = approvers.filter(({ name }) => named.includes(name));
    if (!demands.some((demand) => meets(counted, demand))) return `${id} lacked the approvals that the policy demands`;
    const stranger = named.find((name) => !counted.some((person) => person.name === name));
    if (stranger !== undefined) return `${stranger} is named as an approver of ${id}, and was none`;
    gate.spent = undefined;
    return undefined;
  }

  /** A rejection binds the agent in every task, whatever else would let the call through. */
  function passesRejection(recorded: Recorded): boolean {
    const { entry } = recorded;
    const { state, code } = entry;
    if (rejected.size === 0 || state === undefined || code === "granted" || !letsRun(entry)) return false;
    // An observed call that is denied never reaches the gates.
    if (entry.verdict === "DENY") return false;
    const stood = ({ end, expiresMs }: Gate) =>
      (end?.position ?? Infinity) <= state.position && answeredAtMs(recorded) < expiresMs;
    return rejected.get(entry.gate?.call ?? digestOfCall(recorded) ?? "")?.some(stood) ?? false;
  }

  /**
   * What is wrong with the answer that a decision says it got, by the events so far. A right one uses its approval up.
   * An approval must meet one of `demands`.
   */
  function check(recorded: Recorded, demands: Demands): string | undefined {
    const { entry, lacksEvents } = recorded;
    if (passesRejection(recorded)) return "a person's rejection of this call stood at that time";
    const answer = entry.gate?.answer;
    if (answer === undefined || answer.state === "too_many") {
      if (entry.human_gate_id !== null) return "it names a gate, and holds no answer of one";
      if (answer === undefined) return ANSWERED.has(entry.code) ? "it holds no answer of a gate" : undefined;
    }
    const atMs = answeredAtMs(recorded);
    const within = (fromMs: number, toMs: number) => atMs >= fromMs - CLOCK_SLACK_MS && atMs <= toMs + CLOCK_SLACK_MS;
    if (answer.state === "too_many") {
      const load = loads.get(entry.agent ?? "");
      const wasFull = load?.full.findLast(({ fromMs, toMs }) => within(fromMs, toMs)) || (lacksEvents && load?.open);
      return wasFull ? undefined : `its agent did not have ${MAX_OPEN_GATES_PER_AGENT} open gates`;
    }
    const { id, state } = answer;
    const gate = gates.get(id);
    if (id !== entry.human_gate_id) return `it names another gate than ${id}, which answered`;
    if (gate === undefined) return lacksEvents && state === "pending" ? undefined : `the ledger has no gate ${id}`;
    if (!isSameCall(gate, recorded)) return `${id} was opened for another call`;
    if (state === "rejected") {
      const stands = gate.end ? gate.end.type === "GateRejected" && within(gate.end.atMs, gate.expiresMs) : lacksEvents;
      return stands ? undefined : `no rejection of ${id} stood at that time`;
    }
    if (gate.task !== entry.task) return `${id} was opened in another task`;
    if (state === "used") return claim(gate, id, recorded, demands);
    const endMs = Math.min(gate.expiresMs, gate.end?.atMs ?? Infinity);
    return within(gate.openedMs, endMs) ? undefined : `${id} was not open at that time`;
  }

  return { event, check };
}
