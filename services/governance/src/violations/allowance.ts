// Which attempts of a key become events. Events are kept for good, so a flood may add only a few.

const RECORDED_IN_FULL = 20;
const PERIOD_MS = 24 * 3_600_000;

export type Attempts = { readonly count: number; readonly sinceMs: number };

/** A key in use is counted afresh each day. A revoked one is not, since nothing more can be done to stop it. */
export function countAttempt(earlier: Attempts | undefined, revoked: boolean, nowMs: number): Attempts {
  const afresh = earlier === undefined || (!revoked && nowMs - earlier.sinceMs >= PERIOD_MS);
  return afresh ? { count: 1, sinceMs: nowMs } : { ...earlier, count: earlier.count + 1 };
}

/** The event's detail, or undefined for no event. After the first few there is one each time that the count doubles. */
export function detailToRecord({ count, sinceMs }: Attempts, detail: string): string | undefined {
  if (count < RECORDED_IN_FULL) return detail;
  if (!Number.isInteger(Math.log2(count / RECORDED_IN_FULL))) return undefined;
  const since = new Date(sinceMs).toISOString();
  return `${detail.slice(0, 400)} (attempt ${count} since ${since}; the next to be recorded is ${2 * count})`;
}
