// Keeps an auditor's memory equal to the stored ledger, and says whether that ledger can be trusted.

import { rootOf } from "@gatehouse/proofs/tree";
import type { Queries } from "./blocks.ts";
import { Damage, follow, load, readTip, type Tip } from "./follow.ts";
import { largestSaved } from "./saved.ts";
import { sealedOrigin } from "./seal.ts";
import { type State, type View, viewOf } from "./state.ts";
import { type Custody, haltedBecause, type Standing, standingOf } from "./trust.ts";

/** How often a ledger that is not trusted is read again, in case it was repaired in place. */
const RECHECK_MS = 5000;

/** What an auditor last read of the stored ledger. A damaged ledger has no `state` or `view`. */
export type Known = Standing & {
  readonly tip: Tip;
  readonly readAtMs: number;
  readonly state?: State;
  readonly view?: View;
};

export const trusted = (state: State, tip: Tip, origin: string): Known => ({
  origin,
  tip,
  readAtMs: performance.now(),
  state,
  view: viewOf(state),
});

async function readAnew(sql: Queries, custody: Custody): Promise<Known> {
  // Another auditor may share the folder. What it saved before the tip is read cannot be ahead of that tip.
  const saved = await largestSaved(custody.folder);
  const tip = await readTip(sql);
  try {
    const state = await load(sql, tip.size);
    const head = { size: tip.size, root: rootOf(state.tree) };
    const standing = await standingOf(sql, { head, seal: tip.seal, saved }, custody);
    return { ...trusted(state, tip, standing.origin), ...standing };
  } catch (error) {
    if (!(error instanceof Damage)) throw error;
    return { origin: "", tip, readAtMs: performance.now(), problem: haltedBecause(error.message) };
  }
}

/** Changes `known` in place, so the caller must not use it again, even after a failure. */
export async function refresh(sql: Queries, custody: Custody, known: Known | undefined): Promise<Known> {
  if (known === undefined) return readAnew(sql, custody);
  const tip = await readTip(sql);
  const { state, problem } = known;
  if (tip.size === known.tip.size && tip.seal === known.tip.seal) {
    if (problem === undefined || performance.now() - known.readAtMs < RECHECK_MS) return known;
  } else if (state !== undefined && problem === undefined && tip.size > known.tip.size) {
    try {
      await follow(sql, state, tip.size);
      const origin = sealedOrigin(tip.seal, { size: tip.size, root: rootOf(state.tree) }, custody.signers);
      if (origin !== undefined) return trusted(state, tip, origin);
    } catch (error) {
      if (!(error instanceof Damage)) throw error;
    }
  }
  return readAnew(sql, custody);
}
