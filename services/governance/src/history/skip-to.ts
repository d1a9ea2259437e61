import type { Fold } from "./fold.ts";

type Fields = Record<string, unknown>;

const isPlain = (value: unknown): value is Fields => (value as object | undefined)?.constructor === Object;

function fill(target: Fields, source: Fields): void {
  for (const [name, value] of Object.entries(source)) {
    const held = target[name];
    if (held instanceof Map) for (const [key, item] of value as typeof held) held.set(key, item);
    else if (held instanceof Set) for (const item of value as typeof held) held.add(item);
    // Events replace the catalogue whole, and an empty one shares its parts with every other.
    else if (isPlain(held) && isPlain(value) && name !== "catalogue") fill(held, value);
    else target[name] = value;
  }
}

/**
 * Makes an empty fold equal to the snapshot. Routes take hold of parts of the state, such as its policy, before anything
 * is loaded, so each object, map and set is filled and not replaced.
 */
export function skipTo(fold: Fold, { state, ...place }: Fold): void {
  fill(fold.state, state);
  Object.assign(fold, place);
}
