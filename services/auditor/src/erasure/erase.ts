import type { Filter } from "@gatehouse/protocol/api/audit";
import type { Ledger } from "../ledger/ledger.ts";
import { matching, type Reading } from "../search/search.ts";
import { type Cause, type Erased, eraser, STEP_ENTRIES, type Target, targetOf } from "./eraser.ts";
import { sameCallFinder } from "./same-call.ts";
import { copiesOfTasks, openedBy, tasksOfUser } from "./task-copies.ts";

type Erasure = {
  readonly filter: Filter & { readonly after?: number | undefined };
  readonly cause: Cause;
  /** Whether the other entries of each call and the vars of each task go too, or only the entries that the filter takes. */
  readonly whole: boolean;
  readonly dryRun?: boolean;
};

/** Erases the payloads of the entries that the filter takes, and governance's copies of them, until `signal`. */
export async function erase(
  ledger: Ledger,
  reading: Reading,
  { filter, cause, whole, dryRun }: Erasure,
  signal: AbortSignal,
): Promise<Erased & { next: number | null }> {
  const erasing = eraser(ledger, reading.sql, cause, dryRun);
  const othersOf = sameCallFinder(reading, filter);
  const taken: Target[] = [];
  const tasks = filter.after === undefined ? await tasksOfUser(reading, filter) : new Set<string>();
  let next: number | null = null;

  async function eraseTaken(): Promise<void> {
    // The others go first. After a failure in between, the same filter still finds its entries, and through them the rest.
    if (whole) await erasing.add(await othersOf(taken));
    // Marks go before vars for the same reason: only the vars lead from a user to the task.
    if (whole) await erasing.addCopies((await copiesOfTasks(reading, tasks, filter)).reverse());
    tasks.clear();
    await erasing.add(taken.splice(0));
  }

  for await (const lines of matching(reading, { ...filter, order: "oldest", limit: 2000 })) {
    taken.push(...lines.map(targetOf));
    for (const opened of lines.map(openedBy)) if (opened !== undefined) tasks.add(opened.task);
    if (taken.length >= STEP_ENTRIES) await eraseTaken();
    next = (signal.aborted && lines.at(-1)?.index) || null;
    if (next !== null) break;
  }
  await eraseTaken();
  return { ...(await erasing.finish()), next };
}
