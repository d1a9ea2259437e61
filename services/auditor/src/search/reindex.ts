import type { ReindexResult } from "@gatehouse/protocol/api/audit";
import type { Reading } from "./search.ts";
import { unbuiltSegments } from "./stored-parts.ts";

/** Builds the index where it is missing or of another version. Searches mostly want new entries, so those go first. */
export async function buildMissing({ sql, segments }: Reading, signal: AbortSignal): Promise<void> {
  const unbuilt = await unbuiltSegments(sql);
  for (const segment of segments.toReversed()) {
    if (signal.aborted) return;
    if (unbuilt.has(segment.summary.first)) await segment.buildIfMissing();
  }
}

/** Replaces the stored index from the entry `from` on, a segment at a time so that searches go on, until `signal`. */
export async function reindex({ segments }: Reading, from: number, signal: AbortSignal): Promise<ReindexResult> {
  let entries = 0;
  for (const { summary, isOpen, rebuild } of segments) {
    if (isOpen || summary.first < from) continue;
    if (signal.aborted) return { entries, next: summary.first };
    await rebuild();
    entries += summary.count;
  }
  return { entries, next: null };
}
