import { setTimeout as sleep } from "node:timers/promises";
import { LEASE_MS } from "@gatehouse/protocol/limits";
import { coalesce } from "@gatehouse/service/loops";

/** How long a request waits through failed reads. */
const MAX_WAIT_FOR_HEAD_MS = 1500;
const RETRY_MS = 50;

export type Lease = ReturnType<typeof createLease>;

/**
 * Keeps the guarantee that a revoke holds on every replica when it returns.
 * Governance returns from a change two leases after the stream holds it. So a request may be judged by what a
 * read found if that read was sent less than one lease before the request arrived. Times are `performance.now()`.
 */
export function createLease(readAndCatchUp: () => Promise<void>) {
  let readSentAt = -Infinity;
  let reading = false;
  let waiting: { arrivedAt: number; go(fresh: boolean): void }[] = [];

  const covers = (arrivedAt: number) => arrivedAt - readSentAt < LEASE_MS;

  const renew = coalesce(async () => {
    const sentAt = performance.now();
    await readAndCatchUp();
    readSentAt = sentAt;
  });

  async function serveWaiting(): Promise<void> {
    reading = true;
    do {
      const failed = await renew().then(
        () => false,
        () => sleep(RETRY_MS, true),
      );
      const due = waiting;
      waiting = [];
      for (const request of due) {
        if (covers(request.arrivedAt)) request.go(true);
        else if (failed && performance.now() - request.arrivedAt > MAX_WAIT_FOR_HEAD_MS) request.go(false);
        else waiting.push(request);
      }
    } while (waiting.length > 0);
    reading = false;
  }

  return {
    renew,
    ageMs: () => performance.now() - readSentAt,

    /** Calls `go(true)` once the projection is fresh enough, at once if it is, or `go(false)` if it cannot be. */
    whenFresh(arrivedAt: number, go: (fresh: boolean) => void): void {
      const covered = covers(arrivedAt);
      if (!covered) waiting.push({ arrivedAt, go });
      // Under load the next read is sent while the lease still holds, so that no request waits for it.
      if (!reading && arrivedAt - readSentAt > LEASE_MS / 2) void serveWaiting();
      if (covered) go(true);
    },
  };
}
