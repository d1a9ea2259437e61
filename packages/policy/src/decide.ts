// The one function that gives a verdict. The replica, `explain`, `test`, `plan --against` and replay all call it.
import type { GateAnswer, GateCode } from "@gatehouse/protocol/gates";
import type { Claim } from "@gatehouse/protocol/governance-requests";
import type { Budget } from "@gatehouse/protocol/policy";
import type { Charge, Reading, StandingScope } from "@gatehouse/protocol/state";
import { withOwner } from "./approvals.ts";
import type { CompiledBudget } from "./budgets/budget.ts";
import type { Uncountable } from "./budgets/charges.ts";
import { NO_SPENDING, spendingOf } from "./budgets/spending.ts";
import { byRules } from "./by-rules.ts";
import { type Call, type Caller, openCall, type Request, reaches } from "./call.ts";
import { type Classification, type Profile, profileOf } from "./catalogue.ts";
import { conclude, isUnenforced, overBudget, relax } from "./conclude.ts";
import * as reasons from "./reasons.ts";
import { nextStep } from "./shared-state/next-step.ts";
import { byParts } from "./shell-parts/by-parts.ts";
import { isAbout } from "./standing/approvals.ts";
import { isFrozen, isObserved, type Policy } from "./state.ts";
import { invalidRequest, type Judgement, judgement, UNCLASSIFIED } from "./verdict.ts";

/**
 * Goes up whenever the same policy and call could get another verdict, changes of the work budget included. Name each
 * such change in the changelog and in replay's `changes-of-meaning.ts`.
 */
export const EVALUATOR_VERSION = 2;

/** What the caller of `decide` knows of the shared state. Either part may be out of date, which governance finds out. */
export type StateAtHand = {
  readonly marks?: readonly string[] | undefined;
  readonly standing?: { readonly revision: number; readonly scopes: readonly StandingScope[] } | undefined;
};

/** What governance found for a claim. A call that met no human gate has no `gate`. */
export type Found = { readonly reading: Reading; readonly gate?: GateAnswer | undefined };

/** The verdict depends on the shared state. `given` finishes it, without reading the policy or the arguments again. */
export type Need = { readonly claim: Claim; given(found: Found): Judgement };

export const isNeed = (decided: Judgement | Need): decided is Need => "claim" in decided;

export const callerOf = (policy: Policy, key: string): Caller => policy.keys.get(key) ?? { agent: null, revoked: true };

/** Pure. Gives the verdict, or what it still needs of the state that replicas share. */
export function decide(policy: Policy, caller: Caller, request: Request, state: StateAtHand = {}): Judgement | Need {
  const profile = profileOf(policy.catalogue, request.action);
  if (profile === undefined) return invalidRequest("an action is 1 to 256 characters of A-Z a-z 0-9 _ . : / -");
  const refused = stepZero(policy, caller, request, profile);
  if (refused !== undefined) return refused;

  const call = openCall(caller.agent as string, request, caller.task ?? undefined, state.marks);
  const holder = policy.agents.get(call.agent);
  const observing = isObserved(holder, call.nowMs);
  const split = byParts(policy, holder, call, observing);
  const ruled = split ?? byRules(policy, holder, profile, call, observing);
  const { classification } = ruled;

  const { budgets, charges } =
    ruled.judged.verdict === "DENY" ? NO_SPENDING : spendingOf(policy, { profile, call }, split?.parts);
  const uncountable = charges.find((charge): charge is Uncountable => "why" in charge);
  const judged = uncountable
    ? overBudget("DENY", classification, uncountable.budget.name, reasons.uncountable(call.action, uncountable))
    : ruled.judged;

  const denied = judged.verdict === "DENY";
  const observed = observing && (!denied || isUnenforced(judged));
  const marks =
    call.task && (!denied || observed) ? classification.marks.filter((mark) => !call.marks.includes(mark)) : [];
  const settled = denied || (judged.verdict === "ALLOW" && charges.length === 0);
  if (settled && marks.length === 0 && !call.missedMark) return observed ? relax(judged) : judged;

  const claim: Claim = {
    agent: call.agent,
    action: call.action,
    policy_version: policy.version,
    task: call.task?.id,
    marks: marks.length > 0 ? marks : undefined,
    charges: denied || charges.length === 0 ? undefined : (charges as Charge[]),
    denied: denied || undefined,
    observed: observed || undefined,
    marks_known: undefined,
  };
  if (!denied && (judged.verdict === "ESCALATE" || call.missedMark || budgets.some(escalates))) {
    Object.assign(claim, termsOfGate(judged, classification, holder?.owner));
  }
  if (claim.code === "irreversible" || claim.code === "escalate_rule") {
    const waiting = split?.parts.filter((part) => part.judged.verdict === "ESCALATE").map((part) => part.call);
    claim.standing = standingAbout(policy, waiting ?? [call], classification, state);
    claim.terminal = (request.terminal && classification.terminal && isAnyonesToApprove(claim)) || undefined;
  }
  if (call.missedMark) claim.marks_known = call.marks.length;
  return {
    claim,
    given(found) {
      const budgetOf = (name: string) => budgets.find((budget) => budget.name === name)?.written as Budget;
      const final = conclude(claim, judged, nextStep(claim, found.reading, budgetOf), found, budgetOf);
      return observed ? relax(final) : final;
    },
  };
}

/** What denies a call before any rule is read. */
function stepZero(policy: Policy, caller: Caller, { action, nowMs }: Request, profile: Profile): Judgement | undefined {
  const { agent, revoked, task } = caller;
  if (agent === null || revoked) {
    const cause = agent === null ? "this key belongs to no agent" : "this key has been revoked";
    return judgement(
      "DENY",
      "revoked",
      profile.classification,
      `${cause}; a person must enrol the agent with a new one`,
    );
  }
  if (isFrozen(policy, agent)) {
    const who = policy.fleetFrozen ? "the whole fleet" : "this agent";
    return judgement("DENY", "frozen", profile.classification, `${who} is frozen until a person unfreezes it`);
  }
  if (profile.governance) {
    return judgement(
      "DENY",
      "self_widening",
      UNCLASSIFIED,
      `${action} would change the gate itself, which only people may`,
    );
  }
  // All causes get one answer, so that no agent learns of another's tasks.
  if (task === null || (task !== undefined && (!reaches(caller, task) || nowMs >= task.expiresAtMs))) {
    return judgement(
      "DENY",
      "task_ended",
      profile.classification,
      "this task has ended, or is no task that this caller can reach",
    );
  }
  return undefined;
}

const escalates = (budget: CompiledBudget): boolean => budget.written.past === "escalate";

/** What a human gate for the call would say. Governance also looks for a rejection of every call that has these. */
function termsOfGate(judged: Judgement, classification: Classification, owner: string | undefined): Partial<Claim> {
  const { verdict, code, tier, reversible, matched_rule, demand = classification.demand } = judged;
  const why = verdict === "ESCALATE" ? (code as GateCode) : undefined;
  return { code: why, tier, reversible, matched_rule, demand: withOwner(demand, owner), owner };
}

const isAnyonesToApprove = ({ demand }: Claim): boolean =>
  demand?.approvals === 1 && demand.groups.length === 0 && demand.owner === undefined;

/** For a line of shell, one standing approval must be about every part that needs a person. */
function standingAbout(
  policy: Policy,
  calls: readonly Call[],
  { standingMs }: Classification,
  state: StateAtHand,
): Claim["standing"] {
  if (standingMs === 0) return undefined;
  const { revision = 0, scopes = [] } = state.standing ?? {};
  const about = scopes
    .filter((scope) => calls.every((call) => isAbout(policy, scope, call)))
    .map((scope) => scope.standing);
  return { revision, about, longest_ms: standingMs };
}
