import { describeDuration } from "@gatehouse/policy/describe";
import type { Attestation } from "./attestation.ts";
import type { ListedCall, StandingUse } from "./exceptions.ts";

type Cell = string | number | null;

/** Names and refs come from agents and people, and must not become links, images or more cells. */
const literal = (cell: Cell): string => String(cell ?? "-").replace(/[\\`*_[\]<>|&~!#]/g, "\\$&");

function section(
  title: string,
  header: readonly string[],
  rows: readonly (readonly Cell[])[],
  note?: string,
): string[] {
  const row = (cells: readonly Cell[]) => `| ${cells.map(literal).join(" | ")} |`;
  const body = rows.length === 0 ? ["None."] : [row(header), `|${"---|".repeat(header.length)}`, ...rows.map(row)];
  return ["", `## ${title}`, "", ...(note && rows.length > 0 ? [note, ""] : []), ...body];
}

const CALL = ["Time", "Agent", "Action", "Verdict", "Code", "Reversible", "Entry"];
const cellsOfCall = ({ at, agent, action, verdict, code, reversible, audit_ref }: ListedCall): Cell[] => [
  ...[at, agent, action, verdict, code, reversible ? "yes" : "no", audit_ref],
];

function cellsOfStanding(use: StandingUse): Cell[] {
  const { standing, agent, role, task, rule, approvers, ended } = use;
  const names = approvers.map(({ name, withdrawn_at }) => (withdrawn_at ? `${name} (until ${withdrawn_at})` : name));
  return [
    ...[standing, `${agent ?? `role ${role}`}${task ? ` in ${task}` : ""}`],
    ...[typeof rule === "string" ? rule : JSON.stringify(rule), names.join(", "), use.proposed_at, use.expires_at],
    ...[`${use.calls_counted} of ${use.max_calls}`, use.calls.length, ended && `${ended.at}, ${ended.cause}`],
  ];
}

/** Gives lines, which the caller keeps free of control characters. */
export function attestationLines({ period, requirements, verification, replay, findings }: Attestation): string[] {
  const { checkpoint, entries, ok, problems, recoveries } = verification;
  return [
    "# GPS-2 attestation",
    "",
    `From ${period.since ?? "the ledger's start"} until ${period.until}.`,
    `The ledger of ${entries} entries ${ok ? "verifies" : "does NOT verify, so nothing below can be relied on"}.`,
    "A requirement is incomplete when nothing contradicts it and part of its evidence is missing or cannot be checked,",
    "as for an ALLOW whose agent reported no outcome, or a verdict that rested on a masked argument.",
    ...requirements.flatMap(({ id, requirement, status, evidence, cannot_prove }) => [
      ...["", `## ${id}: ${status}`, "", requirement, ""],
      ...[`- Evidence. ${literal(evidence)}`, `- It cannot prove: ${cannot_prove}`],
    ]),
    ...section(
      "Checkpoint",
      ["Origin", "Entries", "Root"],
      checkpoint ? [[checkpoint.origin, checkpoint.size, checkpoint.root]] : [],
    ),
    ...section(
      "Problems",
      ["Entry", "Problem"],
      [...problems, ...replay.mismatches].map(({ index, audit_ref, message }) => [audit_ref ?? index, message]),
    ),
    ...section(
      "Losses on record",
      ["Time", "By", "Reason", "Abandoned checkpoint's size", "Gaps"],
      recoveries.map(({ at, actor, reason, abandoned, gaps }) => {
        return [at, actor, reason ?? null, abandoned?.size ?? null, gaps.length];
      }),
    ),
    ...section(
      "Restores",
      ["Time", "By", "From", "Backup made", "Entry"],
      findings.restores.map(({ at, actor, source, backup_at, audit_ref }) => [
        at,
        actor,
        source,
        backup_at ?? null,
        audit_ref,
      ]),
      "What happened between a backup and its restore may be missing from this ledger.",
    ),
    ...section(
      "Admins recovered with the deployment's keys",
      ["Time", "Person", "Entry"],
      findings.admin_recoveries.map(({ at, name, audit_ref }) => [at, name, audit_ref]),
    ),
    ...section("Decisions", ["Code", "Count"], Object.entries(findings.codes)),
    ...section(
      "ALLOWs that could not be recomputed",
      ["Time", "Agent", "Action", "Because", "Entry"],
      replay.unproven_allows.map(({ at, agent, action, because, audit_ref }) => [
        at,
        agent,
        action,
        because.replace("_", " "),
        audit_ref,
      ]),
    ),
    ...section(
      "Irreversible ALLOWs, approved one by one",
      ["Time", "Agent", "Action", "Approved by", "Gate", "Grant", "Policy version", "Entry"],
      findings.irreversible_allows.map((allow) => [
        ...[allow.at, allow.agent, allow.action, allow.approvers.join(", "), allow.human_gate_id],
        ...[allow.matched_rule, allow.policy_version, allow.audit_ref],
      ]),
    ),
    ...section(
      "Standing approvals",
      ["Id", "For", "Covers", "Approved by", "From", "Until", "Calls used", "In this period", "Ended"],
      findings.standing_approvals.map(cellsOfStanding),
    ),
    ...section(
      "Calls under a standing approval",
      ["Standing approval", ...CALL],
      findings.standing_approvals.flatMap(({ standing, calls }) =>
        calls.map((call) => [standing, ...cellsOfCall(call)]),
      ),
    ),
    ...section(
      "Calls answered at a terminal",
      CALL,
      findings.terminal_calls.map(cellsOfCall),
      "These count as approved on the hook's word. The ledger does not show who answered, or how.",
    ),
    ...section(
      "Observed agents",
      ["Agent", "From", "Until"],
      findings.observed.map(({ agent, from, until }) => [agent, from, until]),
      "GPS-2.1 and GPS-2.3 were not enforced for these agents at these times.",
    ),
    ...section("Calls that ran in spite of their verdict", CALL, findings.unenforced_calls.map(cellsOfCall)),
    ...section(
      "Budgets",
      ["Budget", "Highest use", "Max", "Per", "Reached at", "Calls", "Resets"],
      findings.budgets.map(({ budget, highest, max, per_ms, at, calls, resets }) => {
        return [budget, highest, max, per_ms === null ? "task" : describeDuration(per_ms), at, calls, resets];
      }),
    ),
    ...section(
      "Violations",
      ["Attempt", "Agent", "Key", "Count", "First entry"],
      findings.violations.map(({ attempt, agent, key, count, first }) => [attempt, agent, key, count, first]),
    ),
    ...section(
      "Outcome reports about a call that was refused",
      ["Time", "Agent", "About", "Entry"],
      findings.unbacked_reports.first.map(({ at, agent, about, audit_ref }) => [at, agent, about, audit_ref]),
    ),
    ...section(
      "Enrolled agents that never asked",
      ["Agent"],
      findings.silent_agents.map((agent) => [agent]),
    ),
    ...section(
      "Policy changes",
      ["By", "Versions"],
      findings.policy_changes.map(({ actor, versions }) => [actor, versions]),
    ),
  ];
}
