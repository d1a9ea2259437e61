import { headOf } from "@gatehouse/proofs/checkpoint";
import { formatVerifier } from "@gatehouse/proofs/keys";
import type { LedgerHealth } from "@gatehouse/protocol/api/audit";
import { UNREADABLE_RUN } from "@gatehouse/protocol/ledger-entries";
import { coalesce } from "@gatehouse/service/loops";
import { Gauge, type Registry } from "prom-client";
import type { Auditor } from "../auditor.ts";
import { openGaps, readLostEnds } from "../ledger/gaps.ts";

export async function healthOf({ ledger, lag, isWriting }: Auditor): Promise<LedgerHealth> {
  const [waiting, ends] = await Promise.all([lag(), readLostEnds(ledger.custody.folder)]);
  const { problem, tip, state } = await ledger.current();
  const signed = ledger.lastSigned();
  return {
    state: problem ? "halted" : isWriting() ? "writing" : "standby",
    problem: problem ?? null,
    entries: tip.size,
    checkpoint: signed ? headOf(signed) : null,
    lag: waiting,
    missing: (state ? openGaps(state, ends) : []).reduce(
      (sum, { numbers: [first, last] }) => sum + last - first + 1,
      0,
    ),
    unreadable: [...(state?.numbering.keys() ?? [])].filter((run) => run.startsWith(UNREADABLE_RUN)).length,
    keys: ledger.custody.signers.map(formatVerifier),
  };
}

/** A gauge whose source cannot be reached reads NaN. The lag is known without Postgres. */
export function addGauges(metrics: Registry, auditor: Auditor): void {
  const health = coalesce(() => healthOf(auditor).catch(() => undefined));
  const gauge = (name: string, help: string, read: () => Promise<number | undefined>) =>
    new Gauge({
      name: `gatehouse_ledger_${name}`,
      help,
      registers: [metrics],
      async collect() {
        this.set((await read()) ?? Number.NaN);
      },
    });
  gauge("lag_seconds", "Age of the oldest record not yet in the ledger", async () => (await auditor.lag())?.seconds);
  gauge("lag_messages", "Batches of records not yet in the ledger", async () => (await auditor.lag())?.messages);
  gauge("entries", "Entries in the ledger", async () => (await health())?.entries);
  gauge("checkpoint_entries", "Entries under the last checkpoint", async () => auditor.ledger.lastSigned()?.size);
  gauge("halted", "1 while the auditor refuses to write", async () => Number((await health())?.state === "halted"));
  gauge("unreadable_total", "Messages that held no entries", async () => (await health())?.unreadable);
  gauge(
    "missing_records",
    "Records that a replica numbered and the ledger lacks",
    async () => (await health())?.missing,
  );
}
