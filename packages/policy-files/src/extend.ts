// A file adds to the tools and programs of the packs that it includes, so that a team writes only what is its own.
import type { Change } from "@gatehouse/protocol/policy";
import type { Program } from "@gatehouse/protocol/programs";

function merge<Value>(
  base: Partial<Record<string, Value>> = {},
  own: Partial<Record<string, Value>> = {},
  both: (base: Value, own: Value) => Value,
): Record<string, Value> {
  const merged = new Map(Object.entries(base) as [string, Value][]);
  for (const [key, value] of Object.entries(own) as [string, Value][]) {
    merged.set(key, merged.has(key) ? both(merged.get(key) as Value, value) : value);
  }
  return Object.fromEntries(merged);
}

const joined = (base: string, own: string): string => `${base} ${own}`;

function extendProgram(base: Program, own: Program): Program {
  const program = { ...base, ...own };
  if (base.flags && own.flags) program.flags = merge(base.flags, own.flags, joined);
  if (base.commands && own.commands) program.commands = merge(base.commands, own.commands, extendProgram);
  if (base.with && own.with) program.with = { ...base.with, ...own.with };
  if (base.implies && own.implies) program.implies = { ...base.implies, ...own.implies };
  if (base.risky && own.risky) program.risky = joined(base.risky, own.risky);
  if (base.variables && own.variables) program.variables = joined(base.variables, own.variables);
  return program;
}

/** Undefined for the kinds that cannot be added to. A file's own entries come first, so that a mistake finds its line. */
export function extend(packed: Change, own: Change): Change | undefined {
  if (packed.kind === "tool" && own.kind === "tool") {
    return { ...own, definition: [...(own.definition ?? []), ...(packed.definition ?? [])] };
  }
  if (packed.kind !== "program" || own.kind !== "program") return undefined;
  return { ...own, definition: extendProgram(packed.definition ?? {}, own.definition ?? {}) };
}
