import { TOO_MANY_VALUES } from "@gatehouse/ledger/index/terms";
import { holdsRecord, MAX_SEGMENT_ENTRIES } from "@gatehouse/ledger/segment";
import type { Query } from "./query.ts";
import type { Segment } from "./segments.ts";

/** The most segments that are read at once. */
const READ_AHEAD = 8;

const NONE: Uint16Array = new Uint16Array();
const EVERY_OFFSET: Uint16Array = Uint16Array.from({ length: MAX_SEGMENT_ENTRIES }, (_, offset) => offset);

/** A typed array's own `filter` takes 45 ms on two million entries, where a whole count by action takes 31 ms with this. */
function keep(offsets: Uint16Array, takes: (offset: number) => boolean): Uint16Array {
  const kept = new Uint16Array(offsets.length);
  let length = 0;
  for (let at = 0; at < offsets.length; at++) if (takes(offsets[at] as number)) kept[length++] = offsets[at] as number;
  return kept.subarray(0, length);
}

/** A test of membership in an ascending list. It must be asked about ascending offsets, as in a merge. */
function memberOf(list: Uint16Array): (offset: number) => boolean {
  let at = 0;
  return (offset) => {
    while (at < list.length && (list[at] as number) < offset) at++;
    return list[at] === offset;
  };
}

/**
 * The offsets, ascending, of all entries that the query takes, and of the rare others that share a hash with them.
 * Each step reads its part of the index only if some are left.
 */
async function candidatesIn(segment: Segment, query: Query): Promise<Uint16Array> {
  const { sinceMs, untilMs, takesShape, entryTerms, userTerms, contextTerms } = query;
  const { count, earliest_ms, latest_ms } = segment.summary;
  let offsets = EVERY_OFFSET.subarray(0, count);
  const narrow = (list: Uint16Array) =>
    offsets.length === count ? keep(list, (offset) => offset < count) : keep(offsets, memberOf(list));

  for (const term of entryTerms) if (offsets.length > 0) offsets = narrow(await segment.offsets("entry", term));
  for (const term of userTerms) if (offsets.length > 0) offsets = narrow(await segment.offsets("payload", term));
  for (const term of contextTerms) {
    if (offsets.length === 0) return NONE;
    const [listed, unindexed] = await Promise.all([
      segment.offsets("payload", term),
      segment.offsets("payload", TOO_MANY_VALUES),
    ]);
    offsets = narrow(unindexed.length === 0 ? listed : Uint16Array.from(new Set([...listed, ...unindexed])).sort());
  }
  if (takesShape !== undefined && offsets.length > 0) {
    const taken = (await segment.shapes()).map(takesShape);
    if (!taken.includes(true)) return NONE;
    if (taken.includes(false)) {
      const ids = await segment.shapeIds();
      offsets = keep(offsets, (offset) => taken[ids[offset] as number] === true);
    }
  }
  if ((earliest_ms < sinceMs || latest_ms >= untilMs) && offsets.length > 0) {
    const timesMs = await segment.timesMs();
    offsets = keep(
      offsets,
      (offset) => (timesMs[offset] as number) >= sinceMs && (timesMs[offset] as number) < untilMs,
    );
  }
  return offsets;
}

export type Candidates = { readonly segment: Segment; readonly offsets: Uint16Array };

/** Each segment that has candidates, in the order given. The longer the search goes on, the further it reads ahead. */
export async function* candidates(segments: readonly Segment[], query: Query): AsyncGenerator<Candidates> {
  const { sinceMs, untilMs, ref } = query;
  const possible = segments.filter(
    ({ summary }) =>
      summary.latest_ms >= sinceMs &&
      summary.earliest_ms < untilMs &&
      (ref === undefined || holdsRecord(summary, ref.run, ref.number)),
  );
  for (let at = 0, width = 1; at < possible.length; at += width, width = Math.min(2 * width, READ_AHEAD)) {
    const read = possible.slice(at, at + width).map(async (segment) => {
      return { segment, offsets: await candidatesIn(segment, query) };
    });
    yield* (await Promise.all(read)).filter(({ offsets }) => offsets.length > 0);
  }
}
