// Reads the search index, whether a segment is stored or still open.
import type { Summary } from "@gatehouse/ledger/index/segment";
import type { Shape } from "@gatehouse/ledger/index/shape";
import { bucketName, offsetsOf, type TermFamily } from "@gatehouse/ledger/index/terms";
import { LRUCache } from "lru-cache";
import type { Sql } from "postgres";
import type { View } from "../ledger/state.ts";

const CACHE_BYTES = 128 * 2 ** 20;
const SLOT_BYTES = 400;

type Cached = ArrayBufferView | readonly Shape[];

export type Segment = ReturnType<ReturnType<typeof segmentReader>>[number];

const decoder = new TextDecoder();
const list = <Item>(bytes: Uint8Array): Item[] => (bytes.length === 0 ? [] : JSON.parse(decoder.decode(bytes)));

/** Gives a view's segments, oldest first. */
export function segmentReader(sql: Sql) {
  const cache = new LRUCache<string, Cached>({ maxSize: CACHE_BYTES });
  // A restored database may hold other entries under the same index, and then has other summaries in memory.
  const ids = new WeakMap<Summary, number>();
  let lastId = 0;

  function read(view: View, summary: Summary) {
    const { first, count } = summary;
    const isOpen = first === view.open.first;
    const id = ids.get(summary) ?? ++lastId;
    ids.set(summary, id);

    async function part(name: string): Promise<Uint8Array> {
      if (isOpen) return view.open.part(name);
      const [row] = await sql<{ data: Buffer }[]>`
        select data from ledger.segment_parts where segment = ${first} and name = ${name}`;
      return row?.data ?? new Uint8Array();
    }

    /** An erasure leaves a cached list too long, which is harmless, as each entry is checked. */
    async function cached<Value extends Cached>(name: string, decode: (bytes: Uint8Array) => Value, term = 0) {
      const key = `${id} ${name} ${term}`;
      const hit = cache.get(key);
      if (hit !== undefined) return hit as Value;
      const bytes = await part(name);
      const value = decode(bytes);
      const size = SLOT_BYTES + (ArrayBuffer.isView(value) ? value.byteLength : 3 * bytes.length);
      if (!isOpen) cache.set(key, value, { size });
      return value;
    }

    // The copy aligns the bytes.
    const places = (bytes: Uint8Array) => new Uint16Array(new Uint8Array(bytes).buffer, 0, count);
    const agents = async () => list<string | null>(await cached("agents", (bytes) => bytes));
    return {
      summary,
      shapes: () => cached("shapes", list<Shape>),
      shapePlaces: () => cached("shape", places),
      agents,
      placeOfAgent: async (agent: string) => (await agents()).indexOf(agent),
      agentPlaces: () => cached("agent", places),
      timesMs: () => cached("time", (bytes) => new Float64Array(new Uint8Array(bytes).buffer, 0, count)),
      offsets: (family: TermFamily, term: number) =>
        cached(bucketName(family, term), (bytes) => offsetsOf(bytes, term), term),
    };
  }

  return (view: View) => view.segments.map((summary) => read(view, summary));
}
