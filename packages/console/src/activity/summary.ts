import type { Found } from "@gatehouse/protocol/api/audit";
import type { Violation } from "@gatehouse/protocol/violations";
import { words } from "../ui/format.ts";

const ATTEMPTS: Record<Violation["attempt"], string> = {
  self_widening: "Asked to change grants",
  foreign_reply_subject: "Aimed a reply elsewhere",
  foreign_subject: "Asked as another agent",
  people_api: "Called the people’s API",
};

/** A violation is a replica's record, or an event of governance. */
export function violationOf(entry: Found): Violation | undefined {
  if (entry.kind === "violation") return entry;
  return "type" in entry && entry.type === "ViolationRecorded" ? entry.data : undefined;
}

/** What an entry is about, in Gatehouse's own words. */
export function summaryOf(entry: Found): string {
  const violation = violationOf(entry);
  if (violation !== undefined) return ATTEMPTS[violation.attempt];
  switch (entry.kind) {
    case "decision":
      return words(entry.code);
    case "report":
      return `The agent reported that the call ${entry.outcome}`;
    case "event": {
      const what = entry.type.replace(/(?<=.)[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
      return entry.actor.startsWith("(") ? what : `${what} by ${entry.actor}`;
    }
    case "erasure":
      return `Arguments erased by ${entry.actor}`;
    case "recovery":
      return `Loss accepted by ${entry.actor}`;
    case "unknown":
      return "An entry from a later release";
    default:
      return "A message that could not be read";
  }
}
