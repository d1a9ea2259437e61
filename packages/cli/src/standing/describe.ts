import { describeRequirement } from "@gatehouse/policy/approvals";
import type { StandingView } from "@gatehouse/protocol/api/standing";

type Scope = Pick<StandingView, "agent" | "role" | "task">;

export const whose = ({ agent, role, task }: Scope): string =>
  `${agent ?? `role ${role}`}${task === undefined ? "" : ` in ${task}`}`;

export const stateOf = ({ state, cause }: StandingView): string =>
  cause === undefined ? state : `${state} (${cause.replace("_", " ")})`;

function whatIsMissing({ id, state, unmet }: StandingView): string[] {
  const needed = unmet.map(describeRequirement).join(", or ");
  if (state === "active" && unmet.length > 0) return [`It does not cover calls that need these approvals: ${needed}.`];
  if (state !== "pending") return [];
  if (unmet.length === 0) return ["It covers nothing, because the catalogue has changed and does not allow it."];
  return [
    `It covers nothing until it has these approvals: ${needed}.`,
    `To give one: gatehouse standing approve ${id}`,
  ];
}

export const describeStanding = (view: StandingView): string[] => [
  `${view.id}: ${stateOf(view)}`,
  `For ${whose(view)}: ${view.text}`,
  `Calls: ${view.calls} of ${view.max_calls}`,
  `Approved by: ${view.approvers.join(", ") || "nobody"}`,
  `Proposed by ${view.author} at ${view.proposed_at}${view.reason ? `: ${view.reason}` : ""}`,
  view.ended_at === undefined
    ? `Expires ${view.expires_at}`
    : `${view.cause === "revoked" ? `Revoked by ${view.ended_by}` : "Ended"} at ${view.ended_at}`,
  ...whatIsMissing(view),
];
