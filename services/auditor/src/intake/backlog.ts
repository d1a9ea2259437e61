// Messages leave DECISIONS after their commit, so it holds just what the ledger lacks.
import { setTimeout as sleep } from "node:timers/promises";
import type { LedgerHealth } from "@gatehouse/protocol/api/audit";
import { DECISIONS_STREAM } from "@gatehouse/protocol/subjects";
import type { JetStreamManager } from "@nats-io/jetstream";
import type { Intake } from "./intake.ts";

/** A read does not wait for a backlog that has stood still this long. */
const STALLED_MS = 2000;

const stateOf = async (streams: JetStreamManager) => (await streams.streams.info(DECISIONS_STREAM)).state;

export async function lagOf(streams: JetStreamManager): Promise<NonNullable<LedgerHealth["lag"]>> {
  const { messages, bytes, first_ts } = await stateOf(streams);
  return { messages, bytes, seconds: messages === 0 ? 0 : Math.max(0, Date.now() - Date.parse(first_ts)) / 1000 };
}

/** Whether the ledger came to hold all that the streams held at the call. The ledger can be read either way. */
export async function catchUp(streams: JetStreamManager, intake: Intake, maxWaitMs: number): Promise<boolean> {
  const startMs = performance.now();
  try {
    let [state] = await Promise.all([stateOf(streams), intake.flush()]);
    const target = state.last_seq;
    for (let movedMs = startMs, pauseMs = 1; state.messages > 0 && state.first_seq <= target; pauseMs++) {
      const nowMs = performance.now();
      if (nowMs - startMs > maxWaitMs || nowMs - movedMs > STALLED_MS) return false;
      intake.hurry();
      await sleep(pauseMs);
      await intake.commit();
      const before = state.first_seq;
      state = await stateOf(streams);
      if (state.first_seq !== before) movedMs = performance.now();
    }
    return true;
  } catch {
    return false;
  }
}
