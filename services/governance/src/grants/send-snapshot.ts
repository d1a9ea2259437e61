import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { snapshotOf } from "@gatehouse/policy/snapshot";
import type { PolicyFact } from "@gatehouse/protocol/events";
import type { Snapshot } from "@gatehouse/protocol/governance-requests";
import type { Governance } from "../governance.ts";
import { jsonList } from "../json-list.ts";

async function* jsonOf(place: Omit<Snapshot, "facts">, facts: Iterable<PolicyFact>): AsyncGenerator<string> {
  yield `${JSON.stringify(place).slice(0, -1)},"facts":`;
  yield* jsonList(facts);
  yield "}";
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
