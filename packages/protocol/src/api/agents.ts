import * as z from "zod";
import { AgentKey, Name, NatsKey, Time } from "../names.ts";
import { because, PolicyResult } from "./common.ts";
import { EffectiveRule } from "./policy.ts";

export const MAX_ENROLMENTS = 10_000;
export const MAX_AGENTS_PER_PAGE = 10_000;

export const AgentSummary = z.object({
  agent: Name,
  /** The roles that its own definition names. */
  roles: z.array(Name),
  /** How many rules of its own it has. */
  rules: z.int(),
  /** By its own freeze or the fleet's. */
  frozen: z.boolean(),
  /** Present while the agent is observed. */
  observe_until: Time.optional(),
  keys: z.array(z.object({ key: AgentKey, kind: z.enum(["nats", "token"]), revoked: z.boolean(), enrolled_at: Time })),
});
export type AgentSummary = z.infer<typeof AgentSummary>;

/** Agents come by name; `after` continues from the last of a page. `search` is any part of a name, in any case. */
export const AgentQuery = z.object({
  search: z.string().max(128).optional(),
  /** Only the agents that are observed, or only those that are not. */
  observed: z.stringbool().optional(),
  after: Name.optional(),
  limit: z.coerce.number().int().min(1).max(MAX_AGENTS_PER_PAGE).default(100),
});
export type AgentQuery = z.infer<typeof AgentQuery>;

/** `total` counts all that the search finds, on any page. */
export const AgentPage = z.object({ agents: z.array(AgentSummary), total: z.int(), fleet_frozen: z.boolean() });
export type AgentPage = z.infer<typeof AgentPage>;

export const AgentView = AgentSummary.extend({
  /** Every role that it holds, through other roles too. */
  all_roles: z.array(Name),
  effective_rules: z.array(EffectiveRule),
  owner: Name.optional(),
  /** The budgets that its calls can count on, each on one line. */
  budgets: z.array(z.object({ budget: Name, text: z.string() })),
  own_freeze: z.boolean(),
  fleet_frozen: z.boolean(),
  policy_version: z.int(),
});
export type AgentView = z.infer<typeof AgentView>;

/** Governance sees only public keys. All are enrolled, or none. */
export const Enroll = z.strictObject({
  agents: z
    .array(z.strictObject({ agent: Name, key: NatsKey }))
    .min(1)
    .max(MAX_ENROLMENTS),
  ...because,
});

export const Enrolled = PolicyResult.extend({
  agents: z.array(z.object({ agent: Name, key: NatsKey, jwt: z.string() })),
});
export type Enrolled = z.infer<typeof Enrolled>;

export const AboutAgent = z.strictObject({ agent: Name, ...because });

export const AgentToken = PolicyResult.extend({ agent: Name, key: AgentKey, token: z.string() });
export type AgentToken = z.infer<typeof AgentToken>;

export const RevokeKey = z.strictObject({ key: AgentKey, ...because });

export const KeyRevoked = PolicyResult.extend({ agent: Name, key: AgentKey });
export type KeyRevoked = z.infer<typeof KeyRevoked>;
