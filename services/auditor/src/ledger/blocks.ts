// Reads the stored entries.
import { eachLine } from "@gatehouse/ledger/bundle";
import { type Line, readLine } from "@gatehouse/ledger/line";
import { type Hash, leafHash } from "@gatehouse/proofs/hashes";
import type { ReadTile } from "@gatehouse/proofs/tiles";
import { TILE_WIDTH } from "@gatehouse/proofs/tree";
import type { Sql, TransactionSql } from "postgres";

export type Queries = Sql | TransactionSql;

/** How much one query may bring into memory, give or take a block. */
const READ_BYTES = 2 * 2 ** 20;
const READ_BLOCKS = 1000;

/** Held until the transaction ends, by whoever adds entries, erases payloads or stores a part of the search index. */
export const lockLedger = (tx: Queries) => tx`select pg_advisory_xact_lock(hashtext('ledger.append'))`;

type Block = { first: number; count: number; entries: string; payloads: string; marks: Buffer };

/** The blocks that start from `from` and before `to`, in batches. */
export async function* blocksBetween(sql: Queries, from: number, to: number): AsyncGenerator<Block[]> {
  for (let next = from, limit = 16; next < to; ) {
    const blocks = await sql<Block[]>`
      select first, count, entries, coalesce(lines, '') as payloads, marks from (
        select *, sum(bytes) over (order by first) - bytes as before from (
          select *, octet_length(entries) + coalesce(octet_length(lines), 0) as bytes
          from (select * from ledger.blocks where first >= ${next} and first < ${to} order by first limit ${limit}) b
          left join lateral (select lines from ledger.payloads p where p.first = b.first limit 1) p on true
        ) as sized
      ) as summed where before < ${READ_BYTES} order by first`;
    const last = blocks.at(-1);
    if (last === undefined) return;
    yield blocks;
    next = last.first + 1;
    limit = Math.min(READ_BLOCKS, 2 * blocks.length);
  }
}

export type IndexedLine = Line & { readonly index: number };

/** The entries at these indexes, in the order given, in batches. Text that is not an entry is left for `verify` to name. */
export async function* linesAt(sql: Queries, indexes: readonly number[]): AsyncGenerator<IndexedLine[]> {
  const blocks = await sql<{ first: number; bytes: number; wanted: number }[]>`
    select first, count(*) as wanted,
      min(bytes) + coalesce((select octet_length(lines) from ledger.payloads p where p.first = b.first), 0) as bytes
    from unnest(${indexes as number[]}::bigint[]) with ordinality as asked (index, place), lateral (
      select first, octet_length(entries) as bytes from ledger.blocks where first <= index order by first desc limit 1
    ) b group by first order by min(place)`;
  for (let [block, done] = [0, 0]; block < blocks.length; ) {
    const firsts: number[] = [];
    let [bytes, count] = [0, 0];
    for (let next = blocks[block]; next !== undefined && bytes < READ_BYTES; next = blocks[++block]) {
      firsts.push(next.first);
      bytes += next.bytes;
      count += next.wanted;
    }
    const batch = indexes.slice(done, done + count);
    done += count;
    // Not through the view `entries`: verification reads the tables, and a view could be redefined unseen.
    const rows = await sql<{ index: number; entry: string; payload: string | null }[]>`
      select first + line - 1 as index, entry, payload
      from (
        select first, entries, (select lines from ledger.payloads p where p.first = b.first)
        from ledger.blocks b where first = any(${firsts}::bigint[]) offset 0
      ) as block, rows from (string_to_table(entries, chr(10)), string_to_table(lines, chr(10)))
        with ordinality as split (entry, payload, line)
      where (first + line - 1 in (select unnest(${batch}::bigint[]))) is true`;
    const byIndex = new Map(rows.map((row) => [row.index, readLine(row.entry, row.payload ?? "")]));
    yield batch.flatMap((index) => {
      const line = byIndex.get(index);
      return line === undefined ? [] : [Object.assign(line, { index })];
    });
  }
}

export const tilesOf =
  (sql: Queries): ReadTile =>
  async (height, first) => {
    const hashes: Hash[] = [];
    if (height === 0) {
      const blocks = await sql<{ entries: string }[]>`
        select entries from ledger.blocks where first >= ${first} and first < ${first + TILE_WIDTH} order by first`;
      for (const { entries } of blocks) eachLine({ entries, payloads: "" }, (text) => hashes.push(leafHash(text)));
      return hashes;
    }
    const [from, to] = [first * 2 ** height, (first + TILE_WIDTH) * 2 ** height];
    const nodes = await sql<{ hash: Buffer }[]>`
      select hash from ledger.nodes where height = ${height} and size > ${from} and size <= ${to} order by size`;
    return nodes.map(({ hash }) => hash.toString("binary"));
  };
