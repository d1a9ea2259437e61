// Reading a field of a map or an item of a list.
import { type Failure, isMap, Optional } from "./values.ts";

/** Undefined if the container is of the wrong type for the key. That is a failure even for an optional field. */
function holds(container: unknown, key: unknown): boolean | undefined {
  const fits = Array.isArray(container) ? Number.isInteger(key) : isMap(container) && typeof key === "string";
  return fits ? Object.hasOwn(container as object, key as string) : undefined;
}

export function has(container: unknown, key: string): boolean | undefined {
  if (!(container instanceof Optional)) return holds(container, key);
  return container.value !== undefined && holds(container.value, key);
}

/** After one optional step, such as `args.?a`, each further step is optional too. */
export function member(container: unknown, key: unknown, optional: boolean, missing: Failure): unknown {
  if (container instanceof Optional) {
    return container.value === undefined ? container : member(container.value, key, true, missing);
  }
  const held = holds(container, key);
  if (held === undefined || !(held || optional)) return missing;
  const value = held ? (container as Record<string, unknown>)[key as string] : undefined;
  return optional ? new Optional(value) : value;
}
