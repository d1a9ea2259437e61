// Reads the search index: from memory for the open segment, and from the table for the others. A part that the table
// lacks is built before the search goes on, so an answer is whole or it is refused.
import type { Shape } from "@gatehouse/ledger/index/shape";
import { bucketName, offsetsOf, type TermFamily } from "@gatehouse/ledger/index/terms";
import type { Summary } from "@gatehouse/ledger/segment";
import { Refusal } from "@gatehouse/service/failure";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import type { Sql } from "postgres";
import type { View } from "../ledger/state.ts";
import { buildParts, readPart } from "./stored-parts.ts";

const CACHE_BYTES = 128 * 2 ** 20;
const CACHE_ENTRY_OVERHEAD_BYTES = 400;

/** A request that has run this long starts no further build, so that its caller hears why before timing out. */
const BUILD_WAIT_MS = 15_000;
const STILL_BUILDING = "The search index is being built, and this search needs a part that is not ready. Try again.";

type Cached = ArrayBufferView | readonly Shape[];

export type Segment = ReturnType<ReturnType<typeof segmentReader>>[number];

const decoder = new TextDecoder();
const list = <Item>(bytes: Uint8Array): Item[] => JSON.parse(decoder.decode(bytes));

/** Gives a view's segments, oldest first. */
export function segmentReader(sql: Sql) {
  const cache = new LRUCache<string, Cached>({ maxSize: CACHE_BYTES });
  // Cache keys name the summary object and not its first entry, since a restored database may have other entries there.
  const cacheIds = new WeakMap<Summary, number>();
  let lastId = 0;
  // One build at a time bounds the memory, and leaves the auditor time to write.
  const inTurn = pLimit(1);

  function read(view: View, summary: Summary, deadlineMs: number) {
    const { first, count } = summary;
    const isOpen = first === view.openFirst;
    const id = cacheIds.get(summary) ?? ++lastId;
    cacheIds.set(summary, id);

    const readOrBuild = (name: string, untilMs: number) =>
      inTurn(async () => {
        const builtMeanwhile = await readPart(sql, first, name);
        if (builtMeanwhile !== undefined) return builtMeanwhile;
        if (performance.now() > untilMs) throw new Refusal("unavailable", STILL_BUILDING);
        return (await buildParts(sql, summary)).part(name);
      });

    const part = async (name: string): Promise<Uint8Array> =>
      isOpen ? view.openIndex.part(name) : ((await readPart(sql, first, name)) ?? readOrBuild(name, deadlineMs));

    /** After an erasure a cached list names too many entries. That is harmless, because a search checks each one. */
    async function cached<Value extends Cached>(name: string, decode: (bytes: Uint8Array) => Value, term = 0) {
      const key = `${id} ${name} ${term}`;
      const hit = cache.get(key);
      if (hit !== undefined) return hit as Value;
      const bytes = await part(name);
      const value = decode(bytes);
      const size = CACHE_ENTRY_OVERHEAD_BYTES + (ArrayBuffer.isView(value) ? value.byteLength : 3 * bytes.length);
      if (!isOpen) cache.set(key, value, { size });
      return value;
    }

    // A typed array needs aligned bytes, which the copy gives.
    const ids = (bytes: Uint8Array) => new Uint16Array(new Uint8Array(bytes).buffer, 0, count);
    const agents = async () => list<string | null>(await cached("agents", (bytes) => bytes));
    return {
      summary,
      isOpen,
      unknownIfOpen: isOpen ? view.openIndex.unknown() : 0,
      shapes: () => cached("shapes", list<Shape>),
      shapeIds: () => cached("shape", ids),
      agents,
      idOfAgent: async (agent: string) => (await agents()).indexOf(agent),
      agentIds: () => cached("agent", ids),
      timesMs: () => cached("time", (bytes) => new Float64Array(new Uint8Array(bytes).buffer, 0, count)),
      offsets: (family: TermFamily, term: number) =>
        cached(bucketName(family, term), (bytes) => offsetsOf(bytes, new Set([term])), term),
      /** The offsets of the entries that have any of the terms, ascending. */
      async offsetsOfAny(terms: ReadonlySet<number>): Promise<number[]> {
        const names = new Set(Array.from(terms, (term) => bucketName("entry", term)));
        const lists = await Promise.all(Array.from(names, async (name) => [...offsetsOf(await part(name), terms)]));
        return [...new Set(lists.flat())].filter((offset) => offset < count).sort((a, b) => a - b);
      },
      buildIfMissing: () => readOrBuild("shapes", Infinity),
      async rebuild(): Promise<void> {
        await inTurn(() => buildParts(sql, summary));
        cacheIds.delete(summary);
      },
    };
  }

  return (view: View) => {
    const deadlineMs = performance.now() + BUILD_WAIT_MS;
    return view.segments.map((summary) => read(view, summary, deadlineMs));
  };
}
