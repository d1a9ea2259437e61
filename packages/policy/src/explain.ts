import type { Explanation } from "@gatehouse/protocol/api/policy";
import type { List } from "@gatehouse/protocol/policy";
import type { Code } from "@gatehouse/protocol/wire";
import { openCall } from "./call.ts";
import { entriesFor } from "./catalogue.ts";
import { describeEntry, describeSource, viewRule } from "./describe.ts";
import { type AgentCall, dryRun } from "./dry-run.ts";
import type { Match } from "./match.ts";
import { rulesFor } from "./roles.ts";
import { matchRule } from "./rules.ts";
import { matchSelector } from "./selector.ts";
import { isKnown, type Policy } from "./state.ts";

const QUESTIONS = [
  "Is the agent frozen, or would the action change the gate itself?",
  "Does a deny rule apply, or might it?",
  "Does it lack a sure grant, in allow or escalate?",
  "Is it irreversible, or unknown to the catalogue?",
  "Does an escalate rule apply, or might it?",
  "Is nothing left in its way?",
];

const STEP_OF: Partial<Record<Code, number>> = {
  explicit_deny: 1,
  not_granted: 2,
  irreversible: 3,
  escalate_rule: 4,
  granted: 5,
};

/** The verdict of a dry run, with what each step had before it. */
export function explain(policy: Policy, call: AgentCall): Explanation {
  const { agent, action, nowMs } = call;
  const evaluation = dryRun(policy, call);
  const judged = openCall(agent, call);
  const folded = action.toLowerCase();
  const weighed = (text: string, { answer, why }: Match) => ({ text, match: answer, why });
  const weigh = (list: List) =>
    rulesFor(policy, policy.agents.get(agent), list, folded).map((rule) =>
      weighed(describeSource(viewRule(list, rule, nowMs)), matchRule(rule, judged)),
    );
  const [deny, allow, escalate] = [weigh("deny"), weigh("allow"), weigh("escalate")];
  const entries = entriesFor(policy.catalogue, folded).map((entry) =>
    weighed(`tool ${entry.pattern.text}: ${describeEntry(entry.written)}`, matchSelector(entry, judged)),
  );
  const rules = [[], deny, [...allow, ...escalate], entries, escalate];
  const last = STEP_OF[evaluation.code] ?? 0;
  const steps = QUESTIONS.slice(0, last + 1).map((question, step) => ({
    step,
    question,
    answer: step === last,
    rules: rules[step] ?? [],
  }));
  return { agent, action, ...evaluation, policy_version: policy.version, known_agent: isKnown(policy, agent), steps };
}
