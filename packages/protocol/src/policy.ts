// Policy as events store it. The forms that people type are read into these by `@gatehouse/policy-files`.
import * as z from "zod";
import { Name, Pattern, Time } from "./names.ts";

const Texts = z.array(z.string().min(1)).min(1);

export const ArgumentTest = z.union([
  z.strictObject({ glob: Texts }),
  z.strictObject({ host: Texts }),
  z.strictObject({ shell: Texts }),
]);
export type ArgumentTest = z.infer<typeof ArgumentTest>;

const conditions = { where: z.record(z.string(), ArgumentTest).optional(), when: z.string().optional() };

export const Rule = z.union([Pattern, z.strictObject({ action: Pattern, ...conditions, until: Time.optional() })]);
export type Rule = z.infer<typeof Rule>;

export const List = z.enum(["allow", "deny", "escalate"]);
export type List = z.infer<typeof List>;

export const RoleDefinition = z.strictObject({
  roles: z.array(Name).optional(),
  allow: z.array(Rule).optional(),
  deny: z.array(Rule).optional(),
  escalate: z.array(Rule).optional(),
});
export type RoleDefinition = z.infer<typeof RoleDefinition>;

export const Tier = z.int().min(0).max(3);

export const ToolEntry = z.strictObject({
  tier: Tier,
  reversible: z.boolean(),
  ...conditions,
  approvals: z.int().min(1).max(20).optional(),
  approvers: z.array(Name).optional(),
  gate_ttl_ms: z.int().positive().optional(),
  /** The digest of a reviewed MCP tool's description and schema. */
  pin: z.string().max(128).optional(),
});
export type ToolEntry = z.infer<typeof ToolEntry>;

/** Replaces one agent, role or tool name. A null definition removes it. */
export const Change = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("agent"), name: Name, definition: RoleDefinition.nullable() }),
  z.strictObject({ kind: z.literal("role"), name: Name, definition: RoleDefinition.nullable() }),
  z.strictObject({ kind: z.literal("tool"), name: Pattern, definition: z.array(ToolEntry).min(1).nullable() }),
]);
export type Change = z.infer<typeof Change>;
