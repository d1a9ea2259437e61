import type { Gate } from "@gatehouse/protocol/api/gates";
import type { StandingView } from "@gatehouse/protocol/api/standing";
import type { RecordedEvent } from "@gatehouse/protocol/events";
import type { Violation } from "@gatehouse/protocol/violations";
import * as z from "zod";
import { type BudgetItem, type StandingItem, standingItem } from "./bounds-notices.ts";

/** The events that people are told of. */
export const NOTICE_TYPES = {
  GateOpened: "gate.opened",
  GateRevised: "gate.revised",
  GateApproved: "gate.approved",
  GateRejected: "gate.rejected",
  GateUsed: "gate.used",
  GateExpired: "gate.expired",
  GateCancelled: "gate.cancelled",
  ViolationRecorded: "violation.recorded",
  BudgetReached: "budget.reached",
  StandingProposed: "standing.proposed",
  StandingApproved: "standing.active",
  StandingRunningOut: "standing.running_out",
  StandingEnded: "standing.ended",
  ObservingRunningOut: "observing.running_out",
} as const;

export const NoticeType = z.enum([...Object.values(NOTICE_TYPES), "budget.nearly_reached"]);
export type NoticeType = z.infer<typeof NoticeType>;

export type Told = Extract<RecordedEvent, { type: keyof typeof NOTICE_TYPES }>;

/** It holds no arguments, context or reason: any of them could quote what must stay erasable. */
export type GateItem = Pick<Gate, "id" | "agent" | "tier" | "reversible"> & {
  url: string;
  expires_at?: string;
  /** Who approved or rejected. */
  by?: string[];
};

type GateData = { action: string; url: string; gates: GateItem[] };
type ViolationData = { attempt: Violation["attempt"]; url: string; violations: Omit<Violation, "attempt">[] };
type BudgetData = { budgets: BudgetItem[] };
type StandingData = { standing_approvals: StandingItem[] };
type ObservingData = { agents: { agent: string; until: string }[] };

/** A message's body, in the shape that Standard Webhooks recommends. */
export type Notice = {
  type: NoticeType;
  timestamp: string;
  data: GateData | ViolationData | BudgetData | StandingData | ObservingData;
};

/** Of approvals, only the one that makes them enough is news. */
export function isTold(event: RecordedEvent): event is Told {
  if (event.type === "GateApproved") return event.data.passed;
  if (event.type === "StandingApproved") return event.data.active && !event.data.was_active;
  return event.type in NOTICE_TYPES;
}

const typeOf = ({ type, data }: Told): NoticeType =>
  type === "BudgetReached" && data.share < 1 ? "budget.nearly_reached" : NOTICE_TYPES[type];

type Known = {
  gates: ReadonlyMap<string, Gate>;
  standing: ReadonlyMap<string, StandingView>;
  consoleUrl: string;
  gateUrl(id: string): string;
};

const isOfStanding = (event: Told): event is Extract<Told, { type: `Standing${string}` }> =>
  event.type.startsWith("Standing");

/** One notice for like events. Of what is `Known` it reads only what never changes, so that a retry gives the same. */
export function toNotices(events: readonly Told[], { gates, standing, consoleUrl, gateUrl }: Known): Notice[] {
  const notices = new Map<string, Notice>();
  function like<Data extends Notice["data"]>(event: Told, topic: string, first: Data): Data {
    const type = typeOf(event);
    const notice = notices.get(`${type} ${topic}`) ?? { type, timestamp: event.at, data: first };
    notices.set(`${type} ${topic}`, notice);
    return notice.data as Data;
  }

  for (const event of events) {
    if (event.type === "ViolationRecorded") {
      const { attempt, ...violation } = event.data;
      const url = `${consoleUrl}/#/activity?kind=violation`;
      like<ViolationData>(event, attempt, { attempt, url, violations: [] }).violations.push(violation);
      continue;
    }
    if (event.type === "BudgetReached") {
      like<BudgetData>(event, event.data.budget, { budgets: [] }).budgets.push(event.data);
      continue;
    }
    if (event.type === "ObservingRunningOut") {
      like<ObservingData>(event, "", { agents: [] }).agents.push(event.data);
      continue;
    }
    if (isOfStanding(event)) {
      const item = standingItem(standing.get(event.data.standing) as StandingView, event);
      like<StandingData>(event, "", { standing_approvals: [] }).standing_approvals.push(item);
      continue;
    }
    const { id, agent, action, tier, reversible } = gates.get(event.data.gate) as Gate;
    const data = like<GateData>(event, action, { action, url: gateUrl(id), gates: [] });
    data.gates.push({ id, agent, tier, reversible, url: gateUrl(id), ...particulars(event) });
    const waits = event.type === "GateOpened" || event.type === "GateRevised";
    if (data.gates.length > 1)
      data.url = `${consoleUrl}/#/${waits ? "inbox?q" : "gates?action"}=${encodeURIComponent(action)}`;
  }
  return [...notices.values()];
}

function particulars({ type, data }: Told): Pick<GateItem, "expires_at" | "by"> {
  if (type === "GateOpened" || type === "GateRevised") return { expires_at: data.expires_at };
  if (type === "GateApproved" || type === "GateRejected") return { by: [data.approver] };
  return type === "GateUsed" ? { by: data.approvers } : {};
}
