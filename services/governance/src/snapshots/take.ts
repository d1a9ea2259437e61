import { forgetOldGates } from "../gates/live-gates.ts";
import type { Queries } from "../history/event-table.ts";
import { emptyFold, foldPage } from "../history/fold.ts";
import type { SnapshotKey } from "./key.ts";
import { findSnapshot, saveSnapshot } from "./snapshot-table.ts";

/** A snapshot is due after this much event text, which a start folds in a few tenths of a second. */
export const SNAPSHOT_EVERY_CHARACTERS = 8 * 2 ** 20;
/** A long history is saved on the way, so that an instance which is restarted meanwhile does not begin again. */
const STAGE_CHARACTERS = 256 * 2 ** 20;

/**
 * Folds the later events into the stored snapshot, unless another instance has brought it near `characters` already.
 * Gives the characters that the stored snapshot then covers.
 */
export async function takeSnapshot(sql: Queries, key: SnapshotKey, characters: number): Promise<number> {
  const { snapshot } = await findSnapshot(sql, key);
  if (snapshot && characters - snapshot.characters < SNAPSHOT_EVERY_CHARACTERS) return snapshot.characters;
  // A later Node.js may have encoded it.
  const fold = (await snapshot?.decode().catch(() => undefined)) ?? emptyFold();
  for (let more = true; more; ) {
    const stageEnd = fold.characters + STAGE_CHARACTERS;
    while (more && fold.characters < stageEnd) more = await foldPage(fold, sql);
    forgetOldGates(fold.state.gates, Date.now());
    await saveSnapshot(sql, key, fold);
  }
  return fold.characters;
}
