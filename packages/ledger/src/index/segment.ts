// The search index of consecutive entries. It is a pure function of them, so verification builds it again and compares.
import type { Gap, Range } from "@gatehouse/protocol/ledger-entries";
import { agentOf, contextIn, gateOf, type Line } from "../line.ts";
import { covers, include, type Numbering } from "../numbering.ts";
import { type Shape, sameShape, shapeOf } from "./shape.ts";
import {
  BUCKETS,
  bucketName,
  CROWDED,
  encodePostings,
  MAX_CONTEXT_TERMS,
  OFFSETS,
  someContextValue,
  type TermFamily,
  termOf,
} from "./terms.ts";

/** Enough to pass a segment by, and to know which records the ledger holds. */
export type Summary = {
  readonly first: number;
  readonly count: number;
  readonly earliest_ms: number;
  readonly latest_ms: number;
  readonly runs: readonly (readonly [run: string, numbers: Range[]])[];
  /** The gaps that its recovery entries account for. */
  readonly lost: readonly Gap[];
};

export const MAX_SEGMENT_ENTRIES = OFFSETS;

/** An auditor reads the open segment's entries again when it starts, so their text has a bound too. */
export const isFull = (entries: number, chars: number): boolean => entries >= OFFSETS || chars >= 64 * 2 ** 20;

export type OpenSegment = ReturnType<typeof openSegment>;

export function openSegment(first: number) {
  let count = 0;
  let [earliestMs, latestMs] = [Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER];
  const runs: Numbering = new Map();
  const lost: Gap[] = [];
  const agentPlaces = new Map<string | null, number>();
  const shapes: Shape[] = [];
  const shapePlacesByAction = new Map<string | null, number[]>();
  const agentColumn = new Uint16Array(MAX_SEGMENT_ENTRIES);
  const shapeColumn = new Uint16Array(MAX_SEGMENT_ENTRIES);
  const timeColumn = new Float64Array(MAX_SEGMENT_ENTRIES);
  const buckets = () => Array.from({ length: BUCKETS }, (): number[] => []);
  const postings = { entry: buckets(), context: buckets() };

  function post(family: number[][], term: number): void {
    family[term % BUCKETS]?.push(term * OFFSETS + count);
  }

  function placeAgent(agent: string | null): number {
    const place = agentPlaces.get(agent);
    return place ?? agentPlaces.set(agent, agentPlaces.size).size - 1;
  }

  function placeShape(shape: Shape): number {
    const places = shapePlacesByAction.get(shape[1]) ?? [];
    for (const place of places) if (sameShape(shapes[place] as Shape, shape)) return place;
    shapePlacesByAction.set(shape[1], [...places, shapes.length]);
    return shapes.push(shape) - 1;
  }

  function postContext(context: unknown): void {
    let values = 0;
    someContextValue(context, (key, text) => {
      const crowded = ++values > MAX_CONTEXT_TERMS;
      post(postings.context, crowded ? CROWDED : termOf(key, text));
      return crowded;
    });
  }

  function forgetContext(indexes: readonly Range[]): void {
    if ((indexes.at(-1)?.[1] ?? -1) < first) return;
    const erased = new Uint8Array(count);
    for (const [from, to] of indexes) erased.fill(1, Math.max(0, from - first), Math.max(0, to + 1 - first));
    postings.context = postings.context.map((bucket) => bucket.filter((posting) => !erased[posting % OFFSETS]));
  }

  function add({ entry, payload, run, number, timeMs }: Line): void {
    const [agent, gate] = [agentOf(entry), gateOf(entry)];
    agentColumn[count] = placeAgent(agent);
    shapeColumn[count] = placeShape(shapeOf(entry));
    timeColumn[count] = timeMs;
    earliestMs = Math.min(earliestMs, timeMs);
    latestMs = Math.max(latestMs, timeMs);
    include(runs, run, number);
    post(postings.entry, termOf(run, String(number)));
    if (agent !== null) post(postings.entry, termOf("agent", agent));
    if (gate !== null) post(postings.entry, termOf("gate", gate));
    postContext(contextIn(payload));
    if (entry.kind === "report") post(postings.entry, termOf("about", entry.about));
    if (entry.kind === "erasure") forgetContext(entry.indexes);
    if (entry.kind === "recovery") for (const gap of entry.gaps) lost.push(gap);
    count++;
  }

  const bytesOf = (column: Uint16Array | Float64Array) =>
    new Uint8Array(column.buffer, 0, count * column.BYTES_PER_ELEMENT);

  // `agents` and `shapes` are JSON lists. `agent` and `shape` hold a place in them for each entry.
  const encoders = new Map<string, () => Uint8Array>([
    ["agents", () => Buffer.from(JSON.stringify([...agentPlaces.keys()]))],
    ["shapes", () => Buffer.from(JSON.stringify(shapes))],
    ["agent", () => bytesOf(agentColumn)],
    ["shape", () => bytesOf(shapeColumn)],
    ["time", () => bytesOf(timeColumn)],
  ]);
  for (const family of ["entry", "context"] satisfies TermFamily[]) {
    for (let bucket = 0; bucket < BUCKETS; bucket++) {
      encoders.set(bucketName(family, bucket), () => encodePostings(postings[family][bucket] ?? []));
    }
  }

  return {
    first,
    add,
    part: (name: string): Uint8Array => encoders.get(name)?.() ?? new Uint8Array(),
    /** Every part that is not empty. */
    parts: () => [...encoders].map(([name, encode]) => ({ name, data: encode() })).filter(({ data }) => data.length),
    summary: (): Summary =>
      structuredClone({ first, count, earliest_ms: earliestMs, latest_ms: latestMs, runs: [...runs], lost }),
  };
}

export const holdsRecord = (summary: Summary, run: string, number: number): boolean =>
  summary.runs.some(([name, numbers]) => name === run && covers(numbers, number));
