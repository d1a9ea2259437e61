import { describeRequirement } from "@gatehouse/policy/approvals";
import { whyAPerson } from "@gatehouse/protocol/api/gate-words";
import type { AnsweredGate, Gate, GateView } from "@gatehouse/protocol/api/gates";
import type { TaskView } from "@gatehouse/protocol/api/tasks";
import { describeTask } from "../tasks/describe.ts";

const PREVIEW_CHARACTERS = 60;

const approvals = ({ approvers, demand }: Gate): string => `${approvers.length} of ${describeRequirement(demand)}`;

export const describeAnswered = (gate: AnsweredGate): string[] => [
  `${gate.id} is ${gate.state} (${approvals(gate)}).`,
  ...(gate.state === "rejected" ? [] : maskNotice(gate)),
];

export const json = (value: unknown) => JSON.stringify(value, null, 2).split("\n");

/** Only Gatehouse sets `masked`, so this tells a mask from an agent's text that looks like one. */
function maskNotice({ id, state, masked = [] }: AnsweredGate): string[] {
  if (masked.length === 0) return [];
  const isOpen = state === "pending" || state === "approved";
  const reveal = isOpen ? ` See the exact text with \`gatehouse gates reveal ${id}\`.` : "";
  return [`Gatehouse masked part of ${masked.map((name) => JSON.stringify(name)).join(", ")}.${reveal}`];
}

export function row(gate: GateView): string[] {
  const args = gate.erased ? "(erased)" : JSON.stringify(gate.args ?? {});
  const masked = gate.masked?.length ? "(masked) " : "";
  // A cut-off call could look harmless, so a long one is shown whole by `gates show` or not at all.
  const preview = args.length <= PREVIEW_CHARACTERS ? args : `(${args.length} characters: see gates show)`;
  return [gate.id, gate.state, gate.agent, gate.action, approvals(gate), gate.expires_at, masked + preview];
}

export function describeGate(gate: GateView, task: TaskView | undefined): string[] {
  return [
    `${gate.id}: ${gate.state}`,
    `${gate.agent} asks for ${gate.action} (tier ${gate.tier}, ${gate.reversible ? "reversible" : "cannot be undone"})`,
    `Rule: ${gate.matched_rule}`,
    `Why a person: ${whyAPerson(gate)}`,
    ...(gate.covered_by ? [`The standing approval ${gate.covered_by} covers it.`] : []),
    `Approvals: ${approvals(gate)}${gate.approvers.length > 0 ? ` (${gate.approvers.join(", ")})` : ""}`,
    `Opened ${gate.opened_at}, ${gate.ended_at ? `ended ${gate.ended_at}` : `expires ${gate.expires_at}`}`,
    ...gate.approval_reasons.map(({ approver, reason }) => `Approved by ${approver}: ${reason}`),
    ...(gate.revealed_to ? [`Revealed to ${gate.revealed_to.join(", ")}`] : []),
    ...(gate.rejected_by
      ? [
          `Rejected by ${gate.rejected_by}: ${gate.rejection ?? (gate.erased ? "any reason was erased" : "no reason given")}`,
        ]
      : []),
    ...(gate.earlier_use
      ? [`This same call spent the approval of ${gate.earlier_use.id} at ${gate.earlier_use.at}.`]
      : []),
    ...(gate.erased ? ["The arguments were erased."] : ["Arguments:", ...json(gate.args ?? {})]),
    ...maskNotice(gate),
    ...(gate.context ? ["Context, which is the agent's own claim:", ...json(gate.context)] : []),
    ...(task ? ["", ...describeTask(task)] : []),
  ];
}
