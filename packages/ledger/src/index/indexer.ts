// The search index of one segment, as named parts. It is a projection: a pure function of the entries and of the
// payloads that are left, which the auditor can build again and `verify` can compare.
import type { Range } from "@gatehouse/protocol/ledger-entries";
import { agentOf, callHashOf, gateOf, type Line, tasksChangedBy, tasksOf } from "../line.ts";
import { searchableIn } from "../payload.ts";
import { MAX_SEGMENT_ENTRIES } from "../segment.ts";
import { type Shape, sameShape, shapeOf } from "./shape.ts";
import {
  BUCKETS,
  bucketName,
  encodePostings,
  MAX_CONTEXT_TERMS,
  someContextValue,
  type TermFamily,
  TOO_MANY_VALUES,
  termOf,
  userTerm,
} from "./terms.ts";

/**
 * Raise this whenever the same entries would give other parts: for a new search field, or a new kind or format of
 * entry. Auditors then build the index again by themselves.
 */
export const INDEX_VERSION = 3;

export type Part = { readonly name: string; readonly data: Uint8Array };
export type Indexer = ReturnType<typeof indexer>;

/** Indexes the entries from `first` on. An entry's offset is its distance from `first`. */
export function indexer(first: number) {
  let count = 0;
  const agentIds = new Map<string | null, number>();
  const shapes: Shape[] = [];
  const shapeIdsByAction = new Map<string | null, number[]>();
  const agentColumn = new Uint16Array(MAX_SEGMENT_ENTRIES);
  const shapeColumn = new Uint16Array(MAX_SEGMENT_ENTRIES);
  const timeColumn = new Float64Array(MAX_SEGMENT_ENTRIES);
  const buckets = () => Array.from({ length: BUCKETS }, (): number[] => []);
  const postings = { entry: buckets(), payload: buckets() };
  let unknown = 0;

  function post(family: number[][], term: number): void {
    family[term % BUCKETS]?.push(term * MAX_SEGMENT_ENTRIES + count);
  }

  function postField(field: string, value: string | null): void {
    if (value !== null) post(postings.entry, termOf(field, value));
  }

  const agentId = (agent: string | null): number => agentIds.get(agent) ?? agentIds.set(agent, agentIds.size).size - 1;

  function shapeId(shape: Shape): number {
    const ids = shapeIdsByAction.get(shape[1]) ?? [];
    for (const id of ids) if (sameShape(shapes[id] as Shape, shape)) return id;
    shapeIdsByAction.set(shape[1], [...ids, shapes.length]);
    return shapes.push(shape) - 1;
  }

  function postPayload(payload: string): void {
    const { context, user } = searchableIn(payload);
    if (user !== null) post(postings.payload, userTerm(user));
    let values = 0;
    someContextValue(context, (key, text) => {
      const tooMany = ++values > MAX_CONTEXT_TERMS;
      post(postings.payload, tooMany ? TOO_MANY_VALUES : termOf(key, text));
      return tooMany;
    });
  }

  function forgetPayloads(indexes: readonly Range[]): void {
    if ((indexes.at(-1)?.[1] ?? -1) < first) return;
    const erased = new Uint8Array(count);
    for (const [from, to] of indexes) erased.fill(1, Math.max(0, from - first), Math.max(0, to + 1 - first));
    postings.payload = postings.payload.map((list) => list.filter((posting) => !erased[posting % MAX_SEGMENT_ENTRIES]));
  }

  function add({ entry, payload, run, number, timeMs }: Line): void {
    const agent = agentOf(entry);
    agentColumn[count] = agentId(agent);
    shapeColumn[count] = shapeId(shapeOf(entry));
    timeColumn[count] = timeMs;
    postField(run, String(number));
    postField("agent", agent);
    postField("gate", gateOf(entry));
    postField("call", callHashOf(entry));
    for (const task of tasksOf(entry)) postField("task", task);
    for (const task of tasksChangedBy(entry)) postField("task_event", task);
    postPayload(payload);
    if (entry.kind === "report") postField("about", entry.about);
    if (entry.kind === "erasure") forgetPayloads(entry.indexes);
    if (entry.kind === "unknown") unknown++;
    count++;
  }

  const bytesOf = (column: Uint16Array | Float64Array) =>
    new Uint8Array(column.buffer, 0, count * column.BYTES_PER_ELEMENT);

  // `agents` and `shapes` are JSON lists. The columns `agent` and `shape` hold each entry's position in those lists.
  const encoders = new Map<string, () => Uint8Array>([
    ["agents", () => Buffer.from(JSON.stringify([...agentIds.keys()]))],
    ["shapes", () => Buffer.from(JSON.stringify(shapes))],
    ["agent", () => bytesOf(agentColumn)],
    ["shape", () => bytesOf(shapeColumn)],
    ["time", () => bytesOf(timeColumn)],
    ["unknown", () => Buffer.from(String(unknown))],
  ]);
  for (const family of ["entry", "payload"] satisfies TermFamily[]) {
    for (let bucket = 0; bucket < BUCKETS; bucket++) {
      encoders.set(bucketName(family, bucket), () => encodePostings(postings[family][bucket] ?? []));
    }
  }

  return {
    add,
    part: (name: string): Uint8Array => encoders.get(name)?.() ?? new Uint8Array(),
    /** Empty parts too, so that a part which is not stored always means that the index must be built. */
    parts: (): Part[] => [...encoders].map(([name, encode]) => ({ name, data: encode() })),
    /** How many entries are of a kind or format that this release does not know. */
    unknown: (): number => unknown,
  };
}
