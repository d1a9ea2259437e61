// The ledger is divided into segments of consecutive entries. Each full one has a stored summary, so that an auditor
// knows which records the ledger holds without reading them. The summary is a stored format, unlike the search index.
import type { Gap, Range } from "@gatehouse/protocol/ledger-entries";
import type { Line } from "./line.ts";
import { covers, include, type Numbering } from "./numbering.ts";

export type Summary = {
  readonly first: number;
  readonly count: number;
  readonly earliest_ms: number;
  readonly latest_ms: number;
  readonly runs: readonly (readonly [run: string, numbers: Range[]])[];
  /** The gaps that the segment's recovery entries account for. */
  readonly lost: readonly Gap[];
};

export const MAX_SEGMENT_ENTRIES = 2 ** 16;

/** An auditor reads the last, open segment's entries again when it starts, so their text has a bound too. */
export const isFull = (entries: number, chars: number): boolean =>
  entries >= MAX_SEGMENT_ENTRIES || chars >= 64 * 2 ** 20;

export type Summariser = ReturnType<typeof summariser>;

export function summariser(first: number) {
  let count = 0;
  let [earliestMs, latestMs] = [Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER];
  const runs: Numbering = new Map();
  const lost: Gap[] = [];
  return {
    first,
    add({ entry, run, number, timeMs }: Line): void {
      earliestMs = Math.min(earliestMs, timeMs);
      latestMs = Math.max(latestMs, timeMs);
      include(runs, run, number);
      if (entry.kind === "recovery") for (const gap of entry.gaps) lost.push(gap);
      count++;
    },
    summary: (): Summary =>
      structuredClone({ first, count, earliest_ms: earliestMs, latest_ms: latestMs, runs: [...runs], lost }),
  };
}

export const holdsRecord = (summary: Summary, run: string, number: number): boolean =>
  summary.runs.some(([name, numbers]) => name === run && covers(numbers, number));
