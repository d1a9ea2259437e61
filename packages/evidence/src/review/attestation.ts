// What the evidence of a period says for each requirement of GPS-2.
import type { Replay } from "../replay/tally.ts";
import type { Verification } from "../verify/verify.ts";
import type { Findings, Period } from "./findings.ts";

export type Requirement = {
  id: string;
  requirement: string;
  /** `incomplete`: nothing contradicts it, and part of the evidence could not be checked or is lost. */
  status: "supported" | "incomplete" | "contradicted" | "unverified";
  evidence: string;
  cannot_prove: string;
};

type Evidence = { period: Period; verification: Verification; replay: Replay; findings: Findings };
export type Attestation = Evidence & { ok: boolean; requirements: Requirement[] };

export function attest(evidence: Evidence): Attestation {
  const { verification, replay, findings } = evidence;
  const { verdicts, reports, unbacked_reports, irreversible_allows, violations, policy_changes } = findings;
  const status = (contradictions: number, doubts: number): Requirement["status"] =>
    !verification.ok ? "unverified" : contradictions > 0 ? "contradicted" : doubts > 0 ? "incomplete" : "supported";
  const unapproved = irreversible_allows.filter((allow) => allow.approvers.length === 0).length;
  const { masked, erased, other_evaluator } = replay.not_replayable_because;
  const unchecked = masked + erased + other_evaluator + replay.superseded.count;
  const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);

  const requirements: Requirement[] = [
    {
      id: "GPS-2.1",
      requirement: "What no grant allows is denied, and a deny beats an allow.",
      status: status(replay.mismatched, unchecked),
      evidence: `Decisions: ${replay.decisions}. Recomputed to the same verdict: ${replay.matched}. To another: ${replay.mismatched}. Not replayable: ${replay.not_replayable}. ALLOWs by a superseded policy version: ${replay.superseded.count}.`,
      cannot_prove: "A verdict that rested on a masked or erased argument, or that the grants were wise.",
    },
    {
      id: "GPS-2.2",
      requirement: "The gate runs before the tool.",
      status: status(unbacked_reports.count, Math.max(0, verdicts.ALLOW - reports)),
      evidence: `ALLOWs: ${verdicts.ALLOW}. Outcome reports: ${reports}. Reports with no earlier ALLOW: ${unbacked_reports.count}. Enrolled agents that never asked: ${findings.silent_agents.length}.`,
      cannot_prove:
        "That every tool call went through the gate. A report is the agent's own claim, and an agent that holds a tool's credentials can skip the gate and leave no entry.",
    },
    {
      id: "GPS-2.3",
      requirement: "An irreversible action needs a grant and a passed human gate.",
      status: status(unapproved + replay.mismatched, unchecked),
      evidence: `Irreversible ALLOWs: ${irreversible_allows.length}. Without an approver: ${unapproved}. The replay checked each approval for its call, its approvers' roles and its single use.`,
      cannot_prove:
        "That the catalogue calls every irreversible tool irreversible, or that the holder of an approver's token was that person and read the call.",
    },
    {
      id: "GPS-2.4",
      requirement: "ALLOW, DENY and ESCALATE are all logged.",
      status: status(0, verification.recoveries.length + findings.unreadable + Number(!verification.saved_checkpoints)),
      evidence: `ALLOW: ${verdicts.ALLOW}. DENY: ${verdicts.DENY}. ESCALATE: ${verdicts.ESCALATE}. Saved checkpoints compared: ${verification.saved_checkpoints}. Recoveries on record: ${verification.recoveries.length}. Unreadable messages: ${findings.unreadable}. Erasures: ${findings.erasures}.`,
      cannot_prove:
        "That a replica's last records were not lost with their stream before they reached the ledger, since no later number shows the gap. Times are those of the replicas' clocks.",
    },
    {
      id: "GPS-2.5",
      requirement: "Only governance edits grants.",
      status: status(replay.mismatched, 0),
      evidence: `Policy versions made: ${sum(policy_changes.map((change) => change.versions))}, each with its actor, in an unbroken chain of events. Refused attempts by agents: ${sum(violations.map((group) => group.count))}.`,
      cannot_prove:
        "Attempts that the broker refused, which are in its own log, or that no agent held a person's token.",
    },
  ];
  const ok = requirements.every(({ status }) => status === "supported" || status === "incomplete");
  return { ok, requirements, ...evidence };
}
