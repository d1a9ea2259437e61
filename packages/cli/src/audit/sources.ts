// Where the checking commands get the ledger from.
import { createReadStream } from "node:fs";
import { unknownCounter } from "@gatehouse/evidence/unknown";
import { type Examiner, walk } from "@gatehouse/evidence/walk";
import { BundleDamage, NoBundle } from "@gatehouse/ledger/bundle";
import type { Found } from "@gatehouse/protocol/api/audit";
import { request } from "../api.ts";
import { Failure } from "../failure.ts";
import { pages, type Query } from "./pages.ts";
import { progress } from "./progress.ts";
import { warnOfUnknown } from "./unknown.ts";

export async function* servedBundle(): AsyncGenerator<Uint8Array> {
  const { body } = await request("/v1/audit/bundle");
  try {
    yield* body as AsyncIterable<Uint8Array>;
  } catch {
    throw new Failure("unreachable", "The auditor stopped sending the ledger. Try again.");
  }
}

/** Shows the examiners a bundle, from a file or from the auditor. Gives why it could not be read whole, if so. */
export async function examine(
  doing: string,
  bundle: string | AsyncIterable<Uint8Array> | undefined,
  examiners: Examiner[],
) {
  const shown = progress(doing);
  const unknown = unknownCounter();
  let total = 0;
  const showing: Examiner = {
    frame(frame) {
      if (frame.type === "start") total = frame.size;
      if (frame.type === "block") shown.at(frame.first, total);
    },
  };
  try {
    await walk(typeof bundle === "string" ? createReadStream(bundle) : (bundle ?? servedBundle()), [
      showing,
      ...examiners,
      // Without examiners the bundle is only copied, and no entry needs to be parsed.
      ...(examiners.length > 0 ? [unknown] : []),
    ]);
    return undefined;
  } catch (error) {
    if (error instanceof BundleDamage) return error.message;
    throw error instanceof NoBundle ? new Failure("usage", error.message) : error;
  } finally {
    shown.end();
    warnOfUnknown("This command", unknown.count());
  }
}

/** Gives a search's entries to `take`, a page at a time and oldest first. Resolves with the ledger's size. */
export async function eachPage(doing: string, query: Query, take: (entries: Found[]) => unknown): Promise<number> {
  const shown = progress(doing);
  let size = 0;
  try {
    for await (const page of pages(query, "oldest")) {
      size = page.size;
      await take(page.entries);
      shown.at(page.entries.at(-1)?.index ?? size, size);
    }
    return size;
  } finally {
    shown.end();
  }
}
