// The ways in which a call can run without a human gate of its own: a standing approval, an answer at a terminal, and
// an agent that is only observed.
import type { DecisionEntry } from "@gatehouse/protocol/entries";
import type { RecordedEvent } from "@gatehouse/protocol/events";
import type { StandingEnd } from "@gatehouse/protocol/events/standing";
import type { StandingScope } from "@gatehouse/protocol/state";
import { overlaps, type Period } from "./period.ts";

export type ListedCall = Pick<
  DecisionEntry,
  "at" | "audit_ref" | "agent" | "action" | "verdict" | "code" | "reversible"
>;

export type StandingUse = StandingScope & {
  proposed_at: string;
  expires_at: string;
  max_calls: number;
  /** `withdrawn_at`: from then on their approval did not count. */
  approvers: { name: string; at: string; withdrawn_at?: string }[];
  ended: { at: string; cause: StandingEnd } | null;
  /** All that it has counted since it was given, those whose replies were lost too. */
  calls_counted: number;
  /** The period's. */
  calls: ListedCall[];
};

export type Exceptions = {
  /** Those that stood at some time in the period. */
  standing_approvals: StandingUse[];
  terminal_calls: ListedCall[];
  observed: { agent: string; from: string; until: string }[];
  unenforced_calls: ListedCall[];
};

export function exceptionFinder(period: Period) {
  const standing = new Map<string, StandingUse>();
  const callsByStanding = new Map<string, ListedCall[]>();
  const found: Omit<Exceptions, "standing_approvals"> = { terminal_calls: [], observed: [], unenforced_calls: [] };
  const observing = new Map<string, Exceptions["observed"][number]>();

  function observe(agent: string, at: string, until: string | undefined): void {
    const span = observing.get(agent);
    const isOn = until !== undefined && Date.parse(until) > Date.parse(at);
    if (span !== undefined && Date.parse(span.until) > Date.parse(at)) span.until = isOn ? until : at;
    else if (isOn) {
      const begun = { agent, from: at, until };
      observing.set(agent, begun);
      found.observed.push(begun);
    }
  }

  function event({ type, data, at }: RecordedEvent): void {
    if (type === "PolicyApplied") {
      for (const { kind, name, definition } of data.changes)
        if (kind === "agent") observe(name, at, definition?.observe_until);
    } else if (type === "AgentRetired") observe(data.agent, at, undefined);
    else if (type === "StandingProposed") {
      standing.set(data.standing, {
        ...data,
        proposed_at: at,
        approvers: [],
        ended: null,
        calls_counted: 0,
        calls: [],
      });
    } else if (type === "StandingApproved") standing.get(data.standing)?.approvers.push({ name: data.approver, at });
    else if (type === "StandingWithdrawn") {
      for (const one of standing.get(data.standing)?.approvers ?? [])
        if (one.name === data.approver) one.withdrawn_at ??= at;
    } else if (type === "StandingEnded")
      Object.assign(standing.get(data.standing) ?? {}, { ended: { at, cause: data.cause } });
    else if (type === "CallsCounted") {
      for (const use of data.spends.map((spend) => standing.get(spend.standing ?? ""))) if (use) use.calls_counted++;
    }
  }

  /** Takes the period's decisions. */
  function decision(entry: DecisionEntry): void {
    const { at, audit_ref, agent, action, verdict, code, reversible, standing_approval: id } = entry;
    if (id === undefined && entry.enforced !== false && !entry.terminal) return;
    const call = { at, audit_ref, agent, action, verdict, code, reversible };
    if (entry.enforced === false) found.unenforced_calls.push(call);
    else if (id === undefined) found.terminal_calls.push(call);
    else if (callsByStanding.get(id)?.push(call) === undefined) callsByStanding.set(id, [call]);
  }

  const finish = (): Exceptions => ({
    ...found,
    standing_approvals: [...standing.values()]
      .map((use) => ({ ...use, calls: callsByStanding.get(use.standing) ?? [] }))
      .filter((use) => use.calls.length > 0 || overlaps(period, use.proposed_at, use.ended?.at ?? use.expires_at)),
    observed: found.observed.filter(({ from, until }) => overlaps(period, from, until)),
  });
  return { event, decision, finish };
}
