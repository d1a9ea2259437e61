// What an auditor holds in memory. All of it follows from the stored entries, so there is no cursor to store.
import { type Indexer, indexer } from "@gatehouse/ledger/index/indexer";
import type { Line } from "@gatehouse/ledger/line";
import { include, type Numbering } from "@gatehouse/ledger/numbering";
import { type Summariser, type Summary, summariser } from "@gatehouse/ledger/segment";
import { type Hash, leafHash } from "@gatehouse/proofs/hashes";
import type { TreeHead } from "@gatehouse/proofs/paths";
import { append, rootOf, type Tree, type TreeNode } from "@gatehouse/proofs/tree";

export type State = {
  readonly tree: Tree;
  readonly numbering: Numbering;
  closed: readonly Summary[];
  /** The last segment, which is not yet full, and its search index. */
  open: Summariser;
  openIndex: Indexer;
  openChars: number;
};

/** The ledger as of one commit. `openIndex` may already hold later entries, which `segments` does not count. */
export type View = TreeHead & {
  readonly segments: readonly Summary[];
  readonly openFirst: number;
  readonly openIndex: Indexer;
};

export function stateAfter(closed: readonly Summary[], tree: Tree): State {
  const numbering: Numbering = new Map();
  for (const { runs } of closed) {
    for (const [run, ranges] of runs) for (const range of ranges) include(numbering, run, ...range);
  }
  return { tree, numbering, closed, open: summariser(tree.size), openIndex: indexer(tree.size), openChars: 0 };
}

/** Adds one entry, and gives its leaf. */
export function addEntry(state: State, line: Line, nodes?: TreeNode[]): Hash {
  const leaf = leafHash(line.text);
  append(state.tree, leaf, nodes);
  include(state.numbering, line.run, line.number);
  state.open.add(line);
  state.openIndex.add(line);
  state.openChars += line.text.length + line.payload.length;
  return leaf;
}

export function closeSegment(state: State): void {
  state.closed = [...state.closed, state.open.summary()];
  state.open = summariser(state.tree.size);
  state.openIndex = indexer(state.tree.size);
  state.openChars = 0;
}

export const viewOf = ({ tree, closed, open, openIndex }: State): View => ({
  size: tree.size,
  root: rootOf(tree),
  segments: tree.size > open.first ? [...closed, open.summary()] : closed,
  openFirst: open.first,
  openIndex,
});
