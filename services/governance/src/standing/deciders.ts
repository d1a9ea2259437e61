import { describeRequirement, mayAnswer } from "@gatehouse/policy/approvals";
import type { StandingApproval } from "@gatehouse/policy/standing/approvals";
import type { AddStanding } from "@gatehouse/protocol/api/standing";
import type { StandingEnd, StandingEvent } from "@gatehouse/protocol/events/standing";
import { accept, type Outcome, refuse } from "../outcome.ts";
import type { State } from "../state.ts";
import { refusalOfProposal } from "./proposal.ts";
import { weigh } from "./requirements.ts";

/** People are told when this share of its calls or of its life is left, though not more than `EARLIEST_NOTICE_MS` ahead. */
const RUNNING_OUT = 0.2;
const EARLIEST_NOTICE_MS = 3 * 24 * 3_600_000;

type Approver = { readonly id: string; readonly approver: string };

/** It is over from the moment that its calls or its time are used, before the event says so. */
export function endOf({ calls, maxCalls, expiresAtMs }: StandingApproval, nowMs: number): StandingEnd | undefined {
  if (calls >= maxCalls) return "used_up";
  return nowMs >= expiresAtMs ? "expired" : undefined;
}

const ended = ({ scope, calls }: StandingApproval, cause: StandingEnd): StandingEvent => ({
  type: "StandingEnded",
  data: { standing: scope.standing, cause, calls },
});

function approval(state: State, before: Parameters<typeof weigh>[1], approver: string): Outcome {
  const { standing } = before.scope;
  const { requirements, active: wasActive } = weigh(state, before);
  if (requirements.length === 0) {
    return refuse("conflict", `The catalogue has changed, and does not allow ${standing}. Revoke it and add another.`);
  }
  const person = state.people.byName.get(approver);
  if (person === undefined || !requirements.some((requirement) => mayAnswer(person, requirement))) {
    const needed = requirements.slice(0, 3).map(describeRequirement).join(", or ");
    return refuse("forbidden", `${approver} could approve none of these calls. The approvals they need: ${needed}.`);
  }
  const { active } = weigh(state, { ...before, approvers: [...before.approvers, approver] });
  return accept([
    { type: "StandingApproved", data: { standing, approver, active, was_active: wasActive || undefined } },
  ]);
}

/** Proposing one counts as its author's approval. */
export function addStanding(state: State, proposal: AddStanding, { id, approver }: Approver, nowMs: number): Outcome {
  const refused = refusalOfProposal(state, proposal, nowMs);
  if (refused !== undefined) return refused;
  const { agent, role, rule, task, for_ms, max_calls } = proposal;
  const scope = { standing: id, agent, role, rule, task };
  const expiresAtMs = nowMs + for_ms;
  const approved = approval(state, { scope, approvers: [], proposedAtMs: nowMs, expiresAtMs }, approver);
  if ("refused" in approved) return approved;
  const data = { ...scope, expires_at: new Date(expiresAtMs).toISOString(), max_calls };
  return accept([{ type: "StandingProposed", data }, ...approved.events]);
}

export function approveStanding(state: State, { id, approver }: Approver, nowMs: number): Outcome {
  const live = state.shared.standing.live.get(id);
  if (live === undefined || endOf(live, nowMs) !== undefined) {
    return refuse("conflict", `${id} has ended. See \`gatehouse standing show ${id}\`.`);
  }
  if (live.approvers.includes(approver)) {
    return refuse("conflict", `${approver} has already approved ${id}, and one person counts once.`);
  }
  return approval(state, live, approver);
}

/** To revoke one that has ended is no error, so that a revoke whose reply was lost can be repeated. */
export function revokeStanding({ shared }: State, id: string, nowMs: number): Outcome {
  const live = shared.standing.live.get(id);
  return accept(live === undefined ? [] : [ended(live, endOf(live, nowMs) ?? "revoked")]);
}

/** Ends those whose time or calls are used, and gives notice of those that are near it. */
export const expireStanding = (state: State, nowMs: number): StandingEvent[] =>
  [...state.shared.standing.live.values()].flatMap((live): StandingEvent[] => {
    const cause = endOf(live, nowMs);
    if (cause !== undefined) return [ended(live, cause)];
    const calls_left = live.maxCalls - live.calls;
    const noticeMs = Math.min(EARLIEST_NOTICE_MS, RUNNING_OUT * (live.expiresAtMs - live.proposedAtMs));
    const fewCalls = live.calls > 0 && calls_left <= Math.ceil(RUNNING_OUT * live.maxCalls);
    if (live.warned || !(fewCalls || live.expiresAtMs - nowMs <= noticeMs)) return [];
    return [{ type: "StandingRunningOut", data: { standing: live.scope.standing, calls_left } }];
  });
