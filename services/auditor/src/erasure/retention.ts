import { SYSTEM_ACTOR } from "@gatehouse/protocol/people";
import type { Ledger } from "../ledger/ledger.ts";
import type { Reading } from "../search/search.ts";
import { erase } from "./erase.ts";
import { eraser, STEP_ENTRIES } from "./eraser.ts";
import { eventsOfTasks, type TaskCopy } from "./task-copies.ts";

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
  await erase(ledger, reading, { filter, cause, whole: false }, signal);

  const erasing = eraser(ledger, reading.sql, cause);
  for (let after = ""; !signal.aborted; ) {
    const rows = await reading.sql<{ id: string }[]>`
      select id from governance.task_payloads where stored_at < ${filter.until} and id > ${after}
      order by id limit ${STEP_ENTRIES}`;
    if (rows.length === 0) break;
    const ids = rows.map(({ id }) => id);
    await erasing.addCopies(await sparingOpenTasks(reading, ids));
    after = ids.at(-1) as string;
  }
  await erasing.finish();
}

/** Erasing vars ends their task, and no setting should stop work in the middle. So they stay until it has ended. */
async function sparingOpenTasks(reading: Reading, ids: readonly string[]): Promise<TaskCopy[]> {
  const tasks = new Set(ids.filter((id) => id.startsWith("TK-")));
  const copies = ids.filter((id) => !tasks.has(id)).map((id): TaskCopy => ({ list: "marks", id }));
  for await (const { entry } of eventsOfTasks(reading, tasks)) {
    const ended = entry.kind === "event" && entry.type === "TaskEnded" && entry.data.task;
    if (ended && tasks.has(ended)) copies.push({ list: "tasks", id: ended });
  }
  return copies;
}
