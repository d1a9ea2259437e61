import type { Gate } from "@gatehouse/protocol/api/gates";
import type { RecordedEvent } from "@gatehouse/protocol/events";
import type { Violation } from "@gatehouse/protocol/violations";
import * as z from "zod";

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
} as const;

export const NoticeType = z.enum(Object.values(NOTICE_TYPES));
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

/** A message's body, in the shape that Standard Webhooks recommends. */
export type Notice = { type: NoticeType; timestamp: string; data: GateData | ViolationData };

/** An approval that leaves the gate waiting for another is no news. */
export const isTold = (event: RecordedEvent): event is Told =>
  event.type in NOTICE_TYPES && !(event.type === "GateApproved" && !event.data.passed);

type Known = { gates: ReadonlyMap<string, Gate>; consoleUrl: string; gateUrl(id: string): string };

/** One notice for like events. Of a gate it reads only what never changes, so that a retry gives the same notices. */
export function toNotices(events: readonly Told[], { gates, consoleUrl, gateUrl }: Known): Notice[] {
  const notices = new Map<string, Notice>();
  function like<Data extends Notice["data"]>(event: Told, topic: string, first: Data): Data {
    const type = NOTICE_TYPES[event.type];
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
