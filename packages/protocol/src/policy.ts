// Policy as events store it. The forms that people type are read into these by `@gatehouse/policy-files`.
import * as z from "zod";
import { Mark, Name, Pattern, Time } from "./names.ts";
import { ProgramName, programSchema } from "./programs.ts";

const Texts = z.array(z.string().min(1)).min(1);

export const ArgumentTest = z.union([
  z.strictObject({ glob: Texts }),
  z.strictObject({ host: Texts }),
  z.strictObject({ email: Texts }),
  z.strictObject({ shell: Texts }),
]);
export type ArgumentTest = z.infer<typeof ArgumentTest>;

const conditions = { where: z.record(z.string(), ArgumentTest).optional(), when: z.string().optional() };

/** It matches once the call's task has all of these marks. */
const after = z.array(Mark).min(1).optional();

/** In a list of approvers, this stands for the person who owns the calling agent. */
export const OWNER = "$owner";

const whoApproves = {
  approvals: z.int().min(1).max(20).optional(),
  approvers: z.array(z.union([Name, z.literal(OWNER)])).optional(),
};

const selector = { action: Pattern, ...conditions };

/** A rule that only says which calls it means, as in a task's `only` and in a standing approval. */
export const PlainRule = z.union([Pattern, z.strictObject({ ...selector, until: Time.optional() })]);
export type PlainRule = z.infer<typeof PlainRule>;

export const Rule = z.union([
  Pattern,
  z.strictObject({
    ...selector,
    until: Time.optional(),
    after,
    ...whoApproves,
    /** On a ban: what the agent should do instead. */
    message: z.string().min(1).max(500).optional(),
  }),
]);
export type Rule = z.infer<typeof Rule>;

export const List = z.enum(["allow", "deny", "escalate", "review"]);
export type List = z.infer<typeof List>;

export const RoleDefinition = z.strictObject({
  roles: z.array(Name).optional(),
  allow: z.array(Rule).optional(),
  deny: z.array(Rule).optional(),
  escalate: z.array(Rule).optional(),
  review: z.array(Rule).optional(),
  /** Only on an agent: the person whom `$owner` means. */
  owner: Name.optional(),
  /** Only on an agent: until then, most refusals are recorded and not enforced. */
  observe_until: Time.optional(),
});
export type RoleDefinition = z.infer<typeof RoleDefinition>;

export const Tier = z.int().min(0).max(3);

export const ToolEntry = z.strictObject({
  tier: Tier,
  reversible: z.boolean(),
  ...conditions,
  ...whoApproves,
  gate_ttl_ms: z.int().positive().optional(),
  /** The digest of a reviewed MCP tool's description and schema. */
  pin: z.string().max(128).optional(),
  /** The arguments that are always masked. */
  mask: z.array(z.string().min(1).max(256)).optional(),
  /** What an allowed call sets on its task. */
  marks: z.array(Mark).optional(),
  /** The longest life of a standing approval. Without it, none covers the call. */
  standing_ms: z.int().positive().optional(),
  /** The person at a coding agent's terminal may approve the call there. */
  terminal: z.boolean().optional(),
});
export type ToolEntry = z.infer<typeof ToolEntry>;

export const Budget = z.strictObject({
  ...selector,
  after,
  /** Whose calls count. With neither, everyone's do. */
  role: Name.optional(),
  agent: Name.optional(),
  /** CEL. Without it each call counts 1. */
  sum: z.string().optional(),
  /** CEL. There is a total for each combination of values. */
  by: z.array(z.string()).min(1).max(8).optional(),
  max: z.number().min(0),
  per_ms: z.int().positive().optional(),
  /** What a call past the budget gets. The default is `deny`. */
  past: z.enum(["deny", "escalate"]).optional(),
  ...whoApproves,
});
export type Budget = z.infer<typeof Budget>;

/** Replaces one agent, role, tool name, budget or program. A null definition removes it. */
export const Change = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("agent"), name: Name, definition: RoleDefinition.nullable() }),
  z.strictObject({ kind: z.literal("role"), name: Name, definition: RoleDefinition.nullable() }),
  z.strictObject({ kind: z.literal("tool"), name: Pattern, definition: z.array(ToolEntry).min(1).nullable() }),
  z.strictObject({ kind: z.literal("budget"), name: Name, definition: Budget.nullable() }),
  z.strictObject({ kind: z.literal("program"), name: ProgramName, definition: programSchema(z.boolean()).nullable() }),
]);
export type Change = z.infer<typeof Change>;
