import type { Gap, Range } from "@gatehouse/protocol/ledger-entries";

/** The numbers seen of each run, as sorted ranges that do not touch. */
export type Numbering = Map<string, Range[]>;

/** Adds the numbers from `first` to `last`. */
export function include(numbering: Numbering, run: string, first: number, last: number = first): void {
  const ranges = numbering.get(run) ?? [];
  const newest = ranges[ranges.length - 1];
  if (newest?.[1] === first - 1) {
    newest[1] = last;
    return;
  }
  const touching = ranges.filter(([from, to]) => from <= last + 1 && to >= first - 1);
  const merged: Range = [Math.min(first, touching[0]?.[0] ?? first), Math.max(last, touching.at(-1)?.[1] ?? last)];
  ranges.splice(ranges.findLastIndex(([, to]) => to < first - 1) + 1, touching.length, merged);
  numbering.set(run, ranges);
}

export const covers = (ranges: readonly Range[] | undefined, number: number): boolean =>
  ranges !== undefined && number <= (ranges.findLast(([first]) => first <= number)?.[1] ?? -1);

/** What is missing below each run's highest number, less the gaps that are `accounted` for. */
export function gapsOf(numbering: Numbering, accounted: readonly Gap[]): Gap[] {
  const known: Numbering = structuredClone(numbering);
  for (const { run, numbers } of accounted) include(known, run, ...numbers);
  return [...known].flatMap(([run, ranges]) =>
    ranges
      .map(([first], at): Gap => ({ run, numbers: [(ranges[at - 1]?.[1] ?? 0) + 1, first - 1] }))
      .filter(({ numbers: [first, last] }) => first <= last),
  );
}

/** Turns ascending numbers into ranges. */
export function rangesOf(numbers: readonly number[]): Range[] {
  const ranges: Range[] = [];
  for (const number of numbers) {
    const last = ranges.at(-1);
    if (last?.[1] === number - 1) last[1] = number;
    else ranges.push([number, number]);
  }
  return ranges;
}
