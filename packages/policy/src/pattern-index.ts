import { hashPrefixes, matchesFolded, type Pattern } from "./pattern.ts";

type Patterned = { readonly pattern: Pattern };

type Row<Item> = {
  readonly items: readonly Item[];
  /** From the row's first use: each item's head length and hash, so that a scan reads only those that fit. */
  packed: number[] | null;
};

/** Items by a fixed piece of their pattern, with the lengths that those pieces have. */
type Shelf<Key, Item> = { readonly byPiece: Map<Key, Row<Item> & { items: Item[] }>; readonly lengths: number[] };

/** Finds the items whose pattern matches an action. Heads are shelved by their hash. */
export type PatternIndex<Item> = Row<Item> & {
  readonly shelves: { readonly heads: Shelf<number, Item>; readonly tails: Shelf<string, Item> } | null;
};

/** Up to here a scan is as quick as a map, and a fleet of such lists takes far less memory. */
const SCAN_LIMIT = 32;

const EMPTY: PatternIndex<never> = { items: [], shelves: null, packed: [] };

const emptyShelf = <Key, Item>(): Shelf<Key, Item> => ({ byPiece: new Map(), lengths: [] });

function shelve<Key, Item>({ byPiece, lengths }: Shelf<Key, Item>, key: Key, length: number, item: Item): void {
  const others = byPiece.get(key);
  if (others) others.items.push(item);
  else byPiece.set(key, { items: [item], packed: null });
  if (!lengths.includes(length)) lengths.push(length);
}

/** A long list is shelved in `order`, so that sorting what a call finds there takes one pass. */
export function indexPatterns<Item extends Patterned>(
  items: readonly Item[],
  order: (a: Item, b: Item) => number,
): PatternIndex<Item> {
  if (items.length === 0) return EMPTY;
  if (items.length <= SCAN_LIMIT) return { items, shelves: null, packed: null };
  const shelves = { heads: emptyShelf<number, Item>(), tails: emptyShelf<string, Item>() };
  for (const item of items.toSorted(order)) {
    const { headLength, headHash, folded } = item.pattern;
    const tail = folded.at(-1) as string;
    if (headLength >= tail.length) shelve(shelves.heads, headHash, headLength, item);
    else shelve(shelves.tails, tail, tail.length, item);
  }
  return { items, shelves, packed: null };
}

function pack(items: readonly Patterned[]): number[] {
  const packed = new Array<number>(2 * items.length);
  items.forEach(({ pattern }, at) => {
    packed[2 * at] = pattern.headLength;
    packed[2 * at + 1] = pattern.headHash;
  });
  return packed;
}

function scan<Item extends Patterned>(row: Row<Item> | undefined, folded: string, found: Item[]): void {
  if (row === undefined) return;
  row.packed ??= pack(row.items);
  const { items, packed } = row;
  const hashes = hashPrefixes(folded);
  for (let at = 0; at < packed.length; at += 2) {
    if (hashes[packed[at] as number] !== packed[at + 1]) continue;
    const item = items[at / 2] as Item;
    if (matchesFolded(item.pattern, folded)) found.push(item);
  }
}

/** Adds to `found` every item that matches the action, which is given in lower case. */
export function collect<Item extends Patterned>(index: PatternIndex<Item>, folded: string, found: Item[]): void {
  if (index.shelves === null) return scan(index, folded, found);
  const hashes = hashPrefixes(folded);
  const { heads, tails } = index.shelves;
  for (const length of heads.lengths) {
    if (length <= folded.length) scan(heads.byPiece.get(hashes[length] as number), folded, found);
  }
  for (const length of tails.lengths) {
    if (length <= folded.length) scan(tails.byPiece.get(folded.slice(-length)), folded, found);
  }
}
