// A program's description, in the form that reading a command looks things up in.
import type { FlagKind, Program, Shape } from "@gatehouse/protocol/programs";

/** By the program's name. */
export type Programs = ReadonlyMap<string, Program>;

/** `name` is the first of its spellings. */
export type Flag = { readonly name: string; readonly kind: FlagKind; readonly risky: boolean };

export type Description = {
  readonly written: Program;
  /** By each spelling. */
  readonly flags: ReadonlyMap<string, Flag>;
  /** Whether `-ab` is `-a -b`. It is not where a long flag has one dash, as in `go` and `find`. */
  readonly clusters: boolean;
  /** By each spelling, with the first as its name. */
  readonly commands: ReadonlyMap<string, { readonly name: string; readonly program: Program }>;
  /** What the command is like once it has one of these flags. A later one wins. */
  readonly variants: readonly (readonly [flags: readonly string[], shape: Shape])[];
  readonly variables: ReadonlySet<string>;
};

/** The spelling that stands for a count written as a flag, as in `head -5`. */
export const COUNT = "-NUM";

export const wordsIn = (text = ""): string[] => text.split(/\s+/).filter(Boolean);

const compiled = new WeakMap<Program, Description>();

function compile(written: Program): Description {
  const risky = new Set(wordsIn(written.risky));
  const flags = new Map<string, Flag>();
  for (const [kind, text] of Object.entries(written.flags ?? {}) as [FlagKind, string][]) {
    for (const spellings of wordsIn(text).map((flag) => flag.split("|"))) {
      const flag = { name: spellings[0] as string, kind, risky: spellings.some((spelling) => risky.has(spelling)) };
      for (const spelling of spellings) flags.set(spelling, flag);
    }
  }
  const commands = Object.entries(written.commands ?? {}).flatMap(([names, program]) =>
    wordsIn(names).flatMap((each) =>
      each.split("|").map((spelling, _, [name = ""]) => [spelling, { name, program }] as const),
    ),
  );
  return {
    written,
    flags,
    clusters: ![...flags.keys()].some((spelling) => /^-[a-z]{2}/.test(spelling)),
    commands: new Map(commands),
    variants: Object.entries(written.with ?? {}).map(([names, shape]) => [
      wordsIn(names).map((name) => flags.get(name)?.name ?? name),
      shape,
    ]),
    variables: new Set(wordsIn(written.variables)),
  };
}

/** Each is compiled when a line first uses it, so that a hook pays for no others. */
export function describe(written: Program): Description {
  if (!compiled.has(written)) compiled.set(written, compile(written));
  return compiled.get(written) as Description;
}

export function descriptionOf(programs: Programs, name: string): Description | undefined {
  const written = programs.get(name);
  return written && describe(written);
}
