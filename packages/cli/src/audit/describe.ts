// One line of text that says what an entry is about.
import { approversOf } from "@gatehouse/ledger/line";
import type { Found } from "@gatehouse/protocol/api/audit";
import type { DecisionEntry } from "@gatehouse/protocol/entries";
import type { RecordedEvent } from "@gatehouse/protocol/events";
import type { EndCause } from "@gatehouse/protocol/events/tasks";
import { describeLoss } from "./recover.ts";

export function detailOf(entry: Found): string {
  switch (entry.kind) {
    case "decision":
      return describeDecision(entry);
    case "report":
      return `${entry.about} ${entry.outcome}`;
    case "violation":
      return `${entry.attempt}: ${entry.detail}`;
    case "event":
      return describeEvent(entry);
    case "erasure": {
      const payloads = entry.indexes.reduce((sum, [from, to]) => sum + to - from + 1, 0);
      return `payloads erased by ${entry.actor}: ${payloads}${entry.tasks ? `; vars of tasks: ${entry.tasks.length}` : ""}`;
    }
    case "recovery":
      return `by ${entry.actor}: ${describeLoss(entry)}`;
    case "unreadable":
      return `a message of ${entry.stream}`;
    case "unknown":
      return `${entry.original.type ?? entry.original.kind} in format ${entry.v}, which the auditor does not know`;
  }
}

function describeDecision(entry: DecisionEntry): string {
  const { code, matched_rule, standing_approval, task, enforced, terminal } = entry;
  const by = standing_approval ?? approversOf(entry).join(", ");
  return [
    `${code}${by && ` by ${by}`} (${matched_rule})`,
    task && ` in task ${task}`,
    enforced === false && ", not enforced",
    terminal && ", left to the terminal",
  ]
    .filter(Boolean)
    .join("");
}

const TASK_ENDS: Record<EndCause, string> = {
  agent: "was ended by its agent",
  token: "was ended with its own token",
  person: "was ended by a person",
  expired: "expired",
  key_revoked: "ended with its key",
  erased: "ended as its vars were erased",
  restored: "ended with a restore",
};

function describeEvent({ type, data, actor }: RecordedEvent): string {
  switch (type) {
    case "ViolationRecorded":
      return `${data.attempt}: ${data.detail}`;
    case "TaskOpened":
      return `task ${data.task}${data.name ? ` named ${data.name}` : ""} opened${data.parent ? ` below ${data.parent}` : ""}, until ${data.expires_at}`;
    case "TaskEnded":
      return `task ${data.task} ${TASK_ENDS[data.cause]}${data.cause === "person" ? `, ${actor}` : ""}`;
    case "CallsCounted": {
      const what = data.spends.flatMap(({ charges = [], standing, marks = [] }) => [
        ...charges.map(({ budget }) => `budget ${budget}`),
        ...(standing ? [`standing approval ${standing}`] : []),
        ...marks.map((mark) => `mark ${mark}`),
      ]);
      return `calls counted: ${data.spends.length} (${[...new Set(what)].join(", ")})`;
    }
    case "BudgetReached":
      return `budget ${data.budget} reached ${data.share * 100}%: ${data.used} of ${data.max}`;
    case "BudgetReset":
      return `budget ${data.budget} reset by ${actor}`;
    case "SpendsLost":
      return "spends may be lost, so every budget counts as full";
    case "StandingProposed": {
      const action = typeof data.rule === "string" ? data.rule : data.rule.action;
      return `standing approval ${data.standing} proposed by ${actor}: ${action} for ${data.agent ?? `role ${data.role}`}, at most ${data.max_calls} calls until ${data.expires_at}`;
    }
    case "StandingApproved":
      return `standing approval ${data.standing} approved by ${data.approver}, and ${data.active ? "active" : "still pending"}`;
    case "StandingWithdrawn":
      return `standing approval ${data.standing} lost the approval of ${data.approver}`;
    case "StandingRunningOut":
      return `standing approval ${data.standing} is running out; calls left: ${data.calls_left}`;
    case "StandingEnded":
      return `standing approval ${data.standing} ended (${data.cause.replace("_", " ")}); calls: ${data.calls}`;
    case "ObservingRunningOut":
      return `observing ${data.agent} ends at ${data.until}`;
    case "DeploymentRestored":
      return `the deployment was restored (${data.source.replace("_", " ")}) by ${actor}`;
    case "AdminRecovered":
      return `${data.name} was made an admin with the deployment's keys`;
    default:
      return `${type} by ${actor}`;
  }
}
