import type { ReindexResult } from "@gatehouse/protocol/api/audit";
import { api } from "../api.ts";
import { print } from "../output.ts";

export async function reindex(options: { json?: boolean }): Promise<void> {
  let entries = 0;
  for (let from: number | null = 0; from !== null; ) {
    const stage: ReindexResult = await api("/v1/audit/reindex", { body: { from }, timeoutMs: 60_000 });
    entries += stage.entries;
    from = stage.next;
    if (from !== null && process.stderr.isTTY) console.error(`${entries} entries so far`);
  }
  print(options, { entries }, () =>
    entries > 0
      ? `The stored search index is built again. Entries in it: ${entries}.`
      : "No search index is stored yet. The auditor indexes a ledger this small in memory, each time it starts.",
  );
}
