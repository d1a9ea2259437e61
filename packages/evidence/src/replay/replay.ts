// Recomputes every verdict from the ledger's own events.

import { callIn, type Line } from "@gatehouse/ledger/line";
import type { RecordedPolicyEvent } from "@gatehouse/protocol/events";
import { approvalBook } from "./approvals.ts";
import { type Obstacle, type Recomputed, type Recorded, recompute } from "./recompute.ts";
import { byVersion } from "./versions.ts";

const SHOWN = 100;
/** A change is in force well within this, unless the broker is down or clocks disagree. */
const SUPERSEDED_MS = 5000;

export type Replay = {
  decisions: number;
  matched: number;
  mismatched: number;
  not_replayable: number;
  not_replayable_because: Record<Obstacle, number>;
  /** The first hundred. */
  mismatches: { index: number; audit_ref: string; message: string }[];
  /** ALLOWs by a policy version whose successor had been stored more than 5 s before, and the first of them. */
  superseded: { count: number; first: string | null };
};

type Decision = Recorded & { readonly index: number };

/** `counts` picks the decisions to report, by their time. All of them use up approvals. */
export function replayer(counts: (timeMs: number) => boolean = () => true) {
  const result: Replay = {
    decisions: 0,
    matched: 0,
    mismatched: 0,
    not_replayable: 0,
    not_replayable_because: { masked: 0, erased: 0, no_body: 0, other_evaluator: 0 },
    mismatches: [],
    superseded: { count: 0, first: null },
  };
  const approvals = approvalBook();
  /** Approved ALLOWs that came before the event that spent their approval. */
  const early: [Decision, Recomputed][] = [];

  function record({ entry, index, timeMs }: Decision, outcome: Recomputed): void {
    if (!counts(timeMs)) return;
    result.decisions++;
    result[outcome.state]++;
    if (outcome.state === "not_replayable") result.not_replayable_because[outcome.obstacle]++;
    if (outcome.state === "mismatched" && result.mismatches.length < SHOWN) {
      result.mismatches.push({ index, audit_ref: entry.audit_ref, message: outcome.why });
    }
    if (entry.verdict === "ALLOW" && timeMs > versions.replacedAtMs(entry.policy_version) + SUPERSEDED_MS) {
      result.superseded.count++;
      result.superseded.first ??= entry.audit_ref;
    }
  }

  function recordApproved(decision: Decision, outcome: Recomputed): void {
    const demand = outcome.state === "matched" ? outcome.demand : undefined;
    const why = approvals.claim(decision.entry, decision.call, demand);
    record(decision, why === undefined ? outcome : { state: "mismatched", why });
  }

  const versions = byVersion<Decision>((decision, policy) => {
    const { entry, call, timeMs } = decision;
    if (entry.verdict === "ESCALATE") approvals.escalated(entry, call);
    if (entry.code !== "approved" && !counts(timeMs)) return;
    const outcome = recompute(decision, policy);
    if (entry.code !== "approved" || outcome.state === "mismatched") record(decision, outcome);
    else if (approvals.isSpent(entry.human_gate_id)) recordApproved(decision, outcome);
    else early.push([decision, outcome]);
  });

  return {
    entry(line: Line | undefined, index: number): void {
      if (line === undefined) return;
      const { entry, timeMs, text, payload } = line;
      if (entry.kind === "decision") {
        versions.take(
          entry.policy_version,
          { entry, call: callIn(payload), timeMs, index },
          text.length + payload.length,
        );
      } else if (entry.kind === "event") {
        if (entry.policy === undefined) approvals.event(entry);
        else versions.event(entry as RecordedPolicyEvent, timeMs);
      }
    },
    finish(): Replay {
      versions.finish();
      for (const [decision, outcome] of early) recordApproved(decision, outcome);
      result.mismatches.sort((a, b) => a.index - b.index);
      return result;
    },
  };
}
