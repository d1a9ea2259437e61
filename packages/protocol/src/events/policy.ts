import * as z from "zod";
import { AgentKey, Name, Pattern } from "../names.ts";
import { Change, List, Rule } from "../policy.ts";
import { event, typesOf } from "./event.ts";

export const PolicyEvent = z.discriminatedUnion("type", [
  event("PolicyApplied", { changes: z.array(Change) }),
  event("RuleGranted", { agent: Name, list: List, rule: Rule }),
  /** Removes the agent's own rules with this pattern from the list. */
  event("RuleRevoked", { agent: Name, list: List, pattern: Pattern }),
  /** A null agent is the whole fleet, whose freeze is apart from each agent's own. */
  event("AgentFrozen", { agent: Name.nullable() }),
  event("AgentUnfrozen", { agent: Name.nullable() }),
  event("KeysEnrolled", { keys: z.array(z.object({ agent: Name, key: AgentKey })) }),
  event("KeyRevoked", { agent: Name, key: AgentKey }),
  /** Revokes the agent's keys and removes its definition. */
  event("AgentRetired", { agent: Name }),
]);
export type PolicyEvent = z.infer<typeof PolicyEvent>;

export const POLICY_TYPES = typesOf(PolicyEvent);
