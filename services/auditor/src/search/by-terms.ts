import { type IndexedLine, linesAt, type Queries } from "../ledger/blocks.ts";
import type { Segment } from "./segments.ts";

/** The entries that the index lists under any of the terms, oldest first. Values may share a term, so check each. */
export async function* linesWith(
  sql: Queries,
  segments: readonly Segment[],
  terms: ReadonlySet<number>,
): AsyncGenerator<IndexedLine> {
  if (terms.size === 0) return;
  for (const { summary, offsetsOfAny } of segments) {
    const indexes = (await offsetsOfAny(terms)).map((offset) => summary.first + offset);
    if (indexes.length > 0) for await (const lines of linesAt(sql, indexes)) yield* lines;
  }
}
