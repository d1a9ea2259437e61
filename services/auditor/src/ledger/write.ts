import { checksumOf } from "@gatehouse/ledger/bundle";
import type { Line } from "@gatehouse/ledger/line";
import { covers } from "@gatehouse/ledger/numbering";
import { isFull } from "@gatehouse/ledger/segment";
import { TILE_WIDTH, type TreeNode } from "@gatehouse/proofs/tree";
import { storeParts } from "../search/stored-parts.ts";
import type { Queries } from "./blocks.ts";
import { addEntry, closeSegment, type State } from "./state.ts";

/** Blocks are small because reading one entry unpacks its whole block, and V8 allocates longer strings slowly. */
const BLOCK_CHARS = 128 * 1024;

type NewBlock = {
  first: number;
  entries: string[];
  payloads: string[];
  checksums: string;
  nodes: TreeNode[];
  chars: number;
};

const newBlock = (first: number): NewBlock => ({
  first,
  entries: [],
  payloads: [],
  checksums: "",
  nodes: [],
  chars: 0,
});

function insertBlock(tx: Queries, { first, entries, payloads, checksums, nodes }: NewBlock, seal: string | null) {
  const bytes = (text: string) => Buffer.from(text, "binary");
  return Promise.all([
    tx`insert into ledger.blocks values (${first}, ${entries.length}, ${entries.join("\n")}, ${bytes(checksums)}, ${seal})`,
    payloads.some(Boolean) && tx`insert into ledger.payloads values (${first}, ${payloads.join("\n")})`,
    ...nodes.map(
      ({ height, index, hash }) =>
        tx`insert into ledger.nodes values (${height}, ${(index + 1) * 2 ** height}, ${bytes(hash)})`,
    ),
  ]);
}

function insertSegment(tx: Queries, { open, openIndex }: State) {
  const summary = open.summary();
  return Promise.all([
    tx`insert into ledger.segments values (${open.first}, ${summary.count}, ${JSON.stringify(summary)})`,
    storeParts(tx, open.first, openIndex.parts()),
  ]);
}

/**
 * Adds the lines that the ledger lacks to `state` and to the transaction. `seal` is asked once `state` has them.
 * Each block is sent before the next is read, so the garbage collector frees its text cheaply. Holding a whole
 * batch takes twice the CPU time.
 */
export async function write(tx: Queries, state: State, lines: Iterable<Line>, seal: () => string): Promise<void> {
  let block = newBlock(state.tree.size);
  let complete = false;
  for (const line of lines) {
    if (covers(state.numbering.get(line.run), line.number)) continue;
    if (complete) {
      await insertBlock(tx, block, null);
      block = newBlock(state.tree.size);
    }
    block.entries.push(line.text);
    block.payloads.push(line.payload);
    block.checksums += checksumOf(addEntry(state, line, block.nodes));
    block.chars += line.text.length + line.payload.length;
    complete = state.tree.size % TILE_WIDTH === 0 || block.chars >= BLOCK_CHARS;
    if (isFull(state.tree.size - state.open.first, state.openChars)) {
      await insertSegment(tx, state);
      closeSegment(state);
      complete = true;
    }
  }
  if (block.entries.length > 0) await insertBlock(tx, block, seal());
}
