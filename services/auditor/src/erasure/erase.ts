import { gateOf } from "@gatehouse/ledger/line";
import { rangesOf } from "@gatehouse/ledger/numbering";
import type { EraseResult, Filter } from "@gatehouse/protocol/api/audit";
import type { Ledger } from "../ledger/ledger.ts";
import { nextOwnRef, ownLine } from "../ledger/own-lines.ts";
import { matching, type Reading } from "../search/search.ts";

// Decisions wait while an erasure commits, so each covers a bounded stretch of the ledger.
const STEP_ENTRIES = 20_000;
const STEP_SPAN = 65_536;
const STEP_CHARS = 32 * 2 ** 20;

export type Erasure = {
  readonly filter: Filter & { readonly after?: number | undefined };
  readonly cause: { readonly actor: string; readonly reason?: string | undefined };
  readonly dryRun?: boolean;
};

/** Erases the payloads of the entries that the filter takes, and governance's copies for their gates, until `signal`. */
export async function erase(
  ledger: Ledger,
  reading: Reading,
  { filter, cause, dryRun }: Erasure,
  signal: AbortSignal,
): Promise<EraseResult> {
  const result: EraseResult = { erased: 0, gates: 0, audit_refs: [], next: null };
  const countedGates = new Set<string>();
  let step = { indexes: [] as number[], gates: new Set<string>(), chars: 0 };

  async function commit(): Promise<void> {
    const { indexes, gates: named } = step;
    step = { indexes: [], gates: new Set(), chars: 0 };
    const held = await reading.sql<{ gate_id: string }[]>`
      select gate_id from governance.gate_payloads where gate_id = any(${[...named]}::text[])`;
    const gates = held.map((row) => row.gate_id);
    for (const gate of gates) countedGates.add(gate);
    result.erased += indexes.length;
    result.gates = countedGates.size;
    if (dryRun || indexes.length + gates.length === 0) return;
    await ledger.append((state) => {
      const ref = nextOwnRef(state);
      result.audit_refs.push(ref);
      return {
        lines: [ownLine(ref, { kind: "erasure", ...cause, indexes: rangesOf(indexes), gates })],
        alongside: (tx, index) => tx`select ledger.erase(${index})`,
      };
    });
  }

  for await (const lines of matching(reading, { ...filter, order: "oldest", limit: 2000 })) {
    for (const { entry, payload, index } of lines) {
      const span = index - (step.indexes[0] ?? index);
      const size = Math.max(step.indexes.length, step.gates.size);
      if (size >= STEP_ENTRIES || span >= STEP_SPAN || step.chars >= STEP_CHARS) await commit();
      const gate = gateOf(entry);
      if (gate !== null) step.gates.add(gate);
      if (payload !== "") step.indexes.push(index);
      step.chars += payload.length;
    }
    result.next = (signal.aborted && lines.at(-1)?.index) || null;
    if (result.next !== null) break;
  }
  await commit();
  return result;
}
