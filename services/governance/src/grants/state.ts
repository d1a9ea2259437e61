import type { RecordedPolicyEvent } from "@gatehouse/protocol/events";

/** What governance remembers of the policy beyond what a verdict needs. */
export type Grants = {
  readonly enrolledAt: Map<string, string>;
  /** Also those that have since been removed. */
  readonly everNamed: Readonly<Record<"role" | "tool" | "budget" | "program", Set<string>>>;
  changedAt: string;
};

export const noGrants = (): Grants => ({
  enrolledAt: new Map(),
  everNamed: { role: new Set(), tool: new Set(), budget: new Set(), program: new Set() },
  changedAt: "",
});

export function evolveGrants(grants: Grants, event: RecordedPolicyEvent): void {
  grants.changedAt = event.at;
  if (event.type === "KeysEnrolled") for (const { key } of event.data.keys) grants.enrolledAt.set(key, event.at);
  if (event.type !== "PolicyApplied") return;
  for (const { kind, name } of event.data.changes) if (kind !== "agent") grants.everNamed[kind].add(name);
}
