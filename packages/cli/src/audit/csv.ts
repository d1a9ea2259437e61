import { actionOf, approversOf, gateOf } from "@gatehouse/ledger/line";
import type { Found } from "@gatehouse/protocol/api/audit";
import { stringify } from "csv-stringify/sync";
import { plain } from "../output.ts";
import { detailOf } from "./describe.ts";
import type { Format } from "./write.ts";

const COLUMNS = [
  ...["index", "at", "kind", "audit_ref", "agent", "action", "verdict", "code", "tier", "reversible", "matched_rule"],
  ...["policy_version", "human_gate_id", "approvers", "actor", "reason", "detail", "args", "context", "erased"],
  ...["task", "vars", "rejection", "budget", "standing_approval", "enforced", "terminal"],
];

/** Some spreadsheets split cells at semicolons, quoted or not. The escape reads the same inside JSON. */
const SEMICOLON_BEFORE_FORMULA = /;(?=[ "\\]*[=+\-@＝＋－＠])/g;

function cell(value: unknown): string {
  const text = typeof value === "string" ? value : value == null ? "" : JSON.stringify(value);
  return plain(text.trimStart()).replace(SEMICOLON_BEFORE_FORMULA, "\\u003b");
}

function row(entry: Found): string[] {
  const fields: Record<string, unknown> = {
    ...entry,
    action: actionOf(entry),
    human_gate_id: gateOf(entry),
    approvers: approversOf(entry).join(" "),
    detail: entry.kind === "decision" ? null : detailOf(entry),
  };
  return COLUMNS.map((column) => cell(fields[column]));
}

export const CSV: Format = {
  start: stringify([COLUMNS]),
  rows: (entries) => stringify(entries.map(row), { escape_formulas: true }),
  end: "",
};
