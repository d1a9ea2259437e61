import type { Explanation } from "@gatehouse/protocol/api/policy";
import type { List } from "@gatehouse/protocol/policy";
import type { Code } from "@gatehouse/protocol/wire";
import { type Caller, openCall } from "./call.ts";
import { entriesFor } from "./catalogue.ts";
import { describeEntry, describeRule, describeSource, viewRule } from "./describe.ts";
import { type AgentCall, freshStage } from "./dry-run.ts";
import { budgetUse, type Weighed, weighBudgets, weighed, weighStanding } from "./explain-state.ts";
import { no, YES } from "./match.ts";
import { isGovernance } from "./pattern.ts";
import { faultOfRequest } from "./request-fault.ts";
import { rulesFor } from "./roles.ts";
import { matchRule } from "./rules.ts";
import { matchSelector } from "./selector.ts";
import { type Rehearsal, rehearse, type Stage } from "./shared-state/rehearse.ts";
import { byParts } from "./shell-parts/by-parts.ts";
import { isFrozen, isKnown, type Policy } from "./state.ts";
import { onlyRulesFor } from "./tasks/only.ts";
import { invalidRequest, type Judgement } from "./verdict.ts";

const QUESTIONS = [
  "Is it refused before any rule is read?",
  "Does a deny rule apply, or might it?",
  "Does it lack a sure grant, in allow or escalate?",
  "Is it outside the only of its task, or of a task above?",
  "Does a budget deny it?",
  "Does a review rule apply, or might it, or is it past a budget that escalates?",
  "Is it irreversible, unknown to the catalogue or under an escalate rule, with no standing approval?",
  "Is nothing left in its way?",
];

const STEP_OF: Partial<Record<Code, number>> = {
  explicit_deny: 1,
  not_granted: 2,
  outside_task: 3,
  over_budget: 4,
  review_rule: 5,
  irreversible: 6,
  escalate_rule: 6,
  granted: 7,
  standing_approval: 7,
};

const stepOf = ({ code, verdict }: Judgement): number =>
  code === "over_budget" && verdict === "ESCALATE" ? 5 : (STEP_OF[code] ?? 0);

export type Setting = {
  /** The shared state to judge by. By default nothing is spent and no standing approval is given. */
  readonly stage?: Omit<Stage, "policy"> | undefined;
  readonly task?: Caller["task"];
  /** What is wrong with the text that the call was parsed from. */
  readonly fault?: string | undefined;
};

/** Each cause of step 0 has its own answer, whichever of them gave the verdict. */
function weighStepZero(policy: Policy, { agent, action, nowMs }: AgentCall, task: Caller["task"], malformed: boolean) {
  const cause = (text: string, holds: boolean) => weighed(text, holds ? YES : no(""));
  const isOver = !task || task.agent !== agent || nowMs >= task.expiresAtMs;
  return [
    cause("the request is malformed", malformed),
    cause("the agent is frozen", isFrozen(policy, agent)),
    cause("the action would change the gate itself", isGovernance(action)),
    ...(task === undefined ? [] : [cause("the task has ended, is unknown or is another agent's", isOver)]),
  ];
}

/** The verdict that the call would get, with what each step of the decision order had before it. Nothing is spent. */
export function explain(policy: Policy, asked: AgentCall, setting: Setting = {}): Explanation {
  const { agent, action, args, nowMs } = asked;
  const { task, fault = faultOfRequest({ args }) } = setting;
  const stage = { ...(setting.stage ?? freshStage(policy)), policy };
  const rehearsal: Rehearsal =
    fault === undefined ? rehearse(stage, { agent, task }, asked) : { judged: invalidRequest(fault) };
  const { judged } = rehearsal;

  const marks = stage.marks ?? stage.batch.marksOf(task?.id);
  // Each line gets a work budget of its own, since the verdict did not have to read every rule.
  const whole = () => openCall(agent, asked, task ?? undefined, marks);
  // For a line of shell, the rules are shown as they meet the part whose verdict is the line's.
  const part =
    stepOf(judged) > 0 ? byParts(policy, policy.agents.get(agent), whole(), false)?.deciding.call : undefined;
  const call = () => (part ? { ...part, workBudget: undefined } : whole());
  const folded = call().action.toLowerCase();
  const rules = (list: List) =>
    rulesFor(policy, policy.agents.get(agent), list, folded).map((rule) =>
      weighed(describeSource(viewRule(list, rule, nowMs)), matchRule(rule, call())),
    );
  const only = () =>
    (task?.only ?? []).flatMap((written) => {
      const named = onlyRulesFor(written, folded);
      return named.length === 0
        ? weighed(`only ${written.map(describeRule).join(", ")}`, no("none of these names the action"))
        : named.map((rule) => weighed(`only ${describeRule(rule.written)}`, matchRule(rule, call())));
    });
  const entries = () =>
    entriesFor(policy.catalogue, folded).map((entry) =>
      weighed(`tool ${entry.pattern.text}: ${describeEntry(entry.written)}`, matchSelector(entry, call())),
    );
  const linesOf: (() => Weighed[])[] = [
    () => weighStepZero(policy, asked, task, judged.code === "invalid_request"),
    () => rules("deny"),
    () => [...rules("allow"), ...rules("escalate")],
    only,
    () => weighBudgets(policy, whole(), rehearsal, "deny"),
    () => [...rules("review"), ...weighBudgets(policy, whole(), rehearsal, "escalate")],
    () => [...entries(), ...rules("escalate"), ...weighStanding(stage, call(), rehearsal)],
  ];
  const last = stepOf(judged);
  const steps = QUESTIONS.slice(0, last + 1).map((question, step) => {
    const lines = linesOf[step]?.() ?? [];
    // An observed agent's call that lacks a grant goes on to step 3.
    const answer = step === last || (step === 2 && lines.every(({ match }) => match !== "yes"));
    return { step, question, answer, rules: lines };
  });
  return {
    agent,
    action,
    ...judged,
    policy_version: policy.version,
    known_agent: isKnown(policy, agent),
    marks: last > 0 && marks ? [...marks] : undefined,
    budgets: budgetUse(policy, rehearsal),
    steps,
  };
}
