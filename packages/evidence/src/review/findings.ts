// What an attestation counts and lists for a period.

import { approversOf, type Line, refOf } from "@gatehouse/ledger/line";
import type { DecisionEntry } from "@gatehouse/protocol/entries";
import type { Restore } from "@gatehouse/protocol/events/deployment";
import type { Violation } from "@gatehouse/protocol/violations";
import type { Code, Verdict } from "@gatehouse/protocol/wire";
import { eventsInOrder } from "../events-in-order.ts";
import { type BudgetUse, budgetUse } from "./budget-use.ts";
import { type Exceptions, exceptionFinder } from "./exceptions.ts";
import { type Period, within } from "./period.ts";
import { type ReportFindings, reportChecker } from "./reports.ts";

export type IrreversibleAllow = Pick<
  DecisionEntry,
  "at" | "audit_ref" | "agent" | "action" | "matched_rule" | "policy_version" | "human_gate_id"
> & { approvers: string[] };

/** `invented_report`: an outcome report that names no decision of its agent. */
type Attempt = Pick<Violation, "agent" | "key"> & { attempt: Violation["attempt"] | "invented_report" };

type Occurrence = { at: string; audit_ref: string; actor: string };

type Counted = {
  verdicts: Record<Verdict, number>;
  codes: Partial<Record<Code, number>>;
  /** Apart from those of standing approvals. */
  irreversible_allows: IrreversibleAllow[];
  /** `spends_lost`: governance recovered its history from the stream, which may lack the last spends. */
  restores: (Occurrence & Omit<Restore, "source"> & { source: Restore["source"] | "spends_lost" })[];
  admin_recoveries: (Occurrence & { name: string })[];
  erasures: number;
  unreadable: number;
};

export type Findings = Counted &
  ReportFindings &
  Exceptions & {
    budgets: BudgetUse[];
    violations: (Attempt & { count: number; first: string })[];
    /** Agents that held a key in the period and never asked in it. */
    silent_agents: string[];
    policy_changes: { actor: string; versions: number }[];
  };

export function finder(period: Period) {
  const inPeriod = within(period);
  const untilMs = Date.parse(period.until);
  const found: Counted = {
    verdicts: { ALLOW: 0, DENY: 0, ESCALATE: 0 },
    codes: {},
    irreversible_allows: [],
    restores: [],
    admin_recoveries: [],
    erasures: 0,
    unreadable: 0,
  };
  const [budgets, exceptions] = [budgetUse(period), exceptionFinder(period)];
  const reports = reportChecker(({ agent, key, audit_ref }) =>
    violation({ attempt: "invented_report", agent, key }, audit_ref),
  );
  const keysByAgent = new Map<string, Set<string>>();
  const asked = new Set<string | null>();
  const violations = new Map<string, Findings["violations"][number]>();
  const versionsByActor = new Map<string, number>();

  function violation({ attempt, agent, key }: Attempt, first: string): void {
    const group = violations.get(`${attempt} ${key}`) ?? { attempt, agent, key, count: 0, first };
    group.count++;
    violations.set(`${attempt} ${key}`, group);
  }

  function decision(entry: DecisionEntry, line: Line): void {
    const { at, audit_ref, agent, action, verdict, code, matched_rule, policy_version, human_gate_id } = entry;
    reports.decision(entry, line);
    if (!inPeriod(line.timeMs)) return;
    exceptions.decision(entry);
    found.verdicts[verdict]++;
    found.codes[code] = (found.codes[code] ?? 0) + 1;
    asked.add(agent);
    if (code === "self_widening") violation({ attempt: code, agent, key: entry.key }, audit_ref);
    if (verdict !== "ALLOW" || entry.reversible || code === "standing_approval") return;
    const allow = { at, audit_ref, agent, action, matched_rule, policy_version, human_gate_id };
    found.irreversible_allows.push({ ...allow, approvers: approversOf(entry) });
  }

  const events = eventsInOrder((event, { timeMs }) => {
    const { type, data, actor, policy, at } = event;
    budgets.event(event, timeMs);
    exceptions.event(event);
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
    const occurrence = { at, audit_ref: refOf(event), actor };
    if (type === "AdminRecovered") found.admin_recoveries.push({ ...occurrence, ...data });
    if (type === "DeploymentRestored") found.restores.push({ ...occurrence, ...data });
    if (type === "SpendsLost" && found.restores.at(-1)?.at !== at)
      found.restores.push({ ...occurrence, source: "spends_lost" });
  });

  return {
    entry(line: Line | undefined): void {
      if (line === undefined) return;
      const { entry, timeMs } = line;
      if (entry.kind === "decision") decision(entry, line);
      else if (entry.kind === "event") events.take(line);
      else if (entry.kind === "recovery") reports.lose(entry.gaps);
      else if (!inPeriod(timeMs)) return;
      else if (entry.kind === "report") reports.report(entry);
      else if (entry.kind === "violation") violation(entry, entry.audit_ref);
      else if (entry.kind === "erasure") found.erasures++;
      else if (entry.kind === "unreadable") found.unreadable++;
    },
    finish(): Findings {
      events.finish();
      return {
        ...found,
        ...reports.finish(),
        ...exceptions.finish(),
        budgets: budgets.finish(),
        violations: [...violations.values()],
        silent_agents: [...keysByAgent].flatMap(([agent, keys]) => (keys.size > 0 && !asked.has(agent) ? agent : [])),
        policy_changes: [...versionsByActor].map(([actor, versions]) => ({ actor, versions })),
      };
    },
  };
}
