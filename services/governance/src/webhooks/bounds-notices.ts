// Notices of budgets and standing approvals. They hold no `by` value and none of a rule's conditions.
import { patternOf } from "@gatehouse/policy/rules";
import type { StandingView } from "@gatehouse/protocol/api/standing";
import type { RecordedEvent } from "@gatehouse/protocol/events";
import type { StandingEnd, StandingEvent } from "@gatehouse/protocol/events/standing";

export type BudgetItem = Extract<RecordedEvent, { type: "BudgetReached" }>["data"];

export type StandingItem = Pick<StandingView, "id" | "agent" | "role" | "task" | "max_calls" | "expires_at"> & {
  action: string;
  /** Who proposed it, made it active or revoked it. */
  by?: string[];
  calls_left?: number;
  cause?: StandingEnd;
  calls?: number;
};

export function standingItem(
  view: StandingView,
  { type, data, actor }: StandingEvent & { actor: string },
): StandingItem {
  const { id, agent, role, task, rule, max_calls, expires_at } = view;
  const item = { id, agent, role, task, action: patternOf(rule), max_calls, expires_at };
  if (type === "StandingRunningOut") return { ...item, calls_left: data.calls_left };
  if (type !== "StandingEnded") return { ...item, by: [actor] };
  return { ...item, cause: data.cause, calls: data.calls, by: data.cause === "revoked" ? [actor] : undefined };
}
