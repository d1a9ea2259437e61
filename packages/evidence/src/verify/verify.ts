// Checks a bundle against pinned keys and saved checkpoints, and takes nothing else on trust.

import { CHECKSUM_BYTES, checksumOf, type Frame, type FrameOf } from "@gatehouse/ledger/bundle";
import { type Line, refOf } from "@gatehouse/ledger/line";
import { headOf } from "@gatehouse/proofs/checkpoint";
import { leafHash } from "@gatehouse/proofs/hashes";
import type { Verifier } from "@gatehouse/proofs/keys";
import type { CheckpointHead } from "@gatehouse/protocol/ledger-entries";
import { unknownCounter } from "../unknown.ts";
import { payloadCheck } from "./payloads.ts";
import { collectProblems, type Problem } from "./problems.ts";
import { indexCheck } from "./search-index.ts";
import { type Recovery, sequenceCheck } from "./sequence.ts";
import { type SavedCheckpoint, treeCheck } from "./tree.ts";

export type Anchors = { readonly keys: readonly Verifier[]; readonly saved: readonly SavedCheckpoint[] };

export type Verification = {
  ok: boolean;
  entries: number;
  /** The first few of each kind. The first names the first bad entry, as closely as it can be known. */
  problems: Problem[];
  problem_count: number;
  /** The largest signed checkpoint that the entries give. */
  checkpoint: CheckpointHead | null;
  /** Without one, a ledger that was cut short or rewritten by the key's holder would verify. */
  saved_checkpoints: number;
  erased: number;
  /** Entries of a kind, format or event type that this release does not know. Their hashes and numbers are checked. */
  unknown: number;
  /** Entries whose search index is of another version than this release builds, and so could not be checked. */
  index_unchecked: number;
  /** Losses that an admin has put on record. */
  recoveries: Recovery[];
};

export function verifier({ keys, saved }: Anchors) {
  const problems = collectProblems();
  const tree = treeCheck(keys, saved, problems);
  const payloads = payloadCheck(problems);
  const sequence = sequenceCheck(problems);
  const searchIndex = indexCheck(problems);
  const unknown = unknownCounter();
  let block = { first: 0, end: 0, checksums: "", changed: false };
  let nextIndex = 0;

  function changed(index: number, how: string, line?: Line): void {
    // Removing one entry shifts the rest of its block, so only the first change in a block is reported.
    if (!block.changed) problems.add("entry", index, `entry ${index} ${how}`, line && refOf(line.entry));
    block.changed = true;
  }

  function endBlock(): void {
    if (nextIndex !== block.end || block.checksums.length !== (block.end - block.first) * CHECKSUM_BYTES) {
      changed(Math.min(nextIndex, block.end), "is missing or out of place");
    }
  }

  function startBlock({ first, count, marks }: FrameOf<"block">): void {
    endBlock();
    if (first !== block.end) changed(Math.min(first, block.end), "is missing or out of place");
    block = { first, end: first + count, checksums: Buffer.from(marks, "base64").toString("binary"), changed: false };
  }

  function frame(frame: Frame): void {
    if (frame.type === "block") startBlock(frame);
    else if (frame.type === "node") tree.node(frame);
    else if (frame.type === "checkpoint") tree.stored(frame);
    else if (frame.type === "segment") searchIndex.segment(frame);
  }

  function entry(line: Line | undefined, index: number, text: string): void {
    const leaf = leafHash(text);
    const intact = block.checksums.startsWith(checksumOf(leaf), (index - block.first) * CHECKSUM_BYTES);
    nextIndex = index + 1;
    tree.leaf(leaf);
    searchIndex.entry(line, index);
    unknown.entry(line);
    if (!intact) changed(index, "is not the one that was stored there", line);
    if (line === undefined) return changed(index, "cannot be read");
    sequence.entry(line, index);
    if (intact) payloads.entry(line, index);
  }

  /** `damage` is why the bundle could not be read to its end. */
  function finish(damage?: string): Verification {
    endBlock();
    if (damage !== undefined) problems.add("bundle", tree.size(), damage);
    const recoveries = sequence.finish();
    const abandonments = recoveries.flatMap(({ abandoned, index }) => (abandoned ? { ...abandoned, index } : []));
    const signed = tree.finish(abandonments);
    const erased = payloads.finish();
    const unchecked = searchIndex.finish(tree.size());
    return {
      ok: problems.total() === 0,
      entries: tree.size(),
      problems: problems.shown(),
      problem_count: problems.total(),
      checkpoint: signed ? headOf(signed) : null,
      saved_checkpoints: saved.length,
      erased,
      unknown: unknown.count(),
      index_unchecked: unchecked,
      recoveries,
    };
  }

  return { frame, entry, finish };
}
