// What the evidence of a period says for each requirement of GPS-2.
import type { Replay } from "../replay/tally.ts";
import type { Verification } from "../verify/verify.ts";
import type { Findings } from "./findings.ts";
import type { Period } from "./period.ts";

export type Requirement = {
  id: string;
  requirement: string;
  /**
   * `incomplete`: nothing contradicts it, and part of the evidence could not be checked or is lost.
   * `not_enforced`: nothing contradicts it, and people had switched it off for an agent that they were observing.
   */
  status: "supported" | "incomplete" | "not_enforced" | "contradicted" | "unverified";
  evidence: string;
  cannot_prove: string;
};

type Evidence = { period: Period; verification: Verification; replay: Replay; findings: Findings };
export type Attestation = Evidence & { ok: boolean; requirements: Requirement[] };

export function attest(evidence: Evidence): Attestation {
  const { verification, replay, findings } = evidence;
  const { verdicts, reports, backed_reports, unbacked_reports, irreversible_allows, violations } = findings;
  const { policy_changes, standing_approvals, terminal_calls, observed, unenforced_calls, restores } = findings;
  function status(contradictions: number, doubts: number, enforced = true): Requirement["status"] {
    if (!verification.ok) return "unverified";
    if (contradictions > 0) return "contradicted";
    // An entry that this release does not understand could bear on any requirement.
    return !enforced ? "not_enforced" : doubts + verification.unknown > 0 ? "incomplete" : "supported";
  }
  const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);
  const unapproved = irreversible_allows.filter((allow) => allow.approvers.length === 0).length;
  const { no_body } = replay.not_replayable_because;
  const unchecked = replay.not_replayable - no_body + replay.matched_masked + replay.superseded.count;
  const enforced = observed.length + unenforced_calls.length === 0;
  const spans = observed.map(({ agent, from, until }) => `${agent} from ${from} until ${until}`);
  const notEnforced = enforced
    ? ""
    : ` It was not enforced for ${spans.join("; ") || "an observed agent"}. Calls that ran in spite of their verdict: ${unenforced_calls.length}.`;

  const requirements: Requirement[] = [
    {
      id: "GPS-2.1",
      requirement: "What no grant allows is denied, and a deny beats an allow.",
      status: status(replay.mismatched, unchecked, enforced),
      evidence: `Decisions: ${replay.decisions}. Recomputed to the same verdict: ${replay.matched}, and on masked text: ${replay.matched_masked}. To another: ${replay.mismatched}. Not replayable: ${replay.not_replayable}, of which ran: ${replay.unproven_allows.length}. ALLOWs by a superseded policy version or state: ${replay.superseded.count}.${notEnforced}`,
      cannot_prove: "A verdict that rested on a masked or erased argument, or that the grants were wise.",
    },
    {
      id: "GPS-2.2",
      requirement: "The gate runs before the tool.",
      status: status(unbacked_reports.count, Math.max(0, verdicts.ALLOW + unenforced_calls.length - backed_reports)),
      evidence: `ALLOWs: ${verdicts.ALLOW}. Outcome reports: ${reports}. Reports about a call that was refused: ${unbacked_reports.count}. Enrolled agents that never asked: ${findings.silent_agents.length}.`,
      cannot_prove:
        "That every tool call went through the gate. A report is the agent's own claim, and an agent that holds a tool's credentials can skip the gate and leave no entry.",
    },
    {
      id: "GPS-2.3",
      requirement: "An irreversible action needs a grant and a passed human gate.",
      status: status(unapproved + replay.mismatched, unchecked + terminal_calls.length + restores.length, enforced),
      evidence: `Irreversible ALLOWs approved one by one: ${irreversible_allows.length - unapproved}. Without an approver: ${unapproved}. ALLOWs by a standing approval: ${findings.codes.standing_approval ?? 0}, of standing approvals: ${standing_approvals.length}. Calls approved at a terminal, on the hook's word: ${terminal_calls.length}. The replay checked each approval for its call, its approvers' roles and its single use, and each standing approval for its scope, its approvers and its bounds.${notEnforced}`,
      cannot_prove:
        "That the catalogue calls every irreversible tool irreversible, or that the holder of an approver's token was that person and read the call. Nobody read a call that a standing approval covered, and nobody is signed in at a terminal.",
    },
    {
      id: "GPS-2.4",
      requirement: "ALLOW, DENY and ESCALATE are all logged.",
      status: status(
        0,
        verification.recoveries.length +
          restores.length +
          findings.unreadable +
          Number(!verification.saved_checkpoints),
      ),
      evidence: `ALLOW: ${verdicts.ALLOW}. DENY: ${verdicts.DENY}. ESCALATE: ${verdicts.ESCALATE}. Saved checkpoints compared: ${verification.saved_checkpoints}. Recoveries on record: ${verification.recoveries.length}. Restores: ${restores.length}. Unreadable messages: ${findings.unreadable}. Entries that this release does not understand: ${verification.unknown}. Erasures: ${findings.erasures}.`,
      cannot_prove:
        "That a replica's last records were not lost with their stream before they reached the ledger, since no later number shows the gap. Times are those of the replicas' clocks.",
    },
    {
      id: "GPS-2.5",
      requirement: "Only governance edits grants.",
      status: status(replay.mismatched, restores.length),
      evidence: `Policy versions made: ${sum(policy_changes.map((change) => change.versions))}, each with its actor, in an unbroken chain of events. Violations by agents: ${sum(violations.map((group) => group.count))}. Admins recovered with the deployment's keys: ${findings.admin_recoveries.length}.`,
      cannot_prove:
        "Attempts that the broker refused, which are in its own log, or that no agent held a person's token.",
    },
  ];
  const ok = requirements.every(({ status }) => status !== "contradicted" && status !== "unverified");
  return { ok, requirements, ...evidence };
}
