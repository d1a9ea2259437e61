// The one step in which calls read and change what replicas share: totals, standing approvals, marks and human gates.
import { openBatch } from "@gatehouse/policy/shared-state/batch";
import { nextStep, spendOf } from "@gatehouse/policy/shared-state/next-step";
import { scopesFor } from "@gatehouse/policy/standing/approvals";
import type { GovernanceEvent } from "@gatehouse/protocol/events";
import type { ClaimAnswer, SentClaim } from "@gatehouse/protocol/governance-requests";
import { MAX_CLOCK_SKEW_MS } from "@gatehouse/protocol/limits";
import type { Budget } from "@gatehouse/protocol/policy";
import type { Charge } from "@gatehouse/protocol/state";
import { budgetNotices } from "../budgets/notices.ts";
import { type GateTools, openGateBatch } from "../gates/pass.ts";
import type { Accepted } from "../outcome.ts";
import type { State } from "../state.ts";

export type AnswerClaims = GateTools & { readonly claims: readonly SentClaim[]; keyed(charge: Charge): Charge };

export function answerClaims(
  state: State,
  command: AnswerClaims,
  nowMs: number,
): Accepted & { answers: ClaimAnswer[] } {
  const { policy, shared, people } = state;
  const batch = openBatch(shared, people.byName);
  const gates = openGateBatch(state, command, nowMs);
  const notices = budgetNotices(state, nowMs);
  const taskPayloads = new Map<string, string>();
  const at = new Date(nowMs).toISOString();
  const budgetOf = (name: string) => policy.budgets.get(name)?.written as Budget;

  /** What the replica has to learn before it judges the call again, if anything. */
  function outOfDate({ agent, policy_version, task, marks_known, standing }: SentClaim): ClaimAnswer | undefined {
    if (policy_version !== policy.version) return { state: "stale" };
    const marks = batch.marksOf(task);
    if (task !== undefined && marks === undefined) return { state: "stale", task_ended: true };
    if (marks_known !== undefined && marks_known !== marks?.length) return { state: "stale", marks };
    const { revision } = shared.standing;
    if (standing === undefined || standing.revision === revision) return undefined;
    return { state: "stale", standing: { revision, scopes: scopesFor(shared.standing, agent) } };
  }

  function answer(sent: SentClaim): ClaimAnswer {
    // The replica tries again for a moment, and then gives no verdict.
    if (Math.abs(nowMs - (sent.sent_ms ?? nowMs)) > MAX_CLOCK_SKEW_MS) return { state: "stale" };
    const stale = outOfDate(sent);
    if (stale !== undefined) return stale;
    const claim = sent.charges?.some(({ hash }) => hash) ? { ...sent, charges: sent.charges.map(command.keyed) } : sent;
    const reading = batch.read(claim, nowMs, at);
    const rejection = gates.rejection(claim);
    if (rejection !== undefined) return { ...rejection, reading };

    const step = nextStep(claim, reading, budgetOf);
    const asking =
      "demand" in step ? { code: step.code, demand: step.demand, budget: step.balance?.budget } : undefined;
    const approved = asking !== undefined && gates.isApproved(claim, asking);
    const spend = spendOf(claim, reading, step, approved);
    if (spend?.marks !== undefined) {
      if (claim.shown === undefined) return { state: "needs_payload" };
      taskPayloads.set(`${shared.position + 1}.${batch.spends.length}`, claim.shown);
    }
    if (spend !== undefined) batch.add(spend);
    if (!claim.observed || spend?.charges) notices.note(reading.balances, spend?.charges !== undefined);

    const found = { reading, marked: spend?.marks };
    if (asking !== undefined && approved) return { ...gates.spend(claim, asking), ...found };
    if (asking !== undefined && step.kind === "person" && !claim.observed) {
      const waiting = gates.keepWaiting(claim, asking);
      return waiting === undefined ? { state: "needs_payload" } : { ...waiting, ...found };
    }
    if (step.kind !== "denied" && step.kind !== "over_budget") gates.close(claim);
    return { state: "no_gate", ...found };
  }

  const answers = command.claims.map(answer);
  // It comes first, since each reading names its spend by the event that follows the reading's position.
  const counted: GovernanceEvent[] =
    batch.spends.length > 0 ? [{ type: "CallsCounted", data: { spends: [...batch.spends] } }] : [];
  return { ...gates.changes, events: [...counted, ...gates.changes.events, ...notices.events], taskPayloads, answers };
}
