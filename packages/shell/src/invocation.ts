// Sorts a command's words into its subcommand, flags and operands, by its program's description.
import type { Shape, ValueKind } from "@gatehouse/protocol/programs";
import { type Description, describe, type Flag } from "./description.ts";
import { addGap, couldBeFlag, flagId, isFlag, readFlag } from "./flags.ts";
import type { Word } from "./words.ts";

/** One value and what the program does with it. A command that it runs is several words. `at` is the word's index. */
export type Use = { readonly kind: ValueKind | "mention"; readonly words: readonly Word[]; readonly at: number };

export type Invocation = {
  /** The program and its subcommands, as the description spells them. */
  readonly path: string[];
  /** Those of the program and of each subcommand. */
  readonly descriptions: Description[];
  /** Each flag by its first spelling, behind the subcommand that it belongs to. */
  readonly flags: { readonly id: string; readonly value: Word | undefined; readonly flag: Flag }[];
  readonly operands: Word[];
  readonly uses: Use[];
  shape: Shape;
  /** The last word that the description cannot account for. Only a pattern that spells it out vouches for it. */
  gap: { readonly why: string; readonly at: number } | undefined;
  /** It could have flags beside those that were read. */
  moreFlags: boolean;
  /** What follows `path` is a subcommand that is not described, or could be any. */
  beyond: "undescribed" | "any" | undefined;
};

/** The kinds that take every word from theirs on. */
const TAKES_ALL = new Set(["command", "tool", "line"]);

function shapeOf(invocation: Invocation, { written, variants }: Description): Shape {
  let shape: Shape = written;
  for (const [names, variant] of variants) {
    const ids = names.map((name) => flagId(invocation, name));
    if (invocation.flags.some(({ id }) => ids.includes(id))) shape = { ...shape, ...variant };
  }
  return shape;
}

function useOperands(invocation: Invocation, { written, flags }: Description, places: readonly number[]): void {
  const { operands = [], rest } = invocation.shape;
  for (const [n, at] of places.entries()) {
    const word = invocation.operands[n] as Word;
    const kind = operands[n] ?? rest;
    if (kind === undefined) addGap(invocation, "has an operand that its description does not know", at);
    else if (n < operands.length && word.open?.several && !(kind === "endpoint" && word.open.kind === "glob"))
      addGap(invocation, "has an operand that could be several", at);
    invocation.uses.push({
      kind: written.target && n > 0 && n === places.length - 1 ? "write" : (kind ?? "mention"),
      words: [word],
      at,
    });
    for (const [start, name] of Object.entries(written.implies ?? {})) {
      const flag = flags.get(name);
      if (word.open !== undefined && word.open.prefix === "") invocation.moreFlags = true;
      else if (flag !== undefined && (word.open?.prefix ?? word.value).startsWith(start)) {
        invocation.flags.push({ id: flagId(invocation, flag.name), value: undefined, flag });
      }
    }
  }
}

/** Pure: it depends on no folder and no variable, so a rule's pattern is read by it too. */
export function invoke(name: string, program: Description, words: readonly Word[]): Invocation {
  const invocation: Invocation = {
    path: [name],
    descriptions: [program],
    flags: [],
    operands: [],
    uses: [],
    shape: program.written,
    gap: undefined,
    moreFlags: false,
    beyond: undefined,
  };
  const places: number[] = [];
  let [current, flagsEnded] = [program, false];
  for (let at = 1; at < words.length; at++) {
    const word = words[at] as Word;
    if (!flagsEnded && word.value === "--" && !word.open) {
      // `find` goes on reading its tests after `--`.
      flagsEnded = current.clusters;
      continue;
    }
    if (!flagsEnded && isFlag(current, word)) {
      at = readFlag(invocation, current, words, at);
      continue;
    }
    if (!flagsEnded && couldBeFlag(word) && current.written.other_flags === undefined) {
      addGap(invocation, "has a value that could be a flag", at);
      invocation.moreFlags = true;
    }
    if (places.length === 0) invocation.shape = shapeOf(invocation, current);
    const kind = invocation.shape.operands?.[places.length] ?? invocation.shape.rest;
    const expectsCommand = places.length === 0 && current.commands.size > 0;
    const command = expectsCommand && !word.open && !flagsEnded ? current.commands.get(word.value) : undefined;
    if (command !== undefined) {
      current = describe(command.program);
      invocation.path.push(command.name);
      invocation.descriptions.push(current);
      continue;
    }
    if (expectsCommand && (kind === undefined || word.open)) {
      addGap(invocation, "has a subcommand that its description does not know", at);
      invocation.beyond ??= word.open ? "any" : "undescribed";
    } else if (kind === undefined || !TAKES_ALL.has(kind)) {
      invocation.operands.push(word);
      places.push(at);
      flagsEnded ||= current.written.flags_first === true;
      continue;
    }
    const rest = words.slice(at);
    invocation.uses.push({ kind: invocation.beyond === undefined && kind ? kind : "mention", words: rest, at });
    for (const each of rest) invocation.operands.push(each);
    break;
  }
  invocation.shape = shapeOf(invocation, current);
  useOperands(invocation, current, places);
  return invocation;
}
