import type { EraseResult, Filter } from "@gatehouse/protocol/api/audit";
import type { Ledger } from "../ledger/ledger.ts";
import { matching, type Reading } from "../search/search.ts";
import { type Cause, eraser, STEP_ENTRIES, type Target, targetOf } from "./eraser.ts";
import { sameCallFinder } from "./same-call.ts";

type Erasure = {
  readonly filter: Filter & { readonly after?: number | undefined };
  readonly cause: Cause;
  /** Whether the other entries of each call go too, or only those that the filter takes. */
  readonly wholeCalls: boolean;
  readonly dryRun?: boolean;
};

/** Erases the payloads of the entries that the filter takes, and governance's copies for their gates, until `signal`. */
export async function erase(
  ledger: Ledger,
  reading: Reading,
  { filter, cause, wholeCalls, dryRun }: Erasure,
  signal: AbortSignal,
): Promise<EraseResult> {
  const erasing = eraser(ledger, reading.sql, cause, dryRun);
  const othersOf = sameCallFinder(reading, filter);
  const taken: Target[] = [];
  let next: number | null = null;

  async function eraseTaken(): Promise<void> {
    // The others go first. After a failure in between, the same filter still finds its entries, and through them the rest.
    if (wholeCalls) await erasing.add(await othersOf(taken));
    await erasing.add(taken.splice(0));
  }

  for await (const lines of matching(reading, { ...filter, order: "oldest", limit: 2000 })) {
    taken.push(...lines.map(targetOf));
    if (taken.length >= STEP_ENTRIES) await eraseTaken();
    next = (signal.aborted && lines.at(-1)?.index) || null;
    if (next !== null) break;
  }
  await eraseTaken();
  return { ...(await erasing.finish()), next };
}
