// The functions of CEL's extensions, by the name that a condition calls them by.
import type { Extension, Extensions } from "./extension.ts";
import { LISTS } from "./lists.ts";
import { MATH } from "./math.ts";
import { SETS } from "./sets.ts";
import { STRINGS } from "./strings.ts";
import { isMap, keysOf, Optional } from "./values.ts";

const OPTIONALS: Extensions = {
  "optional.of": { signatures: [], evaluate: ([value]) => new Optional(value) },
  "optional.none": { signatures: [], evaluate: () => new Optional() },
  "optional.ofNonZeroValue": {
    signatures: ["OptionalNamespace.ofNonZeroValue(A): optional<A>"],
    evaluate([value], run) {
      const held = isMap(value) ? keysOf(value, run) : value;
      const isZero = !held || (held as { length?: number }).length === 0 || (held as { ns?: bigint }).ns === 0n;
      return new Optional(isZero ? undefined : value);
    },
  },
  hasValue: { signatures: [], evaluate: ([of]) => (of instanceof Optional ? of.value !== undefined : undefined) },
  value: { signatures: [], evaluate: ([of]) => (of instanceof Optional ? of.value : undefined) },
};

export const EXTENSIONS: ReadonlyMap<string, Extension> = new Map(
  Object.entries({ ...STRINGS, ...LISTS, ...SETS, ...MATH, ...OPTIONALS }),
);

/** `math` in `math.abs(x)`, and the like. */
export const NAMESPACES: ReadonlySet<string> = new Set(
  [...EXTENSIONS.keys()].flatMap((name) => name.split(".").slice(0, -1)),
);
