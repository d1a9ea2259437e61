import { isDeepStrictEqual } from "node:util";
import type { Gate } from "@gatehouse/protocol/api/gates";
import type { GateEvent } from "@gatehouse/protocol/events/gates";
import type { GatedCall, PassGatesReply } from "@gatehouse/protocol/governance-requests";
import { MAX_OPEN_GATES_PER_AGENT } from "@gatehouse/protocol/limits";
import type { Accepted } from "../outcome.ts";
import type { State } from "../state.ts";
import { evolveGate, isOpen, tally, timeIsUp } from "./gate.ts";
import type { SealedArguments } from "./seal.ts";

type Answer = PassGatesReply[number];
type Known = Pick<State, "gates" | "people"> & { policy: { version: number } };
type PassGates = {
  readonly calls: readonly GatedCall[];
  newId(): string;
  seal(gate: Pick<Gate, "id" | "call">, exact: string): SealedArguments;
};

/** For each call in turn: opens its gate, finds the open one, or spends the approved one. */
export function passGates(
  { gates, people, policy }: Known,
  { calls, newId, seal }: PassGates,
  nowMs: number,
): Accepted & { answers: PassGatesReply } {
  const events: GateEvent[] = [];
  const payloads = new Map<string, string>();
  const sealed: SealedArguments[] = [];
  // What the earlier calls of this batch have changed.
  const changed = new Map<string, Gate>();
  const counts = new Map<string, number>();
  const openCount = (agent: string) => counts.get(agent) ?? gates.openCount.get(agent) ?? 0;

  function record(before: Gate | undefined, event: GateEvent): Gate {
    const gate = evolveGate(before, event, new Date(nowMs).toISOString());
    events.push(event);
    changed.set(gate.call, gate);
    counts.set(gate.agent, openCount(gate.agent) + Number(isOpen(gate)) - Number(before !== undefined));
    return gate;
  }

  const unanswered = (id: string, endMs: number): Answer => ({
    state: "pending",
    id,
    stands: { revision: gates.revision, for_ms: endMs - nowMs },
  });

  function open({ shown: payload, exact, ...call }: GatedCall): Answer {
    if (openCount(call.agent) >= MAX_OPEN_GATES_PER_AGENT) return { state: "too_many" };
    const endMs = nowMs + call.demand.ttl_ms;
    const expires_at = new Date(endMs).toISOString();
    const { id } = record(undefined, { type: "GateOpened", data: { gate: newId(), ...call, expires_at } });
    payloads.set(id, payload);
    if (exact !== undefined) sealed.push(seal({ id, call: call.call }, exact));
    return unanswered(id, endMs);
  }

  function pass(call: GatedCall): Answer {
    const gate = changed.get(call.call) ?? gates.byCall.get(call.call);
    if (gate?.state === "rejected" && !timeIsUp(gate, nowMs)) {
      return { state: "rejected", id: gate.id, reason: gate.rejection };
    }
    if (gate === undefined || !isOpen(gate)) return open(call);

    const { id } = gate;
    const { demand, policy_version } = call;
    const endMs = Math.min(Date.parse(gate.expires_at), Date.parse(gate.opened_at) + demand.ttl_ms);
    if (nowMs >= endMs) {
      record(gate, { type: "GateExpired", data: { gate: id } });
      return open(call);
    }
    const { approvers, passed } = tally(gate.approvers, demand, people);
    if (passed) {
      record(gate, { type: "GateUsed", data: { gate: id, approvers, policy_version } });
      return { state: "used", id, approvers };
    }
    if (
      gate.state === "approved" ||
      approvers.length < gate.approvers.length ||
      !isDeepStrictEqual(demand, gate.demand)
    ) {
      record(gate, {
        type: "GateRevised",
        data: { gate: id, demand, approvers, expires_at: new Date(endMs).toISOString() },
      });
    }
    // A replica may not repeat the answer for a gate with approvals: a change of people alone could make it pass.
    return gate.approvers.length === 0 ? unanswered(id, endMs) : { state: "pending", id };
  }

  const answers = calls.map((call) =>
    call.policy_version === policy.version ? pass(call) : { state: "stale" as const },
  );
  return { events, payloads, sealed, answers };
}
