// What an attestation counts and lists for a period.

import { approversOf, type Line, refOf } from "@gatehouse/ledger/line";
import { parseRef } from "@gatehouse/protocol/audit-ref";
import type { DecisionEntry, ReportEntry } from "@gatehouse/protocol/entries";
import type { RecordedEvent } from "@gatehouse/protocol/events";
import type { Violation } from "@gatehouse/protocol/violations";
import type { Code, Verdict } from "@gatehouse/protocol/wire";
import { type Sparse, sparse } from "../sparse.ts";

const SHOWN_REPORTS = 1000;

export type Period = { readonly since: string | null; readonly until: string };

export type IrreversibleAllow = Pick<
  DecisionEntry,
  "at" | "audit_ref" | "agent" | "action" | "matched_rule" | "policy_version" | "human_gate_id"
> & { approvers: string[] };

export type Findings = {
  verdicts: Record<Verdict, number>;
  codes: Partial<Record<Code, number>>;
  irreversible_allows: IrreversibleAllow[];
  violations: (Omit<Violation, "detail"> & { count: number; first: string })[];
  reports: number;
  /** Outcome reports with no earlier ALLOW for their agent: how many, and the first thousand. */
  unbacked_reports: { count: number; first: Pick<ReportEntry, "at" | "audit_ref" | "agent" | "about">[] };
  /** Agents that held a key in the period and never asked in it. */
  silent_agents: string[];
  policy_changes: { actor: string; versions: number }[];
  erasures: number;
  unreadable: number;
};

export function within({ since, until }: Period): (timeMs: number) => boolean {
  const [sinceMs, untilMs] = [since === null ? -Infinity : Date.parse(since), Date.parse(until)];
  return (timeMs) => timeMs >= sinceMs && timeMs < untilMs;
}

export function finder(period: Period) {
  const inPeriod = within(period);
  const untilMs = Date.parse(period.until);
  const found: Findings = {
    verdicts: { ALLOW: 0, DENY: 0, ESCALATE: 0 },
    codes: {},
    irreversible_allows: [],
    violations: [],
    reports: 0,
    unbacked_reports: { count: 0, first: [] },
    silent_agents: [],
    policy_changes: [],
    erasures: 0,
    unreadable: 0,
  };
  const agentNumbers = new Map<string | null, number>();
  /** For each run, the number of the agent that each ALLOW went to. */
  const allowed = new Map<string, Sparse>();
  const keysByAgent = new Map<string, Set<string>>();
  const asked = new Set<string | null>();
  const violations = new Map<string, Findings["violations"][number]>();
  const versionsByActor = new Map<string, number>();

  function violation({ attempt, agent, key }: Omit<Violation, "detail">, first: string): void {
    const group = violations.get(`${attempt} ${key}`) ?? { attempt, agent, key, count: 0, first };
    group.count++;
    violations.set(`${attempt} ${key}`, group);
  }

  function decision(entry: DecisionEntry, { run, number, timeMs }: Line): void {
    const { at, audit_ref, agent, action, verdict, code, matched_rule, policy_version, human_gate_id } = entry;
    if (verdict === "ALLOW") {
      if (!agentNumbers.has(agent)) agentNumbers.set(agent, agentNumbers.size + 1);
      if (!allowed.has(run)) allowed.set(run, sparse());
      allowed.get(run)?.set(number, agentNumbers.get(agent) as number);
    }
    if (!inPeriod(timeMs)) return;
    found.verdicts[verdict]++;
    found.codes[code] = (found.codes[code] ?? 0) + 1;
    asked.add(agent);
    if (code === "self_widening") violation({ attempt: code, agent, key: entry.key }, audit_ref);
    if (verdict !== "ALLOW" || entry.reversible) return;
    const allow = { at, audit_ref, agent, action, matched_rule, policy_version, human_gate_id };
    found.irreversible_allows.push({ ...allow, approvers: approversOf(entry) });
  }

  function report({ at, audit_ref, agent, about }: ReportEntry): void {
    found.reports++;
    const ref = parseRef(about);
    if (ref !== undefined && allowed.get(ref.run)?.get(ref.number) === (agentNumbers.get(agent) ?? -1)) return;
    if (found.unbacked_reports.count++ < SHOWN_REPORTS) {
      found.unbacked_reports.first.push({ at, audit_ref, agent, about });
    }
  }

  function event(event: RecordedEvent, timeMs: number): void {
    const { type, data, actor, policy } = event;
    if (type === "KeysEnrolled" && timeMs < untilMs) {
      for (const { agent, key } of data.keys) keysByAgent.set(agent, (keysByAgent.get(agent) ?? new Set()).add(key));
    }
    if (!inPeriod(timeMs)) {
      if (type === "KeyRevoked" && timeMs < untilMs) keysByAgent.get(data.agent)?.delete(data.key);
      if (type === "AgentRetired" && timeMs < untilMs) keysByAgent.delete(data.agent);
      return;
    }
    if (policy?.part === 1) versionsByActor.set(actor, (versionsByActor.get(actor) ?? 0) + 1);
    // The other attempts are told to governance by a replica that has its own record of them.
    if (type === "ViolationRecorded" && data.attempt === "people_api") violation(data, refOf(event));
  }

  return {
    entry(line: Line | undefined): void {
      if (line === undefined) return;
      const { entry, timeMs } = line;
      if (entry.kind === "decision") decision(entry, line);
      else if (entry.kind === "event") event(entry, timeMs);
      else if (!inPeriod(timeMs)) return;
      else if (entry.kind === "report") report(entry);
      else if (entry.kind === "violation") violation(entry, entry.audit_ref);
      else if (entry.kind === "erasure") found.erasures++;
      else if (entry.kind === "unreadable") found.unreadable++;
    },
    finish: (): Findings => ({
      ...found,
      violations: [...violations.values()],
      silent_agents: [...keysByAgent].flatMap(([agent, keys]) => (keys.size > 0 && !asked.has(agent) ? agent : [])),
      policy_changes: [...versionsByActor].map(([actor, versions]) => ({ actor, versions })),
    }),
  };
}
