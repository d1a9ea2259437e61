// Takes one snapshot on a thread of its own, from the stored events alone, so that no claim or freeze waits for it.
// It is bundled as dist/snapshot-worker.mjs.
import { readFileSync } from "node:fs";
import { parentPort, workerData } from "node:worker_threads";
import { openDatabase } from "@gatehouse/store/database";
import { deriveSnapshotKey } from "./key.ts";
import { takeSnapshot } from "./take.ts";

export type Job = { readonly databaseUrl: string; readonly secret: string; readonly characters: number };

const { databaseUrl, secret, characters }: Job = workerData;
// From this file, which an upgrade may have replaced since the service started.
const key = deriveSnapshotKey(secret, readFileSync(new URL(import.meta.url)));
const { sql, close } = openDatabase(databaseUrl, { max: 1 });
parentPort?.postMessage(await takeSnapshot(sql, key, characters).finally(close));
