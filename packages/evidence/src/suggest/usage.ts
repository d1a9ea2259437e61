// What is remembered of one agent's calls of one action, in a size that does not grow with their number.
import { type Arguments, lastWordOf, type TestKind } from "./arguments.ts";
import { isCovered, joinFolders } from "./folders.ts";
import { entryOf, type Room, reserve } from "./room.ts";

const DAY_MS = 86_400_000;
const MAX_SHAPES = 8;
const MAX_TESTS = 8;
const MAX_NUMBERS = 8;
const MAX_PATTERNS = 128;

/** A number of any other name may well name something, as `order: 17` does. */
const AMOUNT = /^(amount|total|sum|price|cost|fee|cents|quantity)$/;
export const isAmount = (key: string): boolean => AMOUNT.test(lastWordOf(key));

/** A total for each day in UTC, of which the current and the highest are kept. */
type Daily = { day: number; today: number; busiest: number };
export type NumberSeen = Daily & { calls: number; least: number; most: number };

/** The calls that have the same arguments to test, and so can share a rule. A pattern's value is its `rises`. */
export type Shape = {
  calls: number;
  readonly tests: { key: string; kind: TestKind; patterns: Map<string, boolean> }[];
};

/** `calls` counts them all, also those for which no shape could be drafted. */
export type Usage = Daily & {
  calls: number;
  readonly shapes: Map<string, Shape>;
  numbers?: Map<string, NumberSeen>;
  /** Some calls had a path, URL or command that cannot be bounded, so no rule may be without a test. */
  hasUnbounded?: true;
};

export const BYTES_PER_USAGE = 300;
export const openUsage = (): Usage => ({ calls: 0, day: 0, today: 0, busiest: 0, shapes: new Map() });

function addToDay(daily: Daily, amount: number, nowMs: number): void {
  const day = Math.floor(nowMs / DAY_MS);
  if (day > daily.day) [daily.day, daily.today] = [day, 0];
  daily.today += amount;
  daily.busiest = Math.max(daily.busiest, daily.today);
}

function addPattern({ kind, patterns }: Shape["tests"][number], text: string, rises: boolean, room: Room): boolean {
  if (patterns.has(text) || (kind === "glob" && isCovered(patterns, text))) return true;
  if (patterns.size >= MAX_PATTERNS || !reserve(room, 100 + 2 * text.length)) return false;
  patterns.set(text, rises);
  if (kind === "glob") joinFolders(patterns);
  return true;
}

export function addCall(usage: Usage, found: Arguments | undefined, nowMs: number, room: Room): void {
  usage.calls++;
  addToDay(usage, 1, nowMs);
  if (found === undefined) return;
  for (const [key, value] of found.numbers) {
    usage.numbers ??= reserve(room, 200) ? new Map() : undefined;
    const open = () => ({ calls: 0, least: value, most: value, day: 0, today: 0, busiest: 0 });
    const seen = usage.numbers && entryOf(usage.numbers, key, { room, most: MAX_NUMBERS, bytes: 120 }, open);
    if (seen === undefined) continue;
    [seen.calls, seen.least, seen.most] = [seen.calls + 1, Math.min(seen.least, value), Math.max(seen.most, value)];
    addToDay(seen, value, nowMs);
  }

  const { tested } = found;
  const kinds = new Map(tested.map(({ key, kind }) => [key, kind]));
  if (kinds.size > MAX_TESTS || tested.some(({ key, kind, patterns }) => !patterns || kinds.get(key) !== kind)) {
    usage.hasUnbounded = true;
    return;
  }
  const id = [...kinds].sort().join(" ");
  const shape = entryOf(usage.shapes, id, { room, most: MAX_SHAPES, bytes: 120 + 300 * kinds.size }, () => ({
    calls: 0,
    tests: [...kinds].sort().map(([key, kind]) => ({ key, kind, patterns: new Map() })),
  }));
  const fits = tested.every(({ key, patterns }) => {
    const test = shape?.tests.find((each) => each.key === key);
    return test && patterns?.every(({ text, rises = false }) => addPattern(test, text, rises, room));
  });
  if (shape && fits) shape.calls++;
}
