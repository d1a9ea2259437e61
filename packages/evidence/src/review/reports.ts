// Holds each outcome report against the decision that it names, whichever of the two reached the ledger first.
import type { Line } from "@gatehouse/ledger/line";
import { parseRef } from "@gatehouse/protocol/audit-ref";
import type { DecisionEntry, ReportEntry } from "@gatehouse/protocol/entries";
import type { Gap } from "@gatehouse/protocol/ledger-entries";
import { letsRun } from "../replay/decision.ts";
import { type Sparse, sparse } from "../sparse.ts";

const SHOWN_REPORTS = 1000;

type Report = Pick<ReportEntry, "at" | "audit_ref" | "agent" | "key" | "about">;

export type ReportFindings = {
  reports: number;
  /** The reports about a call of their own agent that was let run. */
  backed_reports: number;
  /** The reports about a call of their own agent that was refused: how many, and the first thousand. */
  unbacked_reports: { count: number; first: Report[] };
};

/** `onInvented` is told of each report that names no decision of its agent. It shows nothing of the gate. */
export function reportChecker(onInvented: (report: Report) => void) {
  const found: ReportFindings = { reports: 0, backed_reports: 0, unbacked_reports: { count: 0, first: [] } };
  const agentNumbers = new Map<string | null, number>();
  /** For each run and decision: twice the number of its agent, plus one if the call was let run. */
  const decisions = new Map<string, Sparse>();
  const lost: Gap[] = [];
  const unsettled: Report[] = [];

  /** Tells whether the ledger has shown a decision of the report's agent under that ref. */
  function settle(report: Report): boolean {
    const ref = parseRef(report.about);
    const decision = (ref && decisions.get(ref.run)?.get(ref.number)) ?? 0;
    if (decision >>> 1 !== agentNumbers.get(report.agent)) return false;
    if (decision % 2 === 1) found.backed_reports++;
    else if (found.unbacked_reports.count++ < SHOWN_REPORTS) found.unbacked_reports.first.push(report);
    return true;
  }

  function isLost({ about }: Report): boolean {
    const { run, number = -1 } = parseRef(about) ?? {};
    return lost.some((gap) => gap.run === run && number >= gap.numbers[0] && number <= gap.numbers[1]);
  }

  return {
    decision(entry: DecisionEntry, { run, number }: Line): void {
      if (!agentNumbers.has(entry.agent)) agentNumbers.set(entry.agent, agentNumbers.size + 1);
      if (!decisions.has(run)) decisions.set(run, sparse());
      decisions.get(run)?.set(number, 2 * (agentNumbers.get(entry.agent) as number) + Number(letsRun(entry)));
    },
    report({ at, audit_ref, agent, key, about }: ReportEntry): void {
      const report = { at, audit_ref, agent, key, about };
      found.reports++;
      if (!settle(report)) unsettled.push(report);
    },
    /** A report about a record that is lost on the record is no invention. */
    lose: (gaps: readonly Gap[]) => void lost.push(...gaps),
    finish(): ReportFindings {
      for (const report of unsettled.splice(0)) if (!settle(report) && !isLost(report)) onInvented(report);
      return found;
    },
  };
}
