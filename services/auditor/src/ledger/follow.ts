// Brings an auditor's memory up to what is stored: at its start, and after another auditor has written.

import { eachLine } from "@gatehouse/ledger/bundle";
import { readLine } from "@gatehouse/ledger/line";
import { isFull, type Summary } from "@gatehouse/ledger/segment";
import { loadTree, MissingNodes } from "@gatehouse/proofs/tiles";
import { blocksBetween, type Queries, tilesOf } from "./blocks.ts";
import { addEntry, closeSegment, type State, stateAfter } from "./state.ts";

/** The stored ledger cannot be read as one. */
export class Damage extends Error {}

export type Tip = { readonly size: number; readonly seal: string | null };

export async function readTip(sql: Queries): Promise<Tip> {
  const [tip] = await sql<Tip[]>`select first + count as size, seal from ledger.blocks order by first desc limit 1`;
  return tip ?? { size: 0, seal: null };
}

const segmentsBetween = (sql: Queries, from: number, to: number) =>
  sql<{ end: number; summary: string }[]>`
    select first + count as end, summary from ledger.segments
    where first >= ${from} and first + count <= ${to} order by first`;

export async function load(sql: Queries, size: number): Promise<State> {
  const segments = await segmentsBetween(sql, 0, size);
  try {
    const closed = segments.map(({ summary }): Summary => JSON.parse(summary));
    const state = stateAfter(closed, await loadTree(tilesOf(sql), segments.at(-1)?.end ?? 0));
    await follow(sql, state, size);
    return state;
  } catch (error) {
    throw error instanceof MissingNodes || error instanceof SyntaxError ? new Damage(error.message) : error;
  }
}

export async function follow(sql: Queries, state: State, size: number): Promise<void> {
  const ends = new Set((await segmentsBetween(sql, state.open.first, size)).map(({ end }) => end));
  for await (const blocks of blocksBetween(sql, state.tree.size, size)) {
    for (const block of blocks) {
      if (block.first !== state.tree.size) throw new Damage(`entry ${state.tree.size} is missing or out of place`);
      eachLine(block, (text, payload) => {
        const line = readLine(text, payload);
        if (line === undefined) throw new Damage(`entry ${state.tree.size} cannot be read`);
        addEntry(state, line);
      });
      if (ends.has(state.tree.size)) closeSegment(state);
      if (isFull(state.tree.size - state.open.first, state.openChars)) {
        throw new Damage(`the summary of the segment from entry ${state.open.first} is missing`);
      }
    }
  }
  if (state.tree.size !== size) throw new Damage(`entry ${state.tree.size} is missing or out of place`);
}
