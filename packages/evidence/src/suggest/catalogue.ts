// Catalogue entries for what observed agents did and the catalogue does not know. Only a person can tell what can be
// undone, so all but Gatehouse's own read actions are drafted as irreversible.
import { currentDefinition } from "@gatehouse/policy/definitions";
import type { JudgedPart } from "@gatehouse/policy/shell-parts/by-parts";
import { SHELL } from "@gatehouse/policy/shell-parts/parts";
import type { Policy } from "@gatehouse/policy/state";
import type { ToolEntry } from "@gatehouse/protocol/policy";
import { type Program, ProgramName } from "@gatehouse/protocol/programs";
import { isProjectsOwn, patternFor, wrappedBy } from "./commands.ts";
import { entryOf, type Room } from "./room.ts";

const MAX_ACTIONS = 10_000;
const MAX_PROGRAMS = 200;
const MAX_PATTERNS = 50;
/** A program is taken for a wrapper if at least this share of its commands go on with a known program. */
const WRAPPING_SHARE = 0.5;

const READS = new Set(["fs:read", "http:get"]);
const READ: ToolEntry = { tier: 0, reversible: true };
const IRREVERSIBLE: ToolEntry = { tier: 3, reversible: false };

/** `definition` holds the entries that the name has today. */
export type ToolSuggestion = {
  kind: "tool";
  name: string;
  definition: ToolEntry[];
  drafted: { entry: ToolEntry; calls: number }[];
};
export type ProgramSuggestion = { kind: "program"; name: string; definition: Program };

type Count = { calls: number };
type ProgramSeen = Count & { wraps: number; readonly patterns: Map<string, Count & { wrapped?: string }> };

export function catalogueDraft(policy: Policy, room: Room) {
  const actions = new Map<string, Count>();
  const programs = new Map<string, ProgramSeen>();

  function take({ call: { action, part }, profile, classification, judged }: JudgedPart): void {
    if (profile.entries.length === 0) {
      const seen = entryOf(actions, action, { room, most: MAX_ACTIONS, bytes: 30 }, () => ({ calls: 0 }));
      if (seen) seen.calls++;
    }
    const command = part?.command;
    if (!command || action !== SHELL || classification.reversible || !isProjectsOwn(command)) return;
    const open = () => ({ calls: 0, wraps: 0, patterns: new Map() });
    const program = entryOf(programs, command.words[0]?.value ?? "", { room, most: MAX_PROGRAMS, bytes: 300 }, open);
    if (program === undefined) return;
    const wrapped = wrappedBy(command);
    program.calls++;
    // The command inside a described wrapper needs a grant too, which the draft for the wrapper's would lack.
    if (wrapped !== undefined && judged.code !== "not_granted") program.wraps++;
    const pattern = patternFor(command);
    const limits = { room, most: MAX_PATTERNS, bytes: 50 };
    const seen = pattern && entryOf(program.patterns, pattern, limits, () => ({ calls: 0, wrapped }));
    if (seen) seen.calls++;
  }

  const isWrapper = (name: string, { calls, wraps }: ProgramSeen): boolean =>
    wraps > 1 && wraps >= WRAPPING_SHARE * calls && ProgramName.safeParse(name).success;

  /** Once a wrapper is described, the command in it gets a verdict of its own, and the pattern need not spell it. */
  function patternsOf(name: string, program: ProgramSeen): [string, number][] {
    const counts = new Map<string, number>();
    for (const [spelt, { calls, wrapped }] of program.patterns) {
      const pattern = wrapped !== undefined && isWrapper(name, program) ? `${name} ${wrapped} *` : spelt;
      counts.set(pattern, (counts.get(pattern) ?? 0) + calls);
    }
    return [...counts].sort(([a], [b]) => (a < b ? -1 : 1));
  }

  function shellEntries(): ToolSuggestion[] {
    const definition = (currentDefinition(policy, "tool", SHELL).definition ?? []) as ToolEntry[];
    // An entry with a condition outranks the general one, so it must ask for the same people.
    const general = actions.has(SHELL) ? [IRREVERSIBLE] : definition.filter(({ where, when }) => !where && !when);
    const own = [...programs]
      .sort(([, a], [, b]) => b.calls - a.calls)
      .flatMap(([name, program]) => patternsOf(name, program))
      .map(([pattern, calls]) => {
        const { tier, reversible, ...people } = general[0] ?? IRREVERSIBLE;
        return { entry: { ...IRREVERSIBLE, where: { command: { shell: [pattern] } }, ...people }, calls };
      });
    const calls = actions.get(SHELL)?.calls;
    const drafted = [...(general.length === 1 ? own : []), ...(calls ? [{ entry: IRREVERSIBLE, calls }] : [])];
    return drafted.length > 0 ? [{ kind: "tool", name: SHELL, definition, drafted }] : [];
  }

  function finish(): (ToolSuggestion | ProgramSuggestion)[] {
    // An entry for `FS:READ` would be a maybe for `fs:read`, and so put every read of the fleet to a person.
    const isTwin = (name: string) => name !== name.toLowerCase() && actions.has(name.toLowerCase());
    const tools = [...actions]
      .filter(([name]) => name !== SHELL && !isTwin(name))
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([name, { calls }]): ToolSuggestion => {
        return {
          kind: "tool",
          name,
          definition: [],
          drafted: [{ entry: READS.has(name) ? READ : IRREVERSIBLE, calls }],
        };
      });
    const wrappers = [...programs]
      .filter(([name, program]) => isWrapper(name, program))
      .map(([name]): ProgramSuggestion => ({ kind: "program", name, definition: { rest: "command" } }));
    return [...tools, ...shellEntries(), ...wrappers];
  }
  return { take, finish };
}
