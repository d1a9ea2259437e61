// One line of text that says what an entry is about.
import { approversOf } from "@gatehouse/ledger/line";
import type { Found } from "@gatehouse/protocol/api/audit";
import { describeLoss } from "./recover.ts";

export function detailOf(entry: Found): string {
  switch (entry.kind) {
    case "decision": {
      const approvers = approversOf(entry);
      return `${entry.code}${approvers.length > 0 ? ` by ${approvers.join(", ")}` : ""} (${entry.matched_rule})`;
    }
    case "report":
      return `${entry.about} ${entry.outcome}`;
    case "violation":
      return `${entry.attempt}: ${entry.detail}`;
    case "event":
      return entry.type === "ViolationRecorded"
        ? `${entry.data.attempt}: ${entry.data.detail}`
        : `${entry.type} by ${entry.actor}`;
    case "erasure":
      return `payloads erased by ${entry.actor}: ${entry.indexes.reduce((sum, [from, to]) => sum + to - from + 1, 0)}`;
    case "recovery":
      return `by ${entry.actor}: ${describeLoss(entry)}`;
    case "unreadable":
      return `a message of ${entry.stream}`;
    case "unknown":
      return `${entry.original.type ?? entry.original.kind} in format ${entry.v}, which the auditor does not know`;
  }
}
