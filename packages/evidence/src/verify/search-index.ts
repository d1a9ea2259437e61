// Builds each stored segment of the search index again, so that a search can hide no entry.
import { hash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { FrameOf } from "@gatehouse/ledger/bundle";
import { isFull, MAX_SEGMENT_ENTRIES, type OpenSegment, openSegment } from "@gatehouse/ledger/index/segment";
import type { Line } from "@gatehouse/ledger/line";
import type { Problems } from "./problems.ts";

export function indexCheck(problems: Problems) {
  const announced: FrameOf<"segment">[] = [];
  let built: OpenSegment | undefined;
  let nextFirst = 0;
  let openChars = 0;

  const differs = ({ first, count }: FrameOf<"segment">) =>
    problems.add("index", first, `the search index of entries ${first} to ${first + count - 1} does not fit them`);

  function fits(stored: FrameOf<"segment">, segment: OpenSegment): boolean {
    const parts = Object.fromEntries(segment.parts().map(({ name, data }) => [name, hash("sha256", data)]));
    return stored.summary === JSON.stringify(segment.summary()) && isDeepStrictEqual(stored.parts, parts);
  }

  return {
    segment(stored: FrameOf<"segment">): void {
      if (stored.first === nextFirst && stored.count > 0 && stored.count <= MAX_SEGMENT_ENTRIES) announced.push(stored);
      else differs({ ...stored, first: nextFirst, count: stored.first + stored.count - nextFirst });
      nextFirst = stored.first + stored.count;
    },
    entry(line: Line | undefined, index: number): void {
      const [stored] = announced;
      if (line !== undefined && index >= nextFirst) openChars += line.text.length + line.payload.length;
      if (stored === undefined || index < stored.first) return;
      built ??= openSegment(stored.first);
      if (line !== undefined) built.add(line);
      if (index + 1 < stored.first + stored.count) return;
      if (!fits(stored, built)) differs(stored);
      announced.shift();
      built = undefined;
    },
    finish(size: number): void {
      announced.forEach(differs);
      if (isFull(size - nextFirst, openChars)) {
        problems.add("index", nextFirst, `the search index lacks the entries from ${nextFirst}`);
      }
    },
  };
}
