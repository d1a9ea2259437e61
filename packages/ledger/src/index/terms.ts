// Values that few entries share are found through 32-bit hashes. A search checks each entry that a hash leads to.
import { isObject } from "../line.ts";

/** A term is listed in one of this many parts of a segment, so that a search reads a small one. */
export const BUCKETS = 64;

/** A posting is a term and then an entry's offset in its segment, both big-endian. The erasure function reads this. */
const POSTING_BYTES = 6;
export const OFFSETS = 2 ** 16;

/** An agent chooses its context, so only this many values are listed. An entry with more is listed as crowded. */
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

export const CROWDED = termOf("", "crowded");

/** Terms of the context stand apart, because erasure removes them. */
export type TermFamily = "entry" | "context";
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
    view.setUint32(at * POSTING_BYTES, Math.floor(posting / OFFSETS));
    view.setUint16(at * POSTING_BYTES + 4, posting % OFFSETS);
  });
  return new Uint8Array(view.buffer);
}

/** The offsets listed under a term, ascending and each once. */
export function offsetsOf(postings: Uint8Array, term: number): Uint16Array {
  const view = new DataView(postings.buffer, postings.byteOffset, postings.length);
  const offsets = new Uint16Array(Math.floor(postings.length / POSTING_BYTES));
  let length = 0;
  for (let at = 0; at + POSTING_BYTES <= postings.length; at += POSTING_BYTES) {
    const offset = view.getUint16(at + 4);
    if (view.getUint32(at) === term && (length === 0 || offset !== offsets[length - 1])) offsets[length++] = offset;
  }
  return offsets.slice(0, length);
}
