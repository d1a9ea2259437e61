import { replayer } from "@gatehouse/evidence/replay/replay";
import { attest } from "@gatehouse/evidence/review/attestation";
import { finder } from "@gatehouse/evidence/review/findings";
import { attestationLines } from "@gatehouse/evidence/review/markdown";
import { within } from "@gatehouse/evidence/review/period";
import { verifier } from "@gatehouse/evidence/verify/verify";
import { EXIT, Failure } from "../failure.ts";
import { print } from "../output.ts";
import { type AnchorOptions, anchorsOf } from "./anchors.ts";
import { examine } from "./sources.ts";

export async function attestPeriod(options: AnchorOptions & { since?: string; until?: string; json?: boolean }) {
  const period = { since: options.since ?? null, until: options.until ?? new Date().toISOString() };
  if (period.since !== null && period.since >= period.until) {
    throw new Failure("usage", `The period is empty: ${period.since} is not before ${period.until}.`);
  }
  const [checking, replaying, finding] = [verifier(anchorsOf(options)), replayer(within(period)), finder(period)];
  const verification = checking.finish(await examine("Attesting", options.bundle, [checking, replaying, finding]));
  const attestation = attest({ period, verification, replay: replaying.finish(), findings: finding.finish() });
  print(options, attestation, () => attestationLines(attestation));
  if (!attestation.ok) process.exitCode = EXIT.negative;
}
