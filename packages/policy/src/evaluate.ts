import type { ApprovalRequirement, GateAnswer } from "@gatehouse/protocol/gates";
import { MAX_OPEN_GATES_PER_AGENT } from "@gatehouse/protocol/limits";
import type { List } from "@gatehouse/protocol/policy";
import type { Code, JsonObject, Verdict } from "@gatehouse/protocol/wire";
import type { Call } from "./call.ts";
import { type Classification, classify, type Profile, profileOf, rankOf } from "./catalogue.ts";
import { type Match, no } from "./match.ts";
import { matches } from "./pattern.ts";
import * as reasons from "./reasons.ts";
import { rulesFor } from "./roles.ts";
import type { CompiledRule } from "./rules.ts";
import { matchSelector } from "./selector.ts";
import { isFrozen, type Policy } from "./state.ts";

/** Goes up whenever the same policy and call could get another verdict, changes of the work budget included. */
export const EVALUATOR_VERSION = 1;

export type Request = { readonly action: string; readonly args?: JsonObject | undefined; readonly nowMs: number };
export type AgentCall = Request & { readonly agent: string };

export type Evaluation = {
  readonly verdict: Verdict;
  readonly code: Code;
  readonly tier: number;
  readonly reversible: boolean;
  readonly reason: string;
  readonly matched_rule: string;
  /** Present exactly when the verdict is ESCALATE. */
  readonly demand?: ApprovalRequirement;
};

type Finding = reasons.Finding;

function conclude(
  verdict: Verdict,
  code: Code,
  { tier, reversible }: Pick<Classification, "tier" | "reversible">,
  reason: string,
  finding?: Finding,
): Evaluation {
  const matched_rule = finding ? `${finding.list}:${finding.rule.pattern.text}` : "default:deny";
  return { verdict, code, tier, reversible, reason, matched_rule };
}

function escalate(
  code: Code,
  { tier, reversible, demand }: Classification,
  reason: string,
  finding: Finding,
): Evaluation {
  const matched_rule = `${finding.list}:${finding.rule.pattern.text}`;
  return { verdict: "ESCALATE", code, tier, reversible, reason, matched_rule, demand };
}

const UNKNOWN = { tier: 3, reversible: false };

export const invalidRequest = (cause: string): Evaluation => conclude("DENY", "invalid_request", UNKNOWN, cause);

export const matchRule = (rule: CompiledRule, call: Call, nowMs: number): Match =>
  nowMs < rule.untilMs ? matchSelector(rule, call) : no(`it ended at ${new Date(rule.untilMs).toISOString()}`);

/** The first yes, else the first maybe, else the first no. */
function closest(list: List, rules: readonly CompiledRule[], call: Call, nowMs: number): Finding | undefined {
  let best: Finding | undefined;
  for (const rule of rules) {
    const match = matchRule(rule, call, nowMs);
    if (match.answer === "yes") return { list, rule, match };
    if (best === undefined || (match.answer === "maybe" && best.match.answer === "no")) best = { list, rule, match };
  }
  return best;
}

const classificationOfCall = (profile: Profile, call: Call): Classification =>
  profile.conditional ? classify(profile.entries, call) : profile.classification;

/** The decision order, up to the human gate. */
export const evaluate = (policy: Policy, call: AgentCall): Evaluation => judge(policy, call.agent, call);

export function evaluateKey(policy: Policy, key: string, request: Request): Evaluation {
  const holder = policy.keys.get(key);
  if (holder !== undefined && !holder.revoked) return judge(policy, holder.agent, request);
  const reason = holder ? "this key has been revoked" : "this key belongs to no agent";
  const classification = profileOf(policy.catalogue, request.action)?.classification ?? UNKNOWN;
  return conclude("DENY", "revoked", classification, `${reason}; a person must enrol the agent with a new one`);
}

function judge(policy: Policy, agent: string, { action, args, nowMs }: Request): Evaluation {
  const profile = profileOf(policy.catalogue, action);
  if (profile === undefined) return invalidRequest("an action is 1 to 256 characters of A-Z a-z 0-9 _ . : / -");
  if (isFrozen(policy, agent)) {
    const who = policy.fleetFrozen ? "the whole fleet" : "this agent";
    return conclude("DENY", "frozen", profile.classification, `${who} is frozen until a person unfreezes it`);
  }
  if (profile.governance) {
    return conclude("DENY", "self_widening", UNKNOWN, `${action} would change the gate itself, which only people may`);
  }
  const holder = policy.agents.get(agent);
  const call: Call = { action, args, workBudget: undefined };

  const ban = closest("deny", rulesFor(policy, holder, "deny", profile.folded), call, nowMs);
  if (ban !== undefined && ban.match.answer !== "no") {
    return conclude("DENY", "explicit_deny", classificationOfCall(profile, call), reasons.banned(action, ban), ban);
  }
  const allow = closest("allow", rulesFor(policy, holder, "allow", profile.folded), call, nowMs);
  const gate = closest("escalate", rulesFor(policy, holder, "escalate", profile.folded), call, nowMs);
  const classification = classificationOfCall(profile, call);
  const grant = gate?.match.answer === "yes" ? gate : allow;
  if (grant?.match.answer !== "yes") {
    return conclude("DENY", "not_granted", classification, reasons.notGranted(action, allow ?? gate));
  }
  if (!classification.reversible)
    return escalate("irreversible", classification, reasons.irreversible(action, classification, grant), grant);
  if (gate !== undefined && gate.match.answer !== "no") {
    return escalate("escalate_rule", classification, reasons.escalated(action, gate), gate);
  }
  return conclude("ALLOW", "granted", classification, reasons.granted(action, grant), grant);
}

/** The final word on an ESCALATE, once governance has said where its human gate stands. */
export function settle(evaluation: Evaluation, action: string, answer: GateAnswer): Evaluation {
  if (evaluation.verdict !== "ESCALATE") return evaluation;
  const { tier, reversible, matched_rule } = evaluation;
  const end = (verdict: Verdict, code: Code, reason: string) => ({
    verdict,
    code,
    tier,
    reversible,
    reason,
    matched_rule,
  });
  switch (answer.state) {
    case "pending":
      return evaluation;
    case "used":
      return end("ALLOW", "approved", `${action} was approved by ${answer.approvers.join(", ")}, for this one call`);
    case "rejected":
      return end("DENY", "rejected", `a person rejected this ${action}${answer.reason ? `: ${answer.reason}` : ""}`);
    case "too_many":
      return end(
        "DENY",
        "too_many_gates",
        `${action} needs a person's approval, and this agent already has ${MAX_OPEN_GATES_PER_AGENT} open gates; ask again when some are answered`,
      );
  }
}

/** Whether some arguments could get ALLOW or ESCALATE. `pin` is that of the most specific entry that has one. */
export function grantable(policy: Policy, agent: string, action: string, nowMs: number): { pin?: string } | undefined {
  const profile = profileOf(policy.catalogue, action);
  if (profile === undefined || profile.governance || isFrozen(policy, agent)) return undefined;
  const live = (list: List) =>
    rulesFor(policy, policy.agents.get(agent), list, profile.folded).filter((rule) => nowMs < rule.untilMs);
  if (live("deny").some((rule) => rule.conditions.length === 0)) return undefined;
  if (![...live("allow"), ...live("escalate")].some((rule) => matches(rule.pattern, action))) return undefined;
  const pinned = profile.entries.filter((entry) => entry.written.pin !== undefined);
  const pin = pinned.sort((a, b) => rankOf(b) - rankOf(a))[0]?.written.pin;
  return pin === undefined ? {} : { pin };
}
