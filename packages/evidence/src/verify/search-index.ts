// Computes each segment's summary and search index again, so that a search can hide no entry. A part of the index that
// is not stored hides nothing, because the auditor builds it before it answers.
import { hash } from "node:crypto";
import type { FrameOf } from "@gatehouse/ledger/bundle";
import { INDEX_VERSION, type Indexer, indexer } from "@gatehouse/ledger/index/indexer";
import type { Line } from "@gatehouse/ledger/line";
import { isFull, MAX_SEGMENT_ENTRIES, type Summariser, summariser } from "@gatehouse/ledger/segment";
import type { Problems } from "./problems.ts";

type Stored = FrameOf<"segment">;
type Computed = { readonly segment: Summariser; readonly index: Indexer | undefined };

export function indexCheck(problems: Problems) {
  const announced: Stored[] = [];
  let computed: Computed | undefined;
  let nextFirst = 0;
  let openChars = 0;
  let unchecked = 0;

  const badSummary = ({ first, count }: Stored) =>
    problems.add("index", first, `the summary of entries ${first} to ${first + count - 1} does not fit them`);

  function compare(stored: Stored, { segment, index }: Computed): void {
    const { first, count, summary, parts } = stored;
    if (summary !== JSON.stringify(segment.summary())) badSummary(stored);
    if (index === undefined) unchecked += count;
    else if (Object.entries(parts).some(([name, digest]) => digest !== hash("sha256", index.part(name)))) {
      const message = `the search index of entries ${first} to ${first + count - 1} does not fit them`;
      problems.add("index", first, `${message}; \`gatehouse audit reindex\` builds it again`);
    }
  }

  return {
    segment(stored: Stored): void {
      if (stored.first === nextFirst && stored.count > 0 && stored.count <= MAX_SEGMENT_ENTRIES) announced.push(stored);
      else badSummary({ ...stored, first: nextFirst, count: stored.first + stored.count - nextFirst });
      nextFirst = stored.first + stored.count;
    },
    entry(line: Line | undefined, index: number): void {
      const [stored] = announced;
      if (line !== undefined && index >= nextFirst) openChars += line.text.length + line.payload.length;
      if (stored === undefined || index < stored.first) return;
      computed ??= {
        segment: summariser(stored.first),
        index: stored.index_version === INDEX_VERSION ? indexer(stored.first) : undefined,
      };
      if (line !== undefined) {
        computed.segment.add(line);
        computed.index?.add(line);
      }
      if (index + 1 < stored.first + stored.count) return;
      compare(stored, computed);
      announced.shift();
      computed = undefined;
    },
    /** Gives how many entries have an index of another version. */
    finish(size: number): number {
      announced.forEach(badSummary);
      if (isFull(size - nextFirst, openChars)) {
        problems.add("index", nextFirst, `the summary of the segment from entry ${nextFirst} is missing`);
      }
      return unchecked;
    },
  };
}
