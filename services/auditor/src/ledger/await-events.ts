import { setTimeout as sleep } from "node:timers/promises";
import { EVENTS_RUN } from "@gatehouse/protocol/audit-ref";
import type { Auditor } from "../auditor.ts";

/** Governance publishes four times a second. */
const WAIT_MS = 3000;

/**
 * Governance opens a task, sets a mark or counts a call before it publishes the event. This waits until the ledger has
 * the events that are stored by now, and gives how many it still lacks.
 */
export async function awaitEvents({ ledger, read }: Pick<Auditor, "ledger" | "read">): Promise<number> {
  const [stored] = await (await read()).sql<{ position: number }[]>`select position from governance.last_event`;
  for (const deadline = performance.now() + WAIT_MS; ; await sleep(25)) {
    const { state } = await ledger.current();
    const lacking = Math.max(0, Number(stored?.position) - (state?.numbering.get(EVENTS_RUN)?.at(-1)?.[1] ?? 0));
    if (lacking === 0 || performance.now() > deadline) return lacking;
  }
}
