/**
 * The work of checking one call's arguments. It is counted and never timed, so that a replay runs out at the very
 * same place. A unit is about a nanosecond.
 */
export type WorkBudget = {
  left: number;
  /** What has been parsed or built for this call, so that many rules pay for it once. */
  readonly memo: Map<unknown, unknown>;
};

const WORK_PER_CALL = 70_000_000;

export const openWorkBudget = (): WorkBudget => ({ left: WORK_PER_CALL, memo: new Map() });

// Made once: taking a stack trace costs more than most checks.
export const OUT_OF_WORK = new Error("the call's work budget is spent");

export function spend(workBudget: WorkBudget, work: number): void {
  workBudget.left -= work;
  if (workBudget.left < 0) throw OUT_OF_WORK;
}

export function remember<Value>(workBudget: WorkBudget, key: unknown, make: () => Value): Value {
  if (!workBudget.memo.has(key)) workBudget.memo.set(key, make());
  return workBudget.memo.get(key) as Value;
}
