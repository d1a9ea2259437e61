// A fold as bytes. The structured clone format copies whatever the fold holds, with the order of each map and with shared
// objects still shared, so a new field is stored without a change here. Only what it cannot copy is named below.
import { deserialize, serialize } from "node:v8";
import { packPolicy, packTotals, unpackPolicy, unpackTotals } from "@gatehouse/policy/snapshot-packing";
import type { Fold } from "../history/fold.ts";

function pack({ state, ...fold }: Fold) {
  const shared = { ...state.shared, totals: packTotals(state.shared.totals) };
  return { ...fold, state: { ...state, shared, policy: packPolicy(state.policy) } };
}

export const encodeFold = (fold: Fold): Buffer => serialize(pack(fold));

export function decodeFold(bytes: Buffer): Fold {
  const { state, ...fold }: ReturnType<typeof pack> = deserialize(bytes);
  const shared = { ...state.shared, totals: unpackTotals(state.shared.totals) };
  return { ...fold, state: { ...state, shared, policy: unpackPolicy(state.policy) } };
}
