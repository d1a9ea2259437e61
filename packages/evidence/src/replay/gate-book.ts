// Follows human gates from the events alone, apart from governance's own code, so that a fault there shows here.
import { digest } from "@gatehouse/protocol/digest";
import type { RecordedEvent } from "@gatehouse/protocol/events";
import type { GateEvent } from "@gatehouse/protocol/events/gates";
import type { ApprovalRequirement } from "@gatehouse/protocol/gates";
import { MAX_OPEN_GATES_PER_AGENT } from "@gatehouse/protocol/limits";
import type { Person } from "@gatehouse/protocol/people";
import stringify from "safe-stable-stringify";
import { CLOCK_SLACK_MS, type Recorded } from "./decision.ts";

type Opening = Extract<GateEvent, { type: "GateOpened" }>["data"];

type Gate = Pick<Opening, "agent" | "action" | "call" | "task" | "demand"> & {
  readonly openedMs: number;
  expiresMs: number;
  approvedBy: readonly string[];
  end?: { readonly type: GateEvent["type"]; readonly atMs: number };
  /** The digest of the arguments that its entries hold. */
  args?: string;
  /** Set from when the approval is spent until a decision claims it: those who had approved, and still held the role. */
  spent?: { readonly approvers: readonly Person[]; readonly policyVersion: number } | undefined;
};

/** An agent's open gates, and the spans of time in which it had as many as it may. */
type Load = { open: number; readonly full: { fromMs: number; toMs: number }[] };

function meets(approvers: readonly Person[], { approvals, groups, owner }: ApprovalRequirement): boolean {
  const from = (group: string) => approvers.filter((person) => person.groups.includes(group));
  const hasOwner = owner === undefined || approvers.some(({ name }) => name === owner);
  return hasOwner && [approvers, ...groups.map(from)].every((some) => some.length >= approvals);
}

export function gateBook() {
  const people = new Map<string, Person>();
  const gates = new Map<string, Gate>();
  const loads = new Map<string, Load>();

  function count(agent: string, change: 1 | -1, atMs: number): void {
    const load = loads.get(agent) ?? { open: 0, full: [] };
    loads.set(agent, load);
    const span = load.open === MAX_OPEN_GATES_PER_AGENT ? load.full.at(-1) : undefined;
    if (span !== undefined && change < 0) span.toMs = atMs;
    load.open += change;
    if (load.open === MAX_OPEN_GATES_PER_AGENT && change > 0) load.full.push({ fromMs: atMs, toMs: Infinity });
  }

  function change(gate: Gate, { type, data }: GateEvent, atMs: number): void {
    if (type === "GateOpened" || type === "GateRevealed" || type === "GateCovered") return;
    if (type === "GateApproved") gate.approvedBy = [...gate.approvedBy, data.approver];
    else if (type === "GateRevised") {
      gate.approvedBy = gate.approvedBy.filter((name) => data.approvers.includes(name));
      Object.assign(gate, { demand: data.demand, expiresMs: Date.parse(data.expires_at) });
    } else {
      gate.end = { type, atMs };
      count(gate.agent, -1, atMs);
    }
    if (type !== "GateUsed" || atMs > gate.expiresMs) return;
    const named = [...new Set(data.approvers)].filter((name) => gate.approvedBy.includes(name));
    const approvers = named.flatMap((name) => people.get(name) ?? []).filter((one) => one.roles.includes("approver"));
    gate.spent = { approvers, policyVersion: data.policy_version };
  }

  function event({ type, data }: RecordedEvent, atMs: number): void {
    if (type === "PersonAdded" || type === "PersonChanged") people.set(data.name, data);
    else if (type === "PersonRemoved") people.delete(data.name);
    else if (type === "GateOpened") {
      const { agent, action, call, task, demand } = data;
      gates.set(data.gate, {
        agent,
        action,
        call,
        task,
        demand,
        openedMs: atMs,
        expiresMs: Date.parse(data.expires_at),
        approvedBy: [],
      });
      count(agent, 1, atMs);
    } else if ("gate" in data) {
      const gate = gates.get(data.gate);
      if (gate !== undefined && gate.end === undefined) change(gate, { type, data } as GateEvent, atMs);
    }
  }

  function isSameCall(gate: Gate, { entry, payload }: Recorded): boolean {
    if (gate.agent !== entry.agent || gate.action !== entry.action || gate.call !== entry.gate?.call) return false;
    // The masks of one call can differ from one release or catalogue to the next.
    if (payload === undefined || payload.masked?.length) return true;
    const args = digest(stringify(payload.args ?? {}));
    gate.args ??= args;
    return gate.args === args;
  }

  function claim(
    gate: Gate,
    id: string,
    { entry }: Recorded,
    demand: ApprovalRequirement | undefined,
  ): string | undefined {
    if (gate.spent === undefined) return `the ledger has no approval of ${id} that was left to use`;
    const { approvers, policyVersion } = gate.spent;
    if (policyVersion !== entry.policy_version) return `${id} was spent under policy version ${policyVersion}`;
    if (!meets(approvers, demand ?? gate.demand)) return `${id} lacked the approvals that the policy demands`;
    const named = entry.gate?.answer.state === "used" ? entry.gate.answer.approvers : [];
    const stranger = named.find((name) => !approvers.some((person) => person.name === name));
    if (stranger !== undefined) return `${stranger} is named as an approver of ${id}, and was none`;
    gate.spent = undefined;
    return undefined;
  }

  /** What is wrong with the answer that a decision says it got, by the events so far. A right one uses its approval up. */
  function check(recorded: Recorded, demand: ApprovalRequirement | undefined): string | undefined {
    const { entry, timeMs } = recorded;
    const answer = entry.gate?.answer;
    if (answer === undefined)
      return entry.human_gate_id === null ? undefined : "it names a gate, and holds no answer of one";
    // By governance's clock, which also timed the events. The first release did not record it.
    const atMs = entry.state === undefined ? timeMs : Date.parse(entry.state.at);
    const within = (fromMs: number, toMs: number) => atMs >= fromMs - CLOCK_SLACK_MS && atMs <= toMs + CLOCK_SLACK_MS;
    if (answer.state === "too_many") {
      const wasFull = loads.get(entry.agent ?? "")?.full.findLast(({ fromMs, toMs }) => within(fromMs, toMs));
      return wasFull ? undefined : `its agent did not have ${MAX_OPEN_GATES_PER_AGENT} open gates`;
    }
    const { id, state } = answer;
    const gate = gates.get(id);
    if (gate === undefined || id !== entry.human_gate_id)
      return `the ledger has no gate ${id}, so no approval or rejection of it`;
    if (!isSameCall(gate, recorded)) return `${id} was opened for another call`;
    if (state === "rejected") {
      const stands = gate.end?.type === "GateRejected" && within(gate.end.atMs, gate.expiresMs);
      return stands ? undefined : `no rejection of ${id} stood at that time`;
    }
    if (gate.task !== entry.task) return `${id} was opened in another task`;
    if (state === "used") return claim(gate, id, recorded, demand);
    const endMs = Math.min(gate.expiresMs, gate.end?.atMs ?? Infinity);
    return within(gate.openedMs, endMs) ? undefined : `${id} was not open at that time`;
  }

  return { event, check };
}
