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

/** Builds a policy from a snapshot's facts, one at a time. */
export function restorePolicy() {
  const policy = createPolicy();
  // Together, so that the catalogue is built once.
  const tools: PolicyFact[] = [];
  return {
    add(fact: PolicyFact): void {
      if (fact.type === "PolicyApplied" && fact.data.changes[0]?.kind === "tool") tools.push(fact);
      else enact(policy, [fact]);
    },
    finish(version: number): Policy {
      enact(policy, tools);
      policy.version = version;
      return policy;
    },
  };
}
