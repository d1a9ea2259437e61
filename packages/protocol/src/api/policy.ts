import * as z from "zod";
import { ApprovalRequirement } from "../gates.ts";
import { Action, Mark, Name, Pattern, TaskId, Time } from "../names.ts";
import { Change, List, Rule, ToolEntry } from "../policy.ts";
import { Balance } from "../state.ts";
import { Code, Decision, JsonObject, TaskRequest, Verdict } from "../wire.ts";
import { because, PolicyResult } from "./common.ts";

const named = { kind: z.enum(["agent", "role", "tool", "budget", "program"]), name: z.string() };

/** Something to mend in one definition. `path` leads to the place within it. */
export const Remark = z.object({
  ...named,
  path: z.array(z.union([z.string(), z.int()])),
  cause: z.string(),
  fix: z.string(),
});
export type Remark = z.infer<typeof Remark>;

/** How one definition differs, as lines such as `+ allow fs:read`. Each line stands in one of the two lists. How a budget widens is said in words. */
export const Difference = z.object({
  ...named,
  effect: z.enum(["add", "change", "remove"]),
  widening: z.array(z.string()),
  other: z.array(z.string()),
});
export type Difference = z.infer<typeof Difference>;

export const Plan = z.object({
  /** The version that the plan was made against. */
  policy_version: z.int(),
  /** With any problem, the rest of the plan is empty. */
  problems: z.array(Remark),
  warnings: z.array(Remark),
  counts: z.object({ add: z.int(), change: z.int(), remove: z.int(), widening: z.int() }),
  changes: z.array(Difference),
  /** Agents for which some call that waited for a person would be allowed without one. */
  lost_gates: z.array(z.object({ agent: Name, actions: z.array(Pattern) })),
  /** Revokes and bans, made by command, that only `overwrite` may undo. */
  undoes: z.array(z.object({ agent: Name, kind: z.enum(["revoke", "ban"]), list: List, pattern: Pattern })),
});
export type Plan = z.infer<typeof Plan>;

export const PlanRequest = z.strictObject({
  definitions: z.array(Change),
  /** Also removes every agent, role, tool and budget that `definitions` does not name. */
  prune: z.boolean().optional(),
  /** How many of the changes to spell out. All by default. */
  detail: z.int().min(0).optional(),
});
export type PlanRequest = z.infer<typeof PlanRequest>;

export const ApplyRequest = PlanRequest.extend({
  overwrite: z.boolean().optional(),
  /** Refuses if the policy is at any other version. */
  expected_version: z.int().min(0).optional(),
  ...because,
});
export type ApplyRequest = z.infer<typeof ApplyRequest>;

export const Applied = PolicyResult.extend({ plan: Plan });
export type Applied = z.infer<typeof Applied>;

/** A rule that binds an agent. `role` is where it is written, or null for the agent's own. */
export const EffectiveRule = z.object({
  list: List,
  rule: Rule,
  /** The rule on one line. */
  text: z.string(),
  role: Name.nullable(),
  expired: z.boolean(),
});
export type EffectiveRule = z.infer<typeof EffectiveRule>;

export const Grant = z.strictObject({
  agent: Name,
  pattern: Pattern,
  list: List.default("allow"),
  until: Time.optional(),
  ...because,
});
export type Grant = z.infer<typeof Grant>;

export const Granted = PolicyResult.extend({ warnings: z.array(z.string()) });
export type Granted = z.infer<typeof Granted>;

/** Without a list, the pattern leaves both lists that grant. */
export const Revoke = z.strictObject({ agent: Name, pattern: Pattern, list: List.optional(), ...because });
export type Revoke = z.infer<typeof Revoke>;

/** `remaining` are the rules that still do what the revoked one did. */
export const Revoked = PolicyResult.extend({ remaining: z.array(EffectiveRule) });
export type Revoked = z.infer<typeof Revoked>;

/** A null agent is the whole fleet. */
export const Freeze = z.strictObject({ agent: Name.nullable(), ...because });

/** What is frozen afterwards: the fleet, and how many agents on their own. */
export const Frozen = PolicyResult.extend({ fleet_frozen: z.boolean(), frozen_agents: z.int() });
export type Frozen = z.infer<typeof Frozen>;

/** A point in history: a time or a policy version. */
export const Moment = z.union([Time, z.string().regex(/^\d{1,15}$/)], "give a time in UTC or a policy version");

export const Snapshot = z.object({ policy_version: z.int(), definitions: z.array(Change) });
export type Snapshot = z.infer<typeof Snapshot>;

export const Catalogue = z.array(z.object({ name: Pattern, entries: z.array(ToolEntry) }));
export type Catalogue = z.infer<typeof Catalogue>;

export const ExplainRequest = z.strictObject({
  agent: Name,
  action: Action,
  args: JsonObject.optional(),
  /** With it, no budget is spent and no standing approval is given. */
  at: Moment.optional(),
  /** An open task's id, or an imagined task. */
  task: z
    .union([TaskId, TaskRequest.pick({ vars: true, only: true }).extend({ marks: z.array(Mark).optional() })])
    .optional(),
});
export type ExplainRequest = z.infer<typeof ExplainRequest>;

const weighed = { text: z.string(), match: z.enum(["yes", "no", "maybe"]), why: z.string() };

export const Explanation = z.object({
  agent: Name,
  action: Action,
  verdict: Verdict,
  code: Code,
  tier: z.int(),
  reversible: z.boolean(),
  reason: z.string(),
  matched_rule: z.string(),
  ...Decision.pick({ message: true, budget: true, retry_after_ms: true, standing_approval: true, enforced: true })
    .shape,
  demand: ApprovalRequirement.optional(),
  /** In a task: the marks that the call was judged with. */
  marks: z.array(Mark).optional(),
  /** Each budget that the call would count on, with what is used before it. */
  budgets: z.array(Balance.omit({ agent: true, task: true, hash: true }).extend({ max: z.number() })),
  policy_version: z.int(),
  /** False when no definition or key names the agent, which then holds only the role `everyone`. */
  known_agent: z.boolean(),
  /** The decision order, up to the step that decided, with the rules or entries that name the action. */
  steps: z.array(
    z.object({ step: z.int(), question: z.string(), answer: z.boolean(), rules: z.array(z.object(weighed)) }),
  ),
});
export type Explanation = z.infer<typeof Explanation>;

/** `limit` keeps the newest versions. */
export const ChangesQuery = z.object({
  agent: Name.optional(),
  role: Name.optional(),
  tool: Pattern.optional(),
  budget: Name.optional(),
  before: z.coerce.number().int().min(1).optional(),
  limit: z.coerce.number().int().min(1).optional(),
});
export type ChangesQuery = z.infer<typeof ChangesQuery>;

/** Versions come newest first; `before` continues after a version of the last page. */
export const HistoryQuery = ChangesQuery.extend({ limit: z.coerce.number().int().min(1).max(200).default(50) });

export const HistoryEntry = z.object({
  policy_version: z.int(),
  at: Time,
  actor: z.string(),
  reason: z.string().optional(),
  command: z.enum(["apply", "grant", "revoke", "freeze", "unfreeze", "enroll", "revoke-key", "retire"]),
  changes: z.array(
    z.object({
      /** Such as `agent builder-7`, `role coder`, `tool fs:read`, `budget refunds` or `fleet`. */
      subject: z.string(),
      lines: z.array(z.string()),
      /** How the change widened; empty if it did not. It is absent where the event does not record it. */
      widens: z.array(z.string()).optional(),
    }),
  ),
  /** How many further changes the version holds. Ask by agent, role, tool or budget to see one. */
  more: z.int(),
});
export type HistoryEntry = z.infer<typeof HistoryEntry>;
