// Erases payloads in steps. Each step is one transaction with its own erasure entry.
import { callHashOf, gateOf } from "@gatehouse/ledger/line";
import { rangesOf } from "@gatehouse/ledger/numbering";
import type { EraseResult } from "@gatehouse/protocol/api/audit";
import type { IndexedLine, Queries } from "../ledger/blocks.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { nextOwnRef, ownLine } from "../ledger/own-lines.ts";
import { copyOfCall, heldCopies, type TaskCopy } from "./task-copies.ts";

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
  readonly copy: TaskCopy | undefined;
};

export const targetOf = (line: IndexedLine): Target => ({
  index: line.index,
  payloadChars: line.payload.length,
  gate: gateOf(line.entry),
  call: callHashOf(line.entry),
  copy: copyOfCall(line),
});

export type Erased = Pick<EraseResult, "erased" | "gates" | "tasks" | "marks" | "audit_refs">;

const newStep = () => ({
  indexes: [] as number[],
  gates: new Set<string>(),
  copies: [] as TaskCopy[],
  chars: 0,
  low: Infinity,
  high: -Infinity,
});

export function eraser(ledger: Ledger, sql: Queries, cause: Cause, dryRun = false) {
  const audit_refs: string[] = [];
  let erased = 0;
  // A dry run leaves each copy to be found again by a later step.
  const counted = { gates: new Set<string>(), tasks: new Set<string>(), marks: new Set<string>() };
  let step = newStep();

  async function commit(): Promise<void> {
    const { indexes, gates: named, copies: wanted } = step;
    step = newStep();
    const held = await sql<{ gate_id: string }[]>`
      select gate_id from governance.gate_payloads where gate_id = any(${[...named]}::text[])`;
    const gates = held.map((row) => row.gate_id);
    for (const gate of gates) counted.gates.add(gate);
    const copies = await heldCopies(sql, wanted);
    const lists: Partial<Record<TaskCopy["list"], string[]>> = {};
    for (const { list, id } of copies) {
      if (counted[list].has(id)) continue;
      counted[list].add(id);
      lists[list] ??= [];
      lists[list].push(id);
    }
    erased += indexes.length;
    if (dryRun || indexes.length + gates.length + copies.length === 0) return;
    indexes.sort((a, b) => a - b);
    await ledger.append((state) => {
      const ref = nextOwnRef(state);
      audit_refs.push(ref);
      return {
        lines: [ownLine(ref, { kind: "erasure", ...cause, indexes: rangesOf(indexes), gates, ...lists })],
        alongside: (tx, index) => tx`select ledger.erase(${index}), ledger.erase_task_payloads(${index})`,
      };
    });
  }

  return {
    /** Takes each entry once, in any order. */
    async add(targets: readonly Target[]): Promise<void> {
      for (const { index, payloadChars, gate, copy } of targets) {
        const span = Math.max(step.high, index) - Math.min(step.low, index);
        const size = Math.max(step.indexes.length, step.gates.size);
        if (size >= STEP_ENTRIES || span >= STEP_SPAN || step.chars >= STEP_CHARS) await commit();
        if (gate !== null) step.gates.add(gate);
        if (copy !== undefined) step.copies.push(copy);
        if (payloadChars === 0) continue;
        step.indexes.push(index);
        step.chars += payloadChars;
        [step.low, step.high] = [Math.min(step.low, index), Math.max(step.high, index)];
      }
    },
    async addCopies(copies: readonly TaskCopy[]): Promise<void> {
      for (const copy of copies) if (step.copies.push(copy) >= STEP_ENTRIES) await commit();
    },
    async finish(): Promise<Erased> {
      await commit();
      return { erased, gates: counted.gates.size, tasks: counted.tasks.size, marks: counted.marks.size, audit_refs };
    },
  };
}
