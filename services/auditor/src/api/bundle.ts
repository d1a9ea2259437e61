// Streams the tables as they are, damaged or not: the reader judges them.
import { PassThrough, type Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { BUNDLE_FORMAT, formatFrame } from "@gatehouse/ledger/bundle";
import { INDEX_VERSION } from "@gatehouse/ledger/index/indexer";
import { signCheckpoint } from "@gatehouse/proofs/checkpoint";
import { loadTree } from "@gatehouse/proofs/tiles";
import { rootOf } from "@gatehouse/proofs/tree";
import type { Sql } from "postgres";
import { blocksBetween, type Queries, tilesOf } from "../ledger/blocks.ts";
import { readTip } from "../ledger/follow.ts";
import type { Ledger } from "../ledger/ledger.ts";

const END = Number.MAX_SAFE_INTEGER;

/** The frames that describe the entries from `from` up to `to`. */
async function descriptions(tx: Queries, from: number, to: number): Promise<string> {
  const [nodes, checkpoints, segments] = await Promise.all([
    tx<{ height: number; size: number; hash: string }[]>`
      select height, size, encode(hash, 'base64') as hash from ledger.nodes
      where height in (8, 16, 24, 32, 40, 48) and size > ${from} and size <= ${to}`,
    tx<{ size: number; note: string }[]>`select * from ledger.checkpoints where size > ${from} and size <= ${to}`,
    tx<{ first: number; count: number; summary: string; parts: Record<string, string> }[]>`
      select *, (
        select coalesce(json_object_agg(name, encode(sha256(data), 'hex')), '{}') from search.parts
        where segment = first and version = ${INDEX_VERSION}
      ) as parts from ledger.segments where first >= ${from} and first < ${to} order by first`,
  ]);
  return [
    ...nodes.map((node) => formatFrame({ type: "node", ...node })),
    ...checkpoints.map((checkpoint) => formatFrame({ type: "checkpoint", ...checkpoint })),
    ...segments.map((segment) => formatFrame({ type: "segment", index_version: INDEX_VERSION, ...segment })),
  ].join("");
}

/** A checkpoint for exactly the entries of the snapshot, if they begin the tree that the auditor trusts. */
async function coveringCheckpoint(tx: Queries, ledger: Ledger, size: number): Promise<string> {
  try {
    const head = { size, root: rootOf(await loadTree(tilesOf(tx), size)) };
    const signed = await ledger.checkpoint();
    if (!(await ledger.extendsHead(signed, head))) return "";
    const note = signCheckpoint({ ...head, origin: signed.origin }, ledger.custody.signers);
    return formatFrame({ type: "checkpoint", size, note });
  } catch {
    // The reader reports the entries that no checkpoint covers.
    return "";
  }
}

async function* frames(tx: Queries, ledger: Ledger): AsyncGenerator<string> {
  await tx`set local idle_in_transaction_session_timeout = '2min'`;
  const { size } = await readTip(tx);
  yield formatFrame({ type: "start", format: BUNDLE_FORMAT, size });
  if (size > 0) yield await coveringCheckpoint(tx, ledger, size);
  let described = 0;
  for await (const blocks of blocksBetween(tx, 0, END)) {
    const end = blocks.reduce((end, { first, count }) => Math.max(end, first + count), described);
    yield await descriptions(tx, described, end);
    described = end;
    yield blocks
      .map(({ first, count, marks, entries, payloads }) =>
        formatFrame({ type: "block", first, count, marks: marks.toString("base64") }, entries, payloads),
      )
      .join("");
  }
  yield (await descriptions(tx, described, END)) + formatFrame({ type: "end" });
}

/** One snapshot, so that an erasure is seen with its entry or not at all. */
export function streamBundle(sql: Sql, ledger: Ledger): Readable {
  const bundle = new PassThrough({ highWaterMark: 4 * 2 ** 20 });
  sql
    .begin("isolation level repeatable read read only", (tx) => pipeline(frames(tx, ledger), bundle))
    .catch((error) => bundle.destroy(error));
  return bundle;
}
