import type { Change } from "@gatehouse/protocol/policy";
import { definitionOf } from "./rules.ts";
import { type Policy, TABLES } from "./state.ts";

/** One definition as it stands. It is null if there is none. */
export function currentDefinition(policy: Policy, kind: Change["kind"], name: string): Change {
  if (kind === "tool") return { kind, name, definition: policy.tools.get(name)?.map((entry) => entry.written) ?? null };
  if (kind === "budget") return { kind, name, definition: policy.budgets.get(name)?.written ?? null };
  if (kind === "program") return { kind, name, definition: policy.programs.get(name) ?? null };
  const holder = policy[TABLES[kind]].get(name);
  return { kind, name, definition: holder ? definitionOf(holder) : null };
}

export const tableOf = (policy: Policy, kind: Change["kind"]): ReadonlyMap<string, unknown> => policy[TABLES[kind]];

export const namesOf = (policy: Policy, kind: Change["kind"]): string[] => [...tableOf(policy, kind).keys()].sort();

export const KINDS = ["tool", "role", "agent", "budget", "program"] as const;

/** Every definition, in an order that does not depend on history. */
export const definitionsOf = (policy: Policy): Change[] =>
  KINDS.flatMap((kind) => namesOf(policy, kind).map((name) => currentDefinition(policy, kind, name)));
