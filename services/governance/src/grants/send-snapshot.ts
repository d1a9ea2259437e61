import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { snapshotOf } from "@gatehouse/policy/snapshot";
import type { PolicyFact } from "@gatehouse/protocol/events";
import type { Snapshot } from "@gatehouse/protocol/governance-requests";
import type { Governance } from "../governance.ts";

/** Other work goes on while each of these is compressed. */
const SLICE_CHARACTERS = 64 * 1024;

function* jsonOf(place: Omit<Snapshot, "facts">, facts: Iterable<PolicyFact>): Generator<string> {
  let slice = `${JSON.stringify(place).slice(0, -1)},"facts":[`;
  let comma = "";
  for (const fact of facts) {
    slice += comma + JSON.stringify(fact);
    comma = ",";
    if (slice.length < SLICE_CHARACTERS) continue;
    yield slice;
    slice = "";
  }
  yield `${slice}]}`;
}

/** Gives a starting replica the policy, in pieces, and only a version that the stream holds. */
export async function sendSnapshot({ history, outbox }: Governance, send: (piece: Uint8Array) => void): Promise<void> {
  const bookmark = await outbox.publish();
  const json = jsonOf({ head: history.head(), bookmark }, snapshotOf(history.state.policy));
  await outbox.publish();
  await pipeline(json, createGzip({ level: 1 }), async (pieces) => {
    for await (const piece of pieces) send(piece);
  });
}
