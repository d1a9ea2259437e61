// A bundle is the whole ledger as one stream of text. Each frame is three fields, each ended by U+001E, which JSON
// cannot hold: a header, and for a block its entries and its payloads, one a line, as they are stored.
import { StringDecoder } from "node:string_decoder";
import type { Hash } from "@gatehouse/proofs/hashes";
import * as z from "zod";

/** Format 2 names the version of the search index in each segment. In format 1 that version is always 1. */
export const BUNDLE_FORMAT = 2;
const SEPARATOR = "\x1e";
const MAX_FIELD_CHARS = 64 * 2 ** 20;

/** Nodes, checkpoints and segments come before the blocks that they describe. */
const Header = z.discriminatedUnion("type", [
  z.object({ type: z.literal("start"), format: z.literal([1, BUNDLE_FORMAT]), size: z.number() }),
  z.object({ type: z.literal("node"), height: z.number(), size: z.number(), hash: z.string() }),
  z.object({ type: z.literal("checkpoint"), size: z.number(), note: z.string() }),
  /** `parts` has the SHA-256 of each stored part of the search index, in hex. */
  z.object({
    type: z.literal("segment"),
    first: z.number(),
    count: z.number(),
    summary: z.string(),
    index_version: z.number().default(1),
    parts: z.record(z.string(), z.string()),
  }),
  /** `marks` has the checksums of the entries, in base64. */
  z.object({ type: z.literal("block"), first: z.number(), count: z.number(), marks: z.string() }),
  z.object({ type: z.literal("end") }),
]);
type Header = z.infer<typeof Header>;
export type Frame = Header & { readonly entries: string; readonly payloads: string };
export type FrameOf<Type extends Header["type"]> = Extract<Frame, { type: Type }>;

/** The first bytes of an entry's leaf hash, stored beside it as a checksum. It is no proof, but locates a change. */
export const CHECKSUM_BYTES = 4;
export const checksumOf = (leaf: Hash): string => leaf.slice(0, CHECKSUM_BYTES);

export const formatFrame = (header: z.input<typeof Header>, entries = "", payloads = ""): string =>
  JSON.stringify(header) + SEPARATOR + entries + SEPARATOR + payloads + SEPARATOR;

export class NoBundle extends Error {}
export class BundleDamage extends Error {}

const NO_BUNDLE =
  "This is not a bundle that this release reads. Make one with `gatehouse audit export --format bundle`.";
const START = '{"type":"start"';

const refuse = (frames: number, how: string): Error =>
  frames === 0 ? new NoBundle(NO_BUNDLE) : new BundleDamage(`the bundle ${how}`);

function parseHeader(text: string, frames: number): Header {
  try {
    return Header.parse(JSON.parse(text));
  } catch {
    throw refuse(frames, `is damaged after frame ${frames}`);
  }
}

/** Gives each frame to `take`, in constant memory. */
export async function readBundle(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  take: (frame: Frame) => void,
): Promise<void> {
  const decoder = new StringDecoder();
  const fields: string[] = [];
  let [pending, frames, ended] = ["", 0, false];
  for await (const chunk of chunks) {
    const pieces = decoder.write(chunk).split(SEPARATOR);
    pieces[0] = pending + pieces[0];
    const opening = frames === 0 ? (fields[0] ?? pieces[0]).slice(0, START.length) : START;
    if (!START.startsWith(opening)) throw new NoBundle(NO_BUNDLE);
    pending = pieces.pop() as string;
    if (pending.length > MAX_FIELD_CHARS) throw refuse(frames, `is damaged after frame ${frames}`);
    for (const piece of pieces) {
      if (fields.push(piece) < 3) continue;
      const [header, entries, payloads] = fields.splice(0) as [string, string, string];
      const frame = Object.assign(parseHeader(header, frames++), { entries, payloads });
      ended = frame.type === "end";
      take(frame);
    }
  }
  if (!ended) throw refuse(frames, "is cut short");
}

/** Visits a block's entries, each with its payload. */
export function eachLine(
  block: Pick<Frame, "entries" | "payloads">,
  visit: (text: string, payload: string, offset: number) => void,
): void {
  const payloads = block.payloads.split("\n");
  block.entries.split("\n").forEach((text, offset) => {
    visit(text, payloads[offset] ?? "", offset);
  });
}
