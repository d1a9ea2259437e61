// Each run's numbers are dense and come once, and each event holds the digest of the one before.

import { type Line, refOf, writtenKindOf } from "@gatehouse/ledger/line";
import { covers, gapsOf, include, type Numbering } from "@gatehouse/ledger/numbering";
import { recordRef } from "@gatehouse/protocol/audit-ref";
import { digest } from "@gatehouse/protocol/digest";
import type { RecoveryEntry } from "@gatehouse/protocol/ledger-entries";
import type { Problems } from "./problems.ts";

export type Recovery = RecoveryEntry & { readonly index: number };

export function sequenceCheck(problems: Problems) {
  const numbering: Numbering = new Map();
  const recoveries: Recovery[] = [];
  /** The index of each entry that came after a gap in its run. */
  const resumed = new Map<string, number>();
  let lastEvent = { position: 0, digest: "" };

  return {
    entry({ entry, text, run, number }: Line, index: number): void {
      const seen = numbering.get(run);
      if (covers(seen, number)) problems.add("history", index, `entry ${index} repeats an earlier one`, refOf(entry));
      if (number > 1 && !covers(seen, number - 1)) resumed.set(recordRef(run, number, null), index);
      include(numbering, run, number);
      if (entry.kind === "recovery") recoveries.push({ ...entry, index });
      if (writtenKindOf(entry) !== "event") return;
      const { prev } = (entry.kind === "unknown" ? entry.original : entry) as { prev?: unknown };
      if (number === lastEvent.position + 1 && prev !== lastEvent.digest) {
        problems.add(
          "history",
          index,
          `event ${number} does not follow the ledger's event ${number - 1}`,
          refOf(entry),
        );
      }
      lastEvent = { position: number, digest: digest(text) };
    },
    finish(): Recovery[] {
      const accounted = recoveries.flatMap((recovery) => recovery.gaps);
      for (const { run, numbers } of gapsOf(numbering, accounted)) {
        const [first, last] = numbers;
        const message = `the ledger lacks the numbers ${first} to ${last} of the run ${run}`;
        problems.add("gap", resumed.get(recordRef(run, last + 1, null)) ?? null, message, recordRef(run, first, null));
      }
      return recoveries;
    },
  };
}
