import { replayer } from "@gatehouse/evidence/replay/replay";
import type { Replay } from "@gatehouse/evidence/replay/tally";
import { EXIT, Failure } from "../failure.ts";
import { print } from "../output.ts";
import { examine } from "./sources.ts";

const SHOWN_ALLOWS = 20;

export async function replay(options: { bundle?: string; strict?: boolean; json?: boolean }): Promise<void> {
  const replaying = replayer();
  const damage = await examine("Replaying", options.bundle, [replaying]);
  if (damage !== undefined) throw new Failure("negative", `The replay could not finish: ${damage}.`);
  const result = replaying.finish();
  print(options, result, () => describe(result));
  if (result.mismatched > 0 || (options.strict && result.unproven_allows.length > 0)) process.exitCode = EXIT.negative;
}

const inWords = (cause: string): string => cause.replace("_", " ");

function describe(result: Replay): string[] {
  const { decisions, matched, matched_masked, mismatched, not_replayable, mismatches, superseded } = result;
  const { unproven_allows: unproven, added_up } = result;
  const causes = Object.entries(result.not_replayable_because).filter(([, count]) => count > 0);
  const because = causes.map(([cause, count]) => `${inWords(cause)}: ${count}`).join(", ");
  return [
    `Decisions: ${decisions}. Matched: ${matched}. Matched on masked text: ${matched_masked}. Mismatched: ${mismatched}. Not replayable: ${not_replayable}${because && ` (${because})`}.`,
    ...mismatches.map(({ audit_ref, message }) => `  ${audit_ref}: ${message}`),
    unproven.length > 0 && `ALLOWs that could not be recomputed: ${unproven.length}.`,
    ...unproven.slice(0, SHOWN_ALLOWS).map((one) => `  ${one.audit_ref}: ${one.action} (${inWords(one.because)})`),
    unproven.length > SHOWN_ALLOWS && "  Add --json for all of them.",
    added_up.keyed_hashes + added_up.recorded_amounts > 0 &&
      `Decisions whose totals were added up by a keyed hash: ${added_up.keyed_hashes}. By a recorded amount: ${added_up.recorded_amounts}.`,
    superseded.count > 0 &&
      `ALLOWs by a policy version or a state replaced over 5 s before: ${superseded.count}, the first ${superseded.first}.`,
  ].filter((line) => line !== false);
}
