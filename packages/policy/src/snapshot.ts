import type { PolicyEvent } from "@gatehouse/protocol/events/policy";
import { currentDefinition, KINDS, tableOf } from "./definitions.ts";
import { createPolicy, enact, type Policy, withChanges } from "./state.ts";

/**
 * Events that give the same verdicts as the policy's whole history. They are of the policy as it is at this call, however
 * late they are read. What only a plan needs, the overrides, is left out.
 */
export const snapshotOf = (policy: Policy): Iterable<PolicyEvent> =>
  eventsOf({ ...withChanges(policy, []), keys: new Map(policy.keys), frozen: new Set(policy.frozen) });

function* eventsOf(policy: Policy): Generator<PolicyEvent> {
  for (const kind of KINDS) {
    for (const name of tableOf(policy, kind).keys()) {
      yield { type: "PolicyApplied", data: { changes: [currentDefinition(policy, kind, name)] } };
    }
  }
  for (const [key, { agent, revoked }] of policy.keys) {
    yield { type: "KeysEnrolled", data: { keys: [{ agent, key }] } };
    if (revoked) yield { type: "KeyRevoked", data: { agent, key } };
  }
  for (const agent of policy.frozen) yield { type: "AgentFrozen", data: { agent } };
  if (policy.fleetFrozen) yield { type: "AgentFrozen", data: { agent: null } };
}

/** Builds a policy from a snapshot's events, one at a time. */
export function restorePolicy() {
  const policy = createPolicy();
  // Together, so that the catalogue is built once.
  const catalogued: PolicyEvent[] = [];
  return {
    add(event: PolicyEvent): void {
      if (event.type === "PolicyApplied" && event.data.changes.some(({ kind }) => kind === "tool" || kind === "budget"))
        catalogued.push(event);
      else enact(policy, [event]);
    },
    finish(version: number): Policy {
      enact(policy, catalogued);
      policy.version = version;
      return policy;
    },
  };
}
