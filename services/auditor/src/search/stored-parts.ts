// The table that holds the search index. Any of its rows may be deleted, since `buildParts` can make them again.
import { eachLine } from "@gatehouse/ledger/bundle";
import { INDEX_VERSION, type Indexer, indexer, type Part } from "@gatehouse/ledger/index/indexer";
import { readLine } from "@gatehouse/ledger/line";
import type { Summary } from "@gatehouse/ledger/segment";
import { Refusal } from "@gatehouse/service/failure";
import type { Sql } from "postgres";
import { blocksBetween, lockLedger, type Queries } from "../ledger/blocks.ts";

/** Undefined when the part has not been built. */
export async function readPart(sql: Queries, segment: number, name: string): Promise<Uint8Array | undefined> {
  const [row] = await sql<{ data: Buffer }[]>`
    select data from search.parts where segment = ${segment} and version = ${INDEX_VERSION} and name = ${name}`;
  return row?.data;
}

/** Replaces the segment's parts, and drops those of earlier versions. The transaction must hold the ledger's lock. */
export async function storeParts(tx: Queries, segment: number, parts: readonly Part[]): Promise<void> {
  await tx`delete from search.parts where segment = ${segment} and version <= ${INDEX_VERSION}`;
  await Promise.all(
    parts.map(({ name, data }) => tx`insert into search.parts values (${segment}, ${INDEX_VERSION}, ${name}, ${data})`),
  );
}

/** The first entry of each segment whose index is not built. */
export async function unbuiltSegments(sql: Queries): Promise<Set<number>> {
  const rows = await sql<{ first: number }[]>`
    select first from ledger.segments where not exists (
      select from search.parts where segment = first and version = ${INDEX_VERSION} and name = 'shapes')`;
  return new Set(rows.map(({ first }) => first));
}

/** The entries of an unknown kind or format, in the segments whose index is built. */
export async function countStoredUnknown(sql: Queries): Promise<number> {
  const [{ count }] = await sql<[{ count: number }]>`
    select coalesce(sum((
      select encode(data, 'escape')::int from search.parts
      where segment = first and version = ${INDEX_VERSION} and name = 'unknown'
    )), 0) as count from ledger.segments`;
  return count;
}

/** Payloads change only by erasure, which lowers this. */
async function payloadBytes(sql: Queries, { first, count }: Summary): Promise<number> {
  const [{ bytes }] = await sql<[{ bytes: number }]>`
    select coalesce(sum(octet_length(lines)), 0) as bytes from ledger.payloads
    where first >= ${first} and first < ${first + count}`;
  return bytes;
}

async function indexEntries(sql: Queries, { first, count }: Summary): Promise<Indexer> {
  const index = indexer(first);
  let read = 0;
  for await (const blocks of blocksBetween(sql, first, first + count)) {
    for (const block of blocks) {
      eachLine(block, (text, payload) => {
        const line = readLine(text, payload);
        if (line === undefined) return;
        index.add(line);
        read++;
      });
    }
  }
  if (read === count) return index;
  const range = `${first} to ${first + count - 1}`;
  throw new Refusal("unavailable", `Some of the entries ${range} cannot be read. Run \`gatehouse audit verify\`.`);
}

/**
 * Builds a segment's index from its entries, and stores it. The entries are read without the lock, so that writing goes
 * on. If some were erased meanwhile it starts again, or the erased values would come back in the index.
 */
export async function buildParts(sql: Sql, summary: Summary): Promise<Indexer> {
  for (;;) {
    const before = await payloadBytes(sql, summary);
    const index = await indexEntries(sql, summary);
    const parts = index.parts();
    const stored = await sql.begin(async (tx) => {
      await lockLedger(tx);
      if ((await payloadBytes(tx, summary)) !== before) return false;
      await storeParts(tx, summary.first, parts);
      return true;
    });
    if (stored) return index;
  }
}
