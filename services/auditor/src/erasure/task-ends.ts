import { setTimeout as sleep } from "node:timers/promises";
import type { Queries } from "../ledger/blocks.ts";

const WAIT_MS = 5000;

/** Waits for governance to end the tasks whose vars have been erased. Tells whether it has, on every replica. */
export async function awaitTaskEnds(sql: Queries): Promise<boolean> {
  for (const deadline = performance.now() + WAIT_MS; performance.now() < deadline; await sleep(25)) {
    if ((await sql`select from governance.tasks_to_end limit 1`).length === 0) return true;
  }
  return false;
}
