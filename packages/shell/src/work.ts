/**
 * The work that may still be done for one call. It is counted and never timed, so that a replay runs out at the very
 * same place. A unit is about a nanosecond.
 */
export type Work = { left: number };

export const WORK_PER_CALL = 70_000_000;

// Made once: taking a stack trace costs more than most checks.
export const OUT_OF_WORK = new Error("the call's work budget is spent");

export function spend(work: Work, amount: number): void {
  work.left -= amount;
  if (work.left < 0) throw OUT_OF_WORK;
}
