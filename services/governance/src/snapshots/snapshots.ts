// Snapshots bound governance's start. They are a cache: without a sound one, it folds every event.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { messageOf } from "@gatehouse/service/failure";
import type { Log } from "@gatehouse/service/log";
import { type Running, repeat } from "@gatehouse/service/loops";
import { readSigner } from "../agents/signer.ts";
import type { Sql } from "../history/event-table.ts";
import type { Fold } from "../history/fold.ts";
import type { History } from "../history/history.ts";
import type { Settings } from "../settings.ts";
import { deriveSnapshotKey } from "./key.ts";
import { findSnapshot } from "./snapshot-table.ts";
import { SNAPSHOT_EVERY_CHARACTERS } from "./take.ts";
import type { Job } from "./worker.ts";

const WORKER = new URL("./snapshot-worker.mjs", import.meta.url);
/** The rest after a snapshot, as a multiple of its duration. It keeps snapshots to a quarter of one core. */
const REST_FACTOR = 3;
const LONGEST_REST_MS = 60_000;

export function openSnapshots(sql: Sql, settings: Settings, log: Log) {
  const secret = readSigner(settings.GATEHOUSE_AGENT_SIGNER_FILE).seed;
  const key = deriveSnapshotKey(secret, readFileSync(WORKER));
  let covered = 0;

  function ignore(cause: string): undefined {
    log.warn(`the stored snapshot is ignored, so every event is read: ${cause}`);
  }

  /** It fails only if the table cannot be read, and the start then tries again. */
  async function load(): Promise<Fold | undefined> {
    const { snapshot, ignored } = await findSnapshot(sql, key);
    if (ignored !== undefined) return ignore(ignored);
    const fold = await snapshot?.decode().catch((error) => ignore(messageOf(error)));
    if (fold === undefined) return undefined;
    covered = fold.characters;
    log.info(`starting from the snapshot at event ${fold.tip.position}`);
    return fold;
  }

  async function take(characters: number, signal: AbortSignal): Promise<void> {
    const workerData: Job = { databaseUrl: settings.GATEHOUSE_DATABASE_URL_FILE, secret, characters };
    const worker = new Worker(WORKER, { workerData });
    [covered] = await once(worker, "message", { signal }).finally(() => worker.terminate());
  }

  const keepTaking = (history: History): Running =>
    repeat({ name: "taking a snapshot", pauseMs: 1000, log }, async (signal) => {
      if (history.characters() - covered < SNAPSHOT_EVERY_CHARACTERS) return;
      const startedMs = performance.now();
      // A failure rests too, since it may come after all the work.
      await take(history.characters(), signal).finally(() => {
        const restMs = Math.min(REST_FACTOR * (performance.now() - startedMs), LONGEST_REST_MS);
        return sleep(restMs, undefined, { signal });
      });
    });

  return { load, keepTaking };
}
