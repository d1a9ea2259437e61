// The running totals of one budget. Only events change them, at the events' own times, so a replay gives the same.
import { MAX_TOTALS_PER_BUDGET } from "@gatehouse/protocol/limits";
import type { Budget } from "@gatehouse/protocol/policy";
import type { Balance, Charge } from "@gatehouse/protocol/state";
import Big from "big.js";

/** Spends within this part of the window leave it together, so room comes back at most that much late. */
const SLICES_PER_WINDOW = 60;

type Slice = { lastMs: number; amount: Big };
/** `used` is the sum of the slices, which are oldest first. */
export type Total = { used: Big; readonly slices: Slice[] };

export type Totals = {
  budget: Budget;
  /** By `totalKey`. The total whose newest slice is oldest comes first. */
  readonly byKey: Map<string, Total>;
  readonly keysByTask: Map<string, Set<string>>;
  lastSpentMs: number;
  /** Of the key that hashed the `by` values. Totals under another key could not be found again. */
  hashKeyId: string | undefined;
  /** When a restore lost spends. The budget then counts as full for one window. */
  lostAtMs: number | undefined;
};

export const ZERO = new Big(0);

export const noTotals = (budget: Budget): Totals => ({
  budget,
  byKey: new Map(),
  keysByTask: new Map(),
  lastSpentMs: 0,
  hashKeyId: undefined,
  lostAtMs: undefined,
});

export const totalKey = ({ agent = "", task = "", hash = "" }: Omit<Charge, "budget" | "amount">): string =>
  `${agent} ${task} ${hash}`;

/** A keyed hash starts with its key's id and a dot. */
const keyIdOf = (hash: string): string => hash.slice(0, hash.indexOf(".") + 1);

/** When something that was spent at this time stops counting. */
const leavesAtMs = ({ budget }: Totals, spentMs: number): number => spentMs + (budget.per_ms ?? Infinity);

const isLive = (totals: Totals, { slices }: Total, nowMs: number): boolean =>
  nowMs < leavesAtMs(totals, slices.at(-1)?.lastMs ?? -Infinity);

export const liveSlices = (totals: Totals, total: Total | undefined, nowMs: number): Slice[] =>
  total?.slices.filter(({ lastMs }) => nowMs < leavesAtMs(totals, lastMs)) ?? [];

export function usedAt(totals: Totals, total: Total | undefined, nowMs: number): Big {
  let used = total?.used ?? ZERO;
  for (const { lastMs, amount } of total?.slices ?? []) {
    if (nowMs < leavesAtMs(totals, lastMs)) break;
    used = used.minus(amount);
  }
  return used;
}

/** Until when the totals are not known, if that is so now: after a restore, or after the hashes' key was replaced. */
export function unknownUntilMs(totals: Totals, hash: string | undefined, nowMs: number): number | undefined {
  let lostAtMs = totals.lostAtMs ?? -Infinity;
  if (hash !== undefined && totals.hashKeyId !== undefined && keyIdOf(hash) !== totals.hashKeyId) {
    lostAtMs = Math.max(lostAtMs, totals.lastSpentMs);
  }
  return nowMs < leavesAtMs(totals, lostAtMs) ? leavesAtMs(totals, lostAtMs) : undefined;
}

/** What earlier calls of the same batch have spent, and is no event yet. */
export type Unsaved = { readonly amounts: Map<string, Big>; newTotals: number };

export function balanceOf(totals: Totals, charge: Charge, unsaved: Unsaved, nowMs: number): Balance {
  const key = totalKey(charge);
  const total = totals.byKey.get(key);
  const used = usedAt(totals, total, nowMs).plus(unsaved.amounts.get(key) ?? ZERO);
  const balance: Balance = { ...charge, used: used.toFixed() };
  const past = (cause: Balance["past"], untilMs: number): Balance =>
    untilMs === Infinity ? { ...balance, past: cause } : { ...balance, past: cause, retry_after_ms: untilMs - nowMs };

  const unknownUntil = unknownUntilMs(totals, charge.hash, nowMs);
  if (unknownUntil !== undefined) return past("unknown_totals", unknownUntil);
  if (
    total === undefined &&
    !unsaved.amounts.has(key) &&
    totals.byKey.size + unsaved.newTotals >= MAX_TOTALS_PER_BUDGET
  ) {
    // The spend sweeps the oldest total away if its window has passed, which makes room for one more.
    const [oldest] = totals.byKey.values();
    const freedAtMs = leavesAtMs(totals, oldest?.slices.at(-1)?.lastMs ?? nowMs);
    if (nowMs < freedAtMs) return past("too_many_totals", freedAtMs);
  }

  let excess = used.plus(charge.amount).minus(totals.budget.max);
  if (excess.lte(ZERO)) return balance;
  if (new Big(charge.amount).gt(totals.budget.max)) return past("max", Infinity);
  for (const { lastMs, amount } of liveSlices(totals, total, nowMs)) {
    excess = excess.minus(amount);
    if (excess.lte(ZERO)) return past("max", leavesAtMs(totals, lastMs));
  }
  return past("max", leavesAtMs(totals, nowMs));
}

export function addCharge(totals: Totals, charge: Charge, atMs: number): void {
  const { byKey, keysByTask, budget } = totals;
  const key = totalKey(charge);
  const total = byKey.get(key) ?? { used: ZERO, slices: [] };
  const sliceOf = (timeMs: number) => Math.floor((timeMs * SLICES_PER_WINDOW) / (budget.per_ms ?? Infinity));
  const newest = total.slices.at(-1);
  // A clock that steps back only makes a spend count for longer.
  if (newest !== undefined && sliceOf(atMs) <= sliceOf(newest.lastMs)) {
    newest.amount = newest.amount.plus(charge.amount);
    newest.lastMs = Math.max(newest.lastMs, atMs);
  } else {
    dropOldSlices(totals, total, atMs);
    total.slices.push({ lastMs: atMs, amount: new Big(charge.amount) });
    byKey.delete(key);
    byKey.set(key, total);
  }
  total.used = total.used.plus(charge.amount);
  if (charge.task !== undefined) keysByTask.set(charge.task, (keysByTask.get(charge.task) ?? new Set()).add(key));
  if (charge.hash !== undefined && unknownUntilMs(totals, charge.hash, atMs) === undefined) {
    totals.hashKeyId = keyIdOf(charge.hash);
  }
  totals.lastSpentMs = Math.max(totals.lastSpentMs, atMs);
}

function dropOldSlices(totals: Totals, total: Total, nowMs: number): void {
  total.used = usedAt(totals, total, nowMs);
  total.slices.splice(0, total.slices.length - liveSlices(totals, total, nowMs).length);
}

/** Frees the totals whose window has passed. */
export function sweep(totals: Totals, nowMs: number): void {
  for (const [key, total] of totals.byKey) {
    if (isLive(totals, total, nowMs)) return;
    totals.byKey.delete(key);
    totals.keysByTask.get(key.split(" ")[1] as string)?.delete(key);
  }
}

export function forgetTask(totals: Totals, task: string): void {
  for (const key of totals.keysByTask.get(task) ?? []) totals.byKey.delete(key);
  totals.keysByTask.delete(task);
}

/** What has left the old window does not come back into a longer one. */
export function redefine(totals: Totals, budget: Budget, atMs: number): void {
  if (budget.per_ms !== totals.budget.per_ms) {
    sweep(totals, atMs);
    for (const total of totals.byKey.values()) dropOldSlices(totals, total, atMs);
    if (unknownUntilMs(totals, undefined, atMs) === undefined) totals.lostAtMs = undefined;
  }
  totals.budget = budget;
}
