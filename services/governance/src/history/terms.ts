import type { GovernanceEvent } from "@gatehouse/protocol/events";

/** The terms in an event's `about` column, by which history is searched. */
export const about = {
  /** Policy events only. */
  agent: (name: string) => `agent:${name}`,
  role: (name: string) => `role:${name}`,
  tool: (name: string) => `tool:${name}`,
  budget: (name: string) => `budget:${name}`,
  program: (name: string) => `program:${name}`,
  /** A freeze or an unfreeze of every agent. */
  fleet: "fleet",
  gate: (id: string) => `gate:${id}`,
  task: (id: string) => `task:${id}`,
  standing: (id: string) => `standing:${id}`,
  /** GateOpened only. */
  asker: (agent: string) => `asker:${agent}`,
  asked: (action: string) => `asked:${action}`,
};

export function termsOf({ type, data }: GovernanceEvent): string[] {
  if (type === "PolicyApplied") return data.changes.map(({ kind, name }) => about[kind](name));
  if (type === "KeysEnrolled") return data.keys.map(({ agent }) => about.agent(agent));
  if (type === "GateOpened") return [about.gate(data.gate), about.asker(data.agent), about.asked(data.action)];
  if ("gate" in data) return [about.gate(data.gate)];
  if (type === "TaskOpened" || type === "TaskEnded")
    return [...new Set([data.task, data.root_task ?? data.task])].map(about.task);
  if (type === "CallsCounted")
    return [...new Set(data.spends.flatMap(({ marks, task }) => (marks && task ? about.task(task) : [])))];
  if ("standing" in data) return [about.standing(data.standing)];
  if (type === "BudgetReached" || type === "ViolationRecorded" || !("agent" in data)) return [];
  return [data.agent === null ? about.fleet : about.agent(data.agent)];
}
