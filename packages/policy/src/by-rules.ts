// The part of the decision order that rules and the catalogue settle: steps 1 to 3, and whether a person is needed.
import type { List } from "@gatehouse/protocol/policy";
import type { Code, Verdict } from "@gatehouse/protocol/wire";
import { tighten } from "./approvals.ts";
import type { Call } from "./call.ts";
import { type Classification, classify, type Profile } from "./catalogue.ts";
import * as reasons from "./reasons.ts";
import { rulesFor } from "./roles.ts";
import { type CompiledRule, detailsOf, type Holder, matchRule } from "./rules.ts";
import type { Policy } from "./state.ts";
import { onlyRulesFor } from "./tasks/only.ts";
import { type Judgement, judgement } from "./verdict.ts";

type Finding = reasons.Finding;

/** The first yes, else the first maybe, else the first no. */
function closest(list: Finding["list"], rules: readonly CompiledRule[], call: Call): Finding | undefined {
  let best: Finding | undefined;
  for (const rule of rules) {
    const match = matchRule(rule, call);
    if (match.answer === "yes") return { list, rule, match };
    if (best === undefined || (match.answer === "maybe" && best.match.answer === "no")) best = { list, rule, match };
  }
  return best;
}

const mayApply = (finding: Finding | undefined): finding is Finding =>
  finding !== undefined && finding.match.answer !== "no";

const nameOf = ({ list, rule }: Finding): string => `${list}:${rule.pattern.text}`;

/** Why the task or one above it does not take the call, if so. */
function outsideTask(call: Call, folded: string): string | undefined {
  for (const only of call.task?.only ?? []) {
    const nearest = closest("only", onlyRulesFor(only, folded), call);
    if (nearest?.match.answer !== "yes") return reasons.outsideTask(call.action, nearest);
  }
  return undefined;
}

export type ByRules = { readonly judged: Judgement; readonly classification: Classification };

export function byRules(
  policy: Policy,
  holder: Holder | undefined,
  profile: Profile,
  call: Call,
  observed: boolean,
): ByRules {
  const { action } = call;
  const rules = (list: List) => rulesFor(policy, holder, list, profile.folded);
  const classifyCall = () => (profile.conditional ? classify(profile.entries, call) : profile.classification);

  const ban = closest("deny", rules("deny"), call);
  if (mayApply(ban)) {
    const classification = classifyCall();
    const { message } = detailsOf(ban.rule);
    const denied = judgement(
      "DENY",
      "explicit_deny",
      classification,
      reasons.banned(action, ban, message),
      nameOf(ban),
    );
    return { judged: message === undefined ? denied : { ...denied, message }, classification };
  }

  const allow = closest("allow", rules("allow"), call);
  const gates = rules("escalate");
  const gate = closest("escalate", gates, call);
  const classification = classifyCall();
  const end = (verdict: Verdict, code: Code, reason: string, rule?: string): ByRules => ({
    judged: judgement(verdict, code, classification, reason, rule),
    classification,
  });

  const grant = gate?.match.answer === "yes" ? gate : allow;
  const granted = grant?.match.answer === "yes";
  // Observing lets a call run that is not granted, and must not let it out of its task.
  const outside = granted || observed ? outsideTask(call, profile.folded) : undefined;
  if (outside !== undefined) return end("DENY", "outside_task", outside, "task:only");
  if (grant === undefined || !granted) return end("DENY", "not_granted", reasons.notGranted(action, allow ?? gate));

  const reviews = rules("review");
  const review = closest("review", reviews, call);
  function escalate(code: Code, reason: string, finding: Finding): ByRules {
    const naming = [...gates, ...reviews].filter((rule) => {
      const { approvals, approvers } = detailsOf(rule);
      return (approvals ?? approvers) !== undefined && matchRule(rule, call).answer !== "no";
    });
    const demand = naming.length === 0 ? classification.demand : tighten(classification.demand, naming.map(detailsOf));
    return {
      judged: { ...judgement("ESCALATE", code, classification, reason, nameOf(finding)), demand },
      classification,
    };
  }
  if (mayApply(review)) return escalate("review_rule", reasons.escalated(action, review), review);
  if (!classification.reversible)
    return escalate("irreversible", reasons.irreversible(action, classification, grant), grant);
  if (mayApply(gate)) return escalate("escalate_rule", reasons.escalated(action, gate), gate);
  return end("ALLOW", "granted", reasons.granted(action, grant), nameOf(grant));
}
