import type { PolicyFact } from "@gatehouse/protocol/events";
import { currentDefinition, KINDS, tableOf } from "./definitions.ts";
import { createPolicy, enact, type Policy, withChanges } from "./state.ts";

/**
 * Facts that give the same verdicts as the policy's whole history. They are of the policy as it is at this call, however
 * late they are read. What only a plan needs, the overrides, is left out.
 */
export const snapshotOf = (policy: Policy): Iterable<PolicyFact> =>
  factsOf({ ...withChanges(policy, []), keys: new Map(policy.keys), frozen: new Set(policy.frozen) });

function* factsOf(policy: Policy): Generator<PolicyFact> {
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

export function policyFrom(snapshot: readonly PolicyFact[], version: number): Policy {
  const policy = createPolicy();
  enact(policy, snapshot);
  policy.version = version;
  return policy;
}
