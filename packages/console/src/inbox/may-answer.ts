import type { GateView } from "@gatehouse/protocol/api/gates";
import { session } from "../api/session.ts";

/** Why the signed-in person cannot reject this gate, if they cannot. */
export function whyNotReject({ state, demand }: GateView): string | undefined {
  const { name, roles, groups } = session.get()?.person ?? {};
  if (state !== "pending" && state !== "approved") return "This gate has ended.";
  if (!roles?.includes("approver")) return "Only an approver can answer.";
  if (name === demand.owner) return undefined;
  if (demand.owner !== undefined && demand.groups.length === 0 && demand.approvals === 1) {
    return `Only the agent’s owner, ${demand.owner}, can answer.`;
  }
  if (demand.groups.length > 0 && !demand.groups.some((group) => groups?.includes(group))) {
    return `Only an approver in ${demand.groups.join(" or ")} can answer.`;
  }
  return undefined;
}

export const holdsMask = (gate: GateView): boolean => (gate.masked?.length ?? 0) > 0;

/** Whether part of the call is masked, and the signed-in person has not revealed it. */
export const isUnrevealed = (gate: GateView): boolean =>
  holdsMask(gate) && !gate.revealed_to?.includes(session.get()?.person.name ?? "");

export function whyNotApprove(gate: GateView): string | undefined {
  const reason = whyNotReject(gate);
  if (reason !== undefined) return reason;
  if (gate.covered_by) return "A standing approval covers it. It can be rejected until the agent asks again.";
  if (gate.state === "approved") return "Approved. It can be rejected until the agent spends it.";
  if (gate.erased) return "The arguments were erased, so it can only be rejected.";
  if (gate.approvers.includes(session.get()?.person.name ?? ""))
    return "You have approved. It waits for another person.";
  return undefined;
}
