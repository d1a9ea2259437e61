import { WORK_PER_CALL, type Work } from "@gatehouse/shell/work";

export { OUT_OF_WORK, spend } from "@gatehouse/shell/work";

/** The work of checking one call's arguments, which the reader of shell lines draws on too. */
export type WorkBudget = Work & {
  /** What has been parsed or built for this call, so that many rules pay for it once. */
  readonly memo: Map<unknown, unknown>;
};

export const openWorkBudget = (): WorkBudget => ({ left: WORK_PER_CALL, memo: new Map() });

export function remember<Value>(workBudget: WorkBudget, key: unknown, make: () => Value): Value {
  if (!workBudget.memo.has(key)) workBudget.memo.set(key, make());
  return workBudget.memo.get(key) as Value;
}
