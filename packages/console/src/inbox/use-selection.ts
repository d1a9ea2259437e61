import type { GateView } from "@gatehouse/protocol/api/gates";
import { useState } from "preact/hooks";
import { whyNotApprove, whyNotReject } from "./may-answer.ts";

export type Selection = ReturnType<typeof useSelection>;

/** A lone call is always the one that is meant. Of several, only those that the person picked. */
export function useSelection(gates: readonly GateView[]) {
  const [ids, setIds] = useState<ReadonlySet<string>>(new Set());
  const chosen = gates.filter((gate) => (gates.length === 1 || ids.has(gate.id)) && !whyNotReject(gate));
  const waiting = gates.filter((gate) => !whyNotApprove(gate));
  const isAll = waiting.length > 0 && waiting.every((gate) => ids.has(gate.id));
  return {
    chosen,
    isAll,
    toggle: (id: string) =>
      setIds((last) => new Set(last.has(id) ? [...last].filter((held) => held !== id) : [...last, id])),
    toggleAll: () => setIds(new Set(isAll ? [] : waiting.map((gate) => gate.id))),
    clear: () => setIds(new Set()),
  };
}
