// Erases payloads in steps. Each step is one transaction with its own erasure entry.
import { callHashOf, gateOf } from "@gatehouse/ledger/line";
import { rangesOf } from "@gatehouse/ledger/numbering";
import type { EraseResult } from "@gatehouse/protocol/api/audit";
import type { IndexedLine, Queries } from "../ledger/blocks.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { nextOwnRef, ownLine } from "../ledger/own-lines.ts";

// New entries wait while an erasure commits, so each step covers a bounded stretch of the ledger.
export const STEP_ENTRIES = 20_000;
const STEP_SPAN = 65_536;
const STEP_CHARS = 32 * 2 ** 20;

export type Cause = { readonly actor: string; readonly reason?: string | undefined };

/** What erasure needs of an entry. It holds no text, so that many can be kept in memory. */
export type Target = {
  readonly index: number;
  readonly payloadChars: number;
  readonly gate: string | null;
  readonly call: string | null;
};

export const targetOf = ({ index, entry, payload }: IndexedLine): Target => ({
  index,
  payloadChars: payload.length,
  gate: gateOf(entry),
  call: callHashOf(entry),
});

const newStep = () => ({ indexes: [] as number[], gates: new Set<string>(), chars: 0, low: Infinity, high: -Infinity });

export function eraser(ledger: Ledger, sql: Queries, cause: Cause, dryRun = false) {
  const result: Omit<EraseResult, "next"> = { erased: 0, gates: 0, audit_refs: [] };
  const countedGates = new Set<string>();
  let step = newStep();

  async function commit(): Promise<void> {
    const { indexes, gates: named } = step;
    step = newStep();
    const held = await sql<{ gate_id: string }[]>`
      select gate_id from governance.gate_payloads where gate_id = any(${[...named]}::text[])`;
    const gates = held.map((row) => row.gate_id);
    for (const gate of gates) countedGates.add(gate);
    result.erased += indexes.length;
    result.gates = countedGates.size;
    if (dryRun || indexes.length + gates.length === 0) return;
    indexes.sort((a, b) => a - b);
    await ledger.append((state) => {
      const ref = nextOwnRef(state);
      result.audit_refs.push(ref);
      return {
        lines: [ownLine(ref, { kind: "erasure", ...cause, indexes: rangesOf(indexes), gates })],
        alongside: (tx, index) => tx`select ledger.erase(${index})`,
      };
    });
  }

  return {
    /** Takes each entry once, in any order. */
    async add(targets: readonly Target[]): Promise<void> {
      for (const { index, payloadChars, gate } of targets) {
        const span = Math.max(step.high, index) - Math.min(step.low, index);
        const size = Math.max(step.indexes.length, step.gates.size);
        if (size >= STEP_ENTRIES || span >= STEP_SPAN || step.chars >= STEP_CHARS) await commit();
        if (gate !== null) step.gates.add(gate);
        if (payloadChars === 0) continue;
        step.indexes.push(index);
        step.chars += payloadChars;
        [step.low, step.high] = [Math.min(step.low, index), Math.max(step.high, index)];
      }
    },
    finish: () => commit().then(() => result),
  };
}
