import { SYSTEM_ACTOR } from "@gatehouse/protocol/people";
import type { Ledger } from "../ledger/ledger.ts";
import type { Reading } from "../search/search.ts";
import { erase } from "./erase.ts";

/** A payload outlives its retention by a tenth at most, and by an hour at most. */
export const retentionPauseMs = (retentionMs: number): number => Math.min(retentionMs / 10, 3_600_000);

export async function enforceRetention(
  ledger: Ledger,
  reading: Reading,
  retentionMs: number,
  signal: AbortSignal,
): Promise<void> {
  const [oldest] = await reading.sql<{ first: number }[]>`select first from ledger.payloads order by first limit 1`;
  // Starts with the whole segment of the oldest payload, since the event that opened its gate comes before it.
  const start = reading.segments.findLast(({ summary }) => summary.first <= (oldest?.first ?? reading.size));
  const filter = { until: new Date(Date.now() - retentionMs).toISOString(), after: (start?.summary.first ?? 0) - 1 };
  const cause = { actor: SYSTEM_ACTOR, reason: "retention" };
  // Each payload is kept for the whole period, so an ALLOW does not go early with the ESCALATE that came before it.
  await erase(ledger, reading, { filter, cause, wholeCalls: false }, signal);
}
