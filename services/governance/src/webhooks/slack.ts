import { visible } from "@gatehouse/protocol/visible";
import type { BudgetItem, StandingItem } from "./bounds-notices.ts";
import type { Notice, NoticeType } from "./notices.ts";

const LISTED = 8;

const HEADLINES: Record<NoticeType, [one: string, many: string]> = {
  "gate.opened": ["A call waits for approval", "calls wait for approval"],
  "gate.revised": ["A call needs approval again", "calls need approval again"],
  "gate.approved": ["A call was approved", "calls were approved"],
  "gate.rejected": ["A call was rejected", "calls were rejected"],
  "gate.used": ["An approval was spent", "approvals were spent"],
  "gate.expired": ["A gate expired", "gates expired"],
  "gate.cancelled": ["A gate was cancelled", "gates were cancelled"],
  "violation.recorded": ["An agent tried to reach past the gate", "attempts to reach past the gate"],
  "budget.nearly_reached": ["A budget is 80% used", "times, a budget was 80% used"],
  "budget.reached": ["A budget has reached its limit", "times, a budget reached its limit"],
  "standing.proposed": ["A standing approval was proposed", "standing approvals were proposed"],
  "standing.active": ["A standing approval is active", "standing approvals are active"],
  "standing.running_out": ["A standing approval is running out", "standing approvals are running out"],
  "standing.ended": ["A standing approval has ended", "standing approvals have ended"],
  "observing.running_out": ["An observed agent will soon be enforced", "observed agents will soon be enforced"],
};

const escaped = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

function some(names: readonly string[]): string {
  const distinct = [...new Set(names)];
  const more = distinct.length - LISTED;
  return distinct.slice(0, LISTED).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

const budgetLine = ({ budget, agent, task, used, max }: BudgetItem): string =>
  `${budget}: ${used} of ${max}${(task ?? agent) ? ` for ${task ?? agent}` : ""}`;

function standingLine(item: StandingItem): string {
  const { id, agent, role, action, max_calls, calls_left = max_calls, expires_at, cause, calls, by } = item;
  const bounds = cause ? `${cause.replace("_", " ")} after ${calls} calls` : `${calls_left} calls until ${expires_at}`;
  return `${id}: ${action} for ${agent ?? `role ${role}`}, ${bounds}${by ? ` (${by})` : ""}`;
}

/** Slack refuses a block of more than 3,000 characters, and a line can hold 700. */
const firstLines = (lines: readonly string[]): string[] =>
  lines.length > 4 ? [...lines.slice(0, 4), `and ${lines.length - 4} more`] : [...lines];

function countOf({ data }: Notice): number {
  if ("gates" in data) return data.gates.length;
  if ("budgets" in data) return data.budgets.length;
  if ("agents" in data) return data.agents.length;
  return ("violations" in data ? data.violations : data.standing_approvals).length;
}

function details({ data }: Notice): string[] {
  if ("budgets" in data) return firstLines(data.budgets.map(budgetLine));
  if ("standing_approvals" in data) return firstLines(data.standing_approvals.map(standingLine));
  if ("agents" in data) return firstLines(data.agents.map(({ agent, until }) => `${agent}: observed until ${until}`));
  if ("violations" in data) {
    return [`Attempt: ${data.attempt}`, `Agent: ${some(data.violations.map(({ agent }) => agent ?? "unknown"))}`];
  }
  const people = data.gates.flatMap(({ by = [] }) => by);
  const tier = Math.max(...data.gates.map((gate) => gate.tier));
  return [
    `Action: ${data.action} (tier ${tier}${data.gates.every((gate) => gate.reversible) ? "" : ", cannot be undone"})`,
    `Agent: ${some(data.gates.map((gate) => gate.agent))}`,
    ...(people.length > 0 ? [`By: ${some(people)}`] : []),
  ];
}

/**
 * Even a valid action can read as a link, a mention or an emoji, so names stand only in a `plain_text` block. `text`,
 * which Slack and its look-alikes parse, holds Gatehouse's own words alone.
 */
export function toSlack(notice: Notice): object {
  const { data } = notice;
  const count = countOf(notice);
  const [one, many] = HEADLINES[notice.type];
  const command = "agents" in data ? "audit suggest" : "budgets" in data ? "budgets list" : "standing list";
  const next = "url" in data ? `<${escaped(data.url)}|Open in Gatehouse>` : `See \`gatehouse ${command}\`.`;
  const text = `${count === 1 ? one : `${count} ${many}`}. ${next}`;
  const names = details(notice).map(visible).map(escaped).join("\n");
  return {
    text,
    unfurl_links: false,
    blocks: [
      { type: "section", text: { type: "mrkdwn", text, verbatim: true } },
      { type: "section", text: { type: "plain_text", text: names, emoji: false } },
    ],
  };
}
