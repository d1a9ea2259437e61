import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { restorePolicy } from "@gatehouse/policy/snapshot";
import type { Policy } from "@gatehouse/policy/state";
import type { SnapshotLine, SnapshotPlace } from "@gatehouse/protocol/governance-requests";
import { SNAPSHOT_SUBJECT } from "@gatehouse/protocol/subjects";
import type { NatsConnection } from "@nats-io/transport-node";

/** How long governance may be silent, before the first piece or between two. */
const SILENCE_MS = 1000;

export type Snapshot = SnapshotPlace & { readonly policy: Policy };

async function* piecesFrom(nats: NatsConnection): AsyncGenerator<Uint8Array> {
  const options = { strategy: "stall", maxWait: SILENCE_MS, stall: SILENCE_MS } as const;
  for await (const { data } of await nats.requestMany(SNAPSHOT_SUBJECT, "", options)) {
    if (data.length === 0) return;
    yield data;
  }
  throw new Error("governance fell silent");
}

/**
 * Fails unless every piece arrived, which gzip's checksum shows. Each line is folded as it comes: a fleet's agents share
 * their rules, so the text can be many times the size of the policy.
 */
export async function readSnapshot(nats: NatsConnection): Promise<Snapshot> {
  const restoring = restorePolicy();
  let place: SnapshotPlace | undefined;
  await pipeline(piecesFrom(nats), createGunzip().setEncoding("utf8"), async (texts: AsyncIterable<string>) => {
    let unfinished = "";
    for await (const text of texts) {
      const lines = text.split("\n");
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() as string;
      for (const json of lines) {
        const line: SnapshotLine = JSON.parse(json);
        if ("head" in line) place = line;
        else restoring.add(line);
      }
    }
  });
  if (place === undefined) throw new Error("governance cannot give one now");
  return { ...place, policy: restoring.finish(place.head.policy_version) };
}
