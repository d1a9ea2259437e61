// Judging runs on one thread, and 1 MiB of arguments can take a large part of a second. Limits on bytes alone would
// let one agent keep that thread, until the broker dropped the replica as too slow, with everybody's requests.
import type { Account } from "./load.ts";

/** An agent that holds no more than this is never made to wait: it costs less than one large request. */
const LIGHT_BYTES = 512 * 1024;
/** Quicker requests are bounded well enough by the limit on those in flight. */
const CHEAP_MS = 0.1;
/** How far an agent may be ahead of its share, so that a pause for garbage collection delays nobody. */
const BURST_MS = 50;
/** A request that has waited this long for its turn gets `busy`. */
const LONGEST_WAIT_MS = 5000;
/** One request that takes this long has its agent paced for a while. */
const COSTLY = { ms: 10, pacedMs: 5000 };

type Turn = { readonly arrivedAt: number; run(): void; giveUp(): void };
type Share = { repaidAt: number; readonly turns: Turn[] };

export const isLight = (account: Account, now: number): boolean =>
  account.heldBytes <= LIGHT_BYTES && now >= account.costlyUntil;

export function noteCost(account: Account, startedAt: number): void {
  const now = performance.now();
  if (now - startedAt > COSTLY.ms) account.costlyUntil = now + COSTLY.pacedMs;
}

/** Gives a function that runs costly requests, at once or later, so that together they take half of the time. */
export function createPace() {
  const shares = new Map<Account, Share>();
  // Several agents whose turns fall together must leave gaps too.
  let allRepaidAt = 0;

  function run(share: Share, turn: Turn): void {
    const startedAt = performance.now();
    turn.run();
    const costMs = performance.now() - startedAt;
    if (costMs < CHEAP_MS) return;
    for (const [account, other] of shares) {
      if (other !== share && other.turns.length === 0 && other.repaidAt < startedAt) shares.delete(account);
    }
    share.repaidAt = Math.max(share.repaidAt, startedAt) + 2 * costMs * shares.size;
    allRepaidAt = Math.max(allRepaidAt, startedAt) + 2 * costMs;
  }

  const waitMs = (share: Share) => Math.max(share.repaidAt, allRepaidAt) - BURST_MS - performance.now();

  function resume(share: Share): void {
    const { turns } = share;
    for (let turn = turns[0]; turn !== undefined; turn = turns[0]) {
      if (performance.now() - turn.arrivedAt > LONGEST_WAIT_MS) turn.giveUp();
      else if (waitMs(share) <= 0) run(share, turn);
      else return void setTimeout(resume, Math.min(waitMs(share), LONGEST_WAIT_MS / 10), share);
      turns.shift();
    }
  }

  return (account: Account, turn: Turn): void => {
    const share = shares.get(account) ?? { repaidAt: 0, turns: [] };
    shares.set(account, share);
    if (share.turns.push(turn) === 1) resume(share);
  };
}
