// Governance answers a call as soon as its events are in Postgres, and publishes them a moment later. So an honest
// decision can rest on events that the ledger lacks: after its last event, just before a restore, or where it skips some.
import type { RecordedEvent } from "@gatehouse/protocol/events";
import { answeredAtMs, CLOCK_SLACK_MS, type Recorded } from "./decision.ts";

/** It follows the event at `position`. */
type EventGap = { readonly position: number; readonly fromMs: number; readonly toMs: number };

export function eventGaps() {
  const losses: EventGap[] = [];
  let tail: EventGap = { position: 0, fromMs: -Infinity, toMs: Infinity };
  return {
    event({ type, position }: RecordedEvent, atMs: number): void {
      const isRestore = type === "DeploymentRestored" || type === "SpendsLost";
      const followsGap = isRestore || position > tail.position + 1;
      if (followsGap && losses.at(-1)?.toMs !== atMs) losses.push({ ...tail, toMs: atMs });
      if (position > tail.position) tail = { position, fromMs: atMs, toMs: Infinity };
    },

    /** Whether missing events could be all that is wrong with a decision. Ask once the ledger has been read. */
    excuse(recorded: Recorded, eventsCouldMend: boolean): boolean {
      const [atMs, position] = [answeredAtMs(recorded), recorded.entry.state?.position];
      return [...losses, tail].some((gap) => {
        if (atMs < gap.fromMs - CLOCK_SLACK_MS || atMs > gap.toMs + CLOCK_SLACK_MS) return false;
        // After a restore other events have taken the lost ones' positions, so anything may seem wrong.
        const firstUnsure = gap === tail ? gap.position + 1 : gap.position;
        return eventsCouldMend || (position !== undefined && position >= firstUnsure && atMs <= gap.toMs);
      });
    },
  };
}
