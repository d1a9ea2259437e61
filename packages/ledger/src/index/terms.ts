// The inverted index. A term is the 32-bit hash of a field and a value, and a posting says that an entry has a term.
// Two values may share a hash, so a search checks each entry that a posting leads to.
import { isObject } from "../json.ts";
import { MAX_SEGMENT_ENTRIES } from "../segment.ts";

/** A term is listed in one of this many parts of a segment, so that a search reads a small one. */
export const BUCKETS = 64;

/** A posting is a term and then an entry's offset in its segment, both big-endian. `ledger.erase` reads this in SQL. */
const POSTING_BYTES = 6;

/** An agent chooses its context, so only this many of its values are indexed. */
export const MAX_CONTEXT_TERMS = 16;
const MAX_CONTEXT_DEPTH = 64;

function fnv(text: string, seed: number): number {
  let hash = seed;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

export function termOf(field: string, value: string): number {
  const hash = fnv(value, fnv(field, 0x811c9dc5));
  return (hash ^ (hash >>> 16)) >>> 0;
}

/** The term of an entry with more context values than are indexed. Every search by context checks such entries. */
export const TOO_MANY_VALUES = termOf("=", "too many values");

/** The key in a context filter cannot hold `=`, so this is the term of no context value. */
export const userTerm = (user: string): number => termOf("=user", user);

/** Terms that come from payloads are stored apart, because erasure removes them. */
export type TermFamily = "entry" | "payload";
export const bucketName = (family: TermFamily, term: number): string => `${family}-${term % BUCKETS}`;

/** Visits each value of a context, until `visit` returns true. Nested keys join with dots; a list's items share one. */
export function someContextValue(
  value: unknown,
  visit: (key: string, text: string) => boolean,
  key = "",
  depth = 0,
): boolean {
  if (value === undefined || depth > MAX_CONTEXT_DEPTH) return false;
  if (Array.isArray(value)) return value.some((item) => someContextValue(item, visit, key, depth + 1));
  if (!isObject(value)) return visit(key, String(value));
  for (const name in value) {
    if (someContextValue(value[name], visit, depth === 0 ? name : `${key}.${name}`, depth + 1)) return true;
  }
  return false;
}

export function encodePostings(postings: readonly number[]): Uint8Array {
  const view = new DataView(new ArrayBuffer(postings.length * POSTING_BYTES));
  postings.forEach((posting, at) => {
    view.setUint32(at * POSTING_BYTES, Math.floor(posting / MAX_SEGMENT_ENTRIES));
    view.setUint16(at * POSTING_BYTES + 4, posting % MAX_SEGMENT_ENTRIES);
  });
  return new Uint8Array(view.buffer);
}

/** The offsets listed under any of the terms, ascending and each once. */
export function offsetsOf(postings: Uint8Array, terms: ReadonlySet<number>): Uint16Array {
  const view = new DataView(postings.buffer, postings.byteOffset, postings.length);
  const offsets = new Uint16Array(Math.floor(postings.length / POSTING_BYTES));
  let length = 0;
  for (let at = 0; at + POSTING_BYTES <= postings.length; at += POSTING_BYTES) {
    const offset = view.getUint16(at + 4);
    if (terms.has(view.getUint32(at)) && (length === 0 || offset !== offsets[length - 1])) offsets[length++] = offset;
  }
  return offsets.slice(0, length);
}
