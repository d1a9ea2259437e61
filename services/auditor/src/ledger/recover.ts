import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { headOf } from "@gatehouse/proofs/checkpoint";
import { RECOVERY_PERMIT, type RecoverResult } from "@gatehouse/protocol/api/audit";
import { Refusal } from "@gatehouse/service/failure";
import { openGaps, readLostEnds } from "./gaps.ts";
import type { Ledger } from "./ledger.ts";
import { nextOwnRef, ownLine } from "./own-lines.ts";
import { setAside } from "./saved.ts";

/** Goes on from the ledger as it is stored, and records what is lost for good. */
export async function recover(
  ledger: Ledger,
  catchUp: () => Promise<void>,
  cause: { actor: string; reason: string },
): Promise<RecoverResult> {
  const { folder, signers } = ledger.custody;
  const permit = join(folder, RECOVERY_PERMIT);
  if (!existsSync(permit)) {
    throw new Refusal("conflict", `Recovery gives up entries for good. To allow it, create ${permit} at the auditor.`);
  }
  const result: RecoverResult = { abandoned: null, gaps: [] };

  await ledger.append((state, { problem, forked, origin }) => {
    if (problem === undefined) return { lines: [] };
    result.abandoned = forked ? headOf(forked) : null;
    return {
      lines: [ownLine(nextOwnRef(state), { kind: "recovery", ...cause, ...result })],
      // A new origin is a new log, so no two checkpoints of one origin ever contradict each other.
      adoptAs: forked ? `${signers[0].name}/${Date.now()}` : origin,
      afterwards: async () => forked && setAside(folder),
    };
  });

  // What is missing shows only once the records that waited in the stream are in.
  await catchUp();
  const ends = await readLostEnds(folder);
  await ledger.append((state) => {
    const gaps = openGaps(state, ends);
    result.gaps = gaps;
    const line = ownLine(nextOwnRef(state), { kind: "recovery", ...cause, abandoned: null, gaps });
    return { lines: gaps.length > 0 ? [line] : [] };
  });
  await ledger.checkpoint();
  await rm(permit, { force: true });
  return result;
}
