import { replayer } from "@gatehouse/evidence/replay/replay";
import type { Replay } from "@gatehouse/evidence/replay/tally";
import { EXIT, Failure } from "../failure.ts";
import { print } from "../output.ts";
import { examine } from "./sources.ts";

export async function replay(options: { bundle?: string; json?: boolean }): Promise<void> {
  const replaying = replayer();
  const damage = await examine("Replaying", options.bundle, [replaying]);
  if (damage !== undefined) throw new Failure("negative", `The replay could not finish: ${damage}.`);
  const result = replaying.finish();
  print(options, result, () => describe(result));
  if (result.mismatched > 0) process.exitCode = EXIT.negative;
}

function describe(result: Replay): string[] {
  const { decisions, matched, mismatched, not_replayable, mismatches, superseded } = result;
  const causes = Object.entries(result.not_replayable_because).filter(([, count]) => count > 0);
  const because = causes.map(([cause, count]) => `${cause.replace("_", " ")}: ${count}`).join(", ");
  return [
    `Decisions: ${decisions}. Matched: ${matched}. Mismatched: ${mismatched}. Not replayable: ${not_replayable}${because && ` (${because})`}.`,
    ...mismatches.map(({ audit_ref, message }) => `  ${audit_ref}: ${message}`),
    ...(superseded.count > 0
      ? [`ALLOWs by a policy version replaced over 5 s before: ${superseded.count}, the first ${superseded.first}.`]
      : []),
  ];
}
