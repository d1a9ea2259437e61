import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { snapshotOf } from "@gatehouse/policy/snapshot";
import type { SnapshotLine } from "@gatehouse/protocol/governance-requests";
import type { Governance } from "../governance.ts";
import { jsonLines } from "../json-slices.ts";

/** Gives a starting replica the policy, in pieces, and only a version that the stream holds. */
export async function sendSnapshot({ history, outbox }: Governance, send: (piece: Uint8Array) => void): Promise<void> {
  // The bookmark must be no later than the copy, and the stream no earlier.
  const bookmark = await outbox.publish();
  const [head, events] = [history.head(), snapshotOf(history.state.policy)];
  await outbox.publish();

  function* lines(): Generator<SnapshotLine> {
    yield* events;
    yield { head, bookmark };
  }
  await pipeline(jsonLines(lines()), createGzip({ level: 1 }), async (pieces) => {
    for await (const piece of pieces) send(piece);
  });
}
