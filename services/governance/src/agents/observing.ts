// When observing ends, an agent that still has no grants is stopped at every call, so people are warned ahead.
import type { GovernanceEvent, RecordedEvent } from "@gatehouse/protocol/events";

const EARLIEST_NOTICE_MS = 86_400_000;
/** Of a short time of observing, the share that is left when the warning is due. */
const NOTICE_SHARE = 0.2;
/** A whole fleet may be due at once. The rest follow in the next rounds, so that no transaction holds up a freeze. */
const MOST_AT_ONCE = 1000;

/** By agent. `warnAtMs` is absent once people have been warned. */
export type Observing = Map<string, { readonly until: string; readonly warnAtMs?: number }>;

export function evolveObserving(observing: Observing, { type, data, at }: RecordedEvent): void {
  if (type === "ObservingRunningOut") observing.set(data.agent, { until: data.until });
  if (type === "AgentRetired") observing.delete(data.agent);
  if (type !== "PolicyApplied") return;
  for (const { kind, name, definition } of data.changes) {
    if (kind !== "agent") continue;
    const until = definition?.observe_until;
    if (until === undefined) observing.delete(name);
    else if (until !== observing.get(name)?.until) {
      const leftMs = Date.parse(until) - Date.parse(at);
      const noticeMs = Math.min(EARLIEST_NOTICE_MS, NOTICE_SHARE * leftMs);
      observing.set(name, leftMs > 0 ? { until, warnAtMs: Date.parse(until) - noticeMs } : { until });
    }
  }
}

/** A warning that fell due while governance was down is still given, even after the end. */
export const warnOfObserving = (observing: Observing, nowMs: number): GovernanceEvent[] =>
  [...observing]
    .filter(([, { warnAtMs = Infinity }]) => warnAtMs <= nowMs)
    .slice(0, MOST_AT_ONCE)
    .map(([agent, { until }]) => ({ type: "ObservingRunningOut", data: { agent, until } }));
