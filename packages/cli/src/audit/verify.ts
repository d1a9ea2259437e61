import { type Verification, verifier } from "@gatehouse/evidence/verify/verify";
import { faultOf, parseProof } from "@gatehouse/proofs/proof-file";
import { EXIT } from "../failure.ts";
import { print } from "../output.ts";
import { type AnchorOptions, anchorsOf, parseFile, pinnedKeys } from "./anchors.ts";
import { describeLoss } from "./recover.ts";
import { examine } from "./sources.ts";

type Options = AnchorOptions & { proof?: string; json?: boolean };

export async function verify(options: Options): Promise<void> {
  if (options.proof !== undefined) return verifyProof(options.proof, options);
  const checking = verifier(anchorsOf(options));
  const result = checking.finish(await examine("Verifying", options.bundle, [checking]));
  print(options, result, () => describe(result));
  if (!result.ok) process.exitCode = EXIT.negative;
}

function describe(result: Verification): string[] {
  const { ok, entries, problems, problem_count, saved_checkpoints, erased, unknown, index_unchecked, recoveries } =
    result;
  const losses = recoveries.map(
    (recovery) =>
      `${recovery.actor} recorded a loss at ${recovery.at} (${recovery.reason}): ${describeLoss(recovery)}.`,
  );
  if (ok) {
    return [
      `The ledger verifies. Entries: ${entries}. Erased payloads: ${erased}. Saved checkpoints it extends: ${saved_checkpoints}.`,
      ...(saved_checkpoints > 0 ? [] : ["Without a saved checkpoint (--checkpoint), a cut-off end would not show."]),
      ...(unknown > 0
        ? [`Entries not understood, of which only the hashes and numbers were checked: ${unknown}.`]
        : []),
      ...(index_unchecked > 0
        ? [`The search index of ${index_unchecked} entries was not checked: another release built it.`]
        : []),
      ...losses,
    ];
  }
  return [
    "The ledger does NOT verify:",
    ...problems.map(({ message, audit_ref }) => `  ${message}${audit_ref ? ` (${audit_ref})` : ""}`),
    ...(problem_count > problems.length ? [`  and ${problem_count - problems.length} more`] : []),
    ...losses,
  ];
}

function verifyProof(file: string, options: Options): void {
  const proof = parseFile(file, parseProof);
  const { index, entry, checkpoint } = proof;
  const fault = faultOf(proof, pinnedKeys(options));
  if (fault === undefined) {
    print(options, { ok: true, entries: checkpoint.size, problems: [], index, entry: JSON.parse(entry) }, () => [
      `The proof holds. This is entry ${index} of ${checkpoint.size} in ${checkpoint.origin}:`,
      entry,
    ]);
    return;
  }
  const problems = [{ kind: "entry", index, message: fault }];
  print(options, { ok: false, entries: checkpoint.size, problems }, () => `The proof does NOT hold: ${fault}.`);
  process.exitCode = EXIT.negative;
}
