import { gunzipSync } from "node:zlib";
import type { Snapshot } from "@gatehouse/protocol/governance-requests";
import { SNAPSHOT_SUBJECT } from "@gatehouse/protocol/subjects";
import type { NatsConnection } from "@nats-io/transport-node";

/** How long governance may be silent, before the first piece or between two. */
const SILENCE_MS = 1000;

/** Fails unless every piece arrived, which gzip's checksum shows. */
export async function readSnapshot(nats: NatsConnection): Promise<Snapshot> {
  const pieces: Uint8Array[] = [];
  const options = { strategy: "stall", maxWait: SILENCE_MS, stall: SILENCE_MS } as const;
  for await (const { data } of await nats.requestMany(SNAPSHOT_SUBJECT, "", options)) {
    if (data.length === 0) return JSON.parse(gunzipSync(Buffer.concat(pieces)).toString());
    pieces.push(data);
  }
  throw new Error("governance fell silent");
}
