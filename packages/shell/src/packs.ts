// The packs that a policy file can include. `packs.json` is made from the YAML files beside it, so that reading it needs
// no YAML parser: `npx vitest run packages/shell/src/packs.test.ts -u` makes it again.
import type { Program } from "@gatehouse/protocol/programs";
import packs from "../packs/packs.json" with { type: "json" };
import type { Programs } from "./description.ts";

/** Each pack's documents, as a policy file would hold them. */
export const PACKS: ReadonlyMap<string, readonly unknown[]> = new Map(Object.entries(packs));

export const SHIPPED_PROGRAMS: Programs = new Map(
  Object.entries((packs.programs[0] as { programs: object }).programs as Record<string, Program>),
);
