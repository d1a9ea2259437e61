// Nothing deletes from the middle of DECISIONS, so a sequence that is skipped is a message which the broker cannot read.
// It may read it again after a restart, unless a purge has taken it by then.

/** Time for a broker to be restarted. To wait for ever would fill the stream and stop the verdicts. */
const FILLABLE_MS = 60_000;
/** The lost end of a run is a gap only once its replica has told its last number. */
const GAP_SHOWS_WITHIN_MS = 3000;

export type Holes = ReturnType<typeof watchHoles>;

/** `lacksRecords` tells whether the ledger has a gap. Without one, the replicas have sent the skipped records again. */
export function watchHoles(lacksRecords: () => Promise<boolean>, nowMs = () => performance.now()) {
  let hole: { sequence: number; seenAtMs: number } | undefined;
  return {
    /** A reader that starts over meets the same hole again, which does not lengthen the wait. */
    skipped(sequence: number): void {
      hole ??= { sequence, seenAtMs: nowMs() };
    },

    /** Whether the messages up to and including `sequence`, which are committed, may be purged. */
    async mayPurge(sequence: number): Promise<boolean> {
      if (hole === undefined || sequence < hole.sequence) return true;
      const ageMs = nowMs() - hole.seenAtMs;
      if (ageMs < GAP_SHOWS_WITHIN_MS || (ageMs < FILLABLE_MS && (await lacksRecords()))) return false;
      hole = undefined;
      return true;
    },
  };
}
