// The human gates of a batch of calls, each of which sees what the earlier ones changed.
import { isDeepStrictEqual } from "node:util";
import { tally } from "@gatehouse/policy/approvals";
import type { Gate } from "@gatehouse/protocol/api/gates";
import type { GateEvent } from "@gatehouse/protocol/events/gates";
import type { ApprovalRequirement, GateAnswer, GateCode } from "@gatehouse/protocol/gates";
import type { SentClaim, Stands } from "@gatehouse/protocol/governance-requests";
import { MAX_OPEN_GATES_PER_AGENT } from "@gatehouse/protocol/limits";
import type { State } from "../state.ts";
import { evolveGate, gateKey, isOpen, timeIsUp } from "./gate.ts";
import type { SealedArguments } from "./seal.ts";

export type GateTools = {
  newId(): string;
  seal(gate: Pick<Gate, "id" | "call">, exact: string): SealedArguments;
};

/** Why a call needs a person, and whom. */
type Asking = { readonly code: GateCode; readonly demand: ApprovalRequirement; readonly budget?: string | undefined };

const whyOf = ({ matched_rule = "" }: SentClaim, { code, budget }: Asking) => ({
  code,
  budget,
  matched_rule: budget === undefined ? matched_rule : `budget:${budget}`,
});

export type Passage = GateAnswer & { readonly stands?: Stands };

export function openGateBatch({ gates, people }: Pick<State, "gates" | "people">, tools: GateTools, nowMs: number) {
  const events: GateEvent[] = [];
  const payloads = new Map<string, string>();
  const sealed: SealedArguments[] = [];
  const changed = new Map<string, Gate>();
  const counts = new Map<string, number>();
  const openCount = (agent: string) => counts.get(agent) ?? gates.openCount.get(agent) ?? 0;

  function record(before: Gate | undefined, event: GateEvent): Gate {
    const gate = evolveGate(before, event, new Date(nowMs).toISOString());
    events.push(event);
    changed.set(gateKey(gate), gate);
    counts.set(gate.agent, openCount(gate.agent) + Number(isOpen(gate)) - Number(before !== undefined));
    return gate;
  }

  /** A shorter lifetime in the catalogue also cuts short the gates that are open. */
  const endMsOf = (gate: Gate, demand: ApprovalRequirement): number =>
    Math.min(Date.parse(gate.expires_at), Date.parse(gate.opened_at) + demand.ttl_ms);

  function openGateOf(claim: SentClaim): Gate | undefined {
    const gate = changed.get(gateKey(claim)) ?? gates.byCall.get(gateKey(claim));
    if (gate === undefined || !isOpen(gate)) return undefined;
    if (nowMs < endMsOf(gate, claim.demand ?? gate.demand)) return gate;
    record(gate, { type: "GateExpired", data: { gate: gate.id } });
    return undefined;
  }

  const unanswered = (id: string, endMs: number): Passage => ({
    state: "pending",
    id,
    stands: { revision: gates.revision, for_ms: endMs - nowMs },
  });

  function open(claim: SentClaim, asking: Asking): Passage | undefined {
    const { agent, action, call = "", task, tier = 3, reversible = false, policy_version } = claim;
    if (openCount(agent) >= MAX_OPEN_GATES_PER_AGENT) return { state: "too_many" };
    if (claim.shown === undefined) return undefined;
    const endMs = nowMs + asking.demand.ttl_ms;
    const about = {
      agent,
      action,
      call,
      task,
      demand: asking.demand,
      ...whyOf(claim, asking),
      tier,
      reversible,
      policy_version,
    };
    const data = { gate: tools.newId(), ...about, expires_at: new Date(endMs).toISOString() };
    const { id } = record(undefined, { type: "GateOpened", data });
    payloads.set(id, claim.shown);
    if (claim.exact !== undefined) sealed.push(tools.seal({ id, call }, claim.exact));
    return unanswered(id, endMs);
  }

  return {
    changes: { events, payloads, sealed },

    /** A rejection binds the agent in every task. */
    rejection({ call = "" }: SentClaim): Passage | undefined {
      const gate = gates.rejected.get(call);
      return gate && !timeIsUp(gate, nowMs) ? { state: "rejected", id: gate.id, reason: gate.rejection } : undefined;
    },

    isApproved(claim: SentClaim, { demand }: Asking): boolean {
      const gate = openGateOf(claim);
      return gate !== undefined && tally(gate.approvers, demand, people.byName).passed;
    },

    /** For a call that `isApproved`. */
    spend(claim: SentClaim, { demand }: Asking): Passage {
      const gate = openGateOf(claim) as Gate;
      const { approvers } = tally(gate.approvers, demand, people.byName);
      record(gate, { type: "GateUsed", data: { gate: gate.id, approvers, policy_version: claim.policy_version } });
      return { state: "used", id: gate.id, approvers };
    },

    /** For a call that is not approved. Undefined if a gate must be opened, and the claim has no payload for it. */
    keepWaiting(claim: SentClaim, asking: Asking): Passage | undefined {
      const gate = openGateOf(claim);
      if (gate === undefined) return open(claim, asking);
      const { demand } = asking;
      const endMs = endMsOf(gate, demand);
      const { approvers } = tally(gate.approvers, demand, people.byName);
      const sameReason = gate.code === asking.code && gate.budget === asking.budget;
      const why = sameReason ? undefined : whyOf(claim, asking);
      if (
        why !== undefined ||
        gate.state === "approved" ||
        approvers.length < gate.approvers.length ||
        !isDeepStrictEqual(demand, gate.demand)
      ) {
        const expires_at = new Date(endMs).toISOString();
        record(gate, { type: "GateRevised", data: { gate: gate.id, demand, approvers, expires_at, why } });
      }
      // A replica may not repeat the answer for a gate with approvals: a change of people alone could make it pass.
      return gate.approvers.length === 0 ? unanswered(gate.id, endMs) : { state: "pending", id: gate.id };
    },

    /** The call runs without its gate, whose approval must not be left to let it run a second time. */
    close(claim: SentClaim): void {
      const gate = claim.call === undefined ? undefined : openGateOf(claim);
      if (gate !== undefined) record(gate, { type: "GateCancelled", data: { gate: gate.id } });
    },
  };
}
