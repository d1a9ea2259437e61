import type { GovernanceEvent } from "@gatehouse/protocol/events";

/** The terms in an event's `about` column, by which history is searched. */
export const about = {
  /** Policy events only. */
  agent: (name: string) => `agent:${name}`,
  role: (name: string) => `role:${name}`,
  tool: (name: string) => `tool:${name}`,
  /** A freeze or an unfreeze of every agent. */
  fleet: "fleet",
  gate: (id: string) => `gate:${id}`,
  /** GateOpened only. */
  asker: (agent: string) => `asker:${agent}`,
  asked: (action: string) => `asked:${action}`,
};

export function termsOf({ type, data }: GovernanceEvent): string[] {
  if (type === "PolicyApplied") return data.changes.map(({ kind, name }) => about[kind](name));
  if (type === "KeysEnrolled") return data.keys.map(({ agent }) => about.agent(agent));
  if (type === "GateOpened") return [about.gate(data.gate), about.asker(data.agent), about.asked(data.action)];
  if ("gate" in data) return [about.gate(data.gate)];
  if (type === "ViolationRecorded" || !("agent" in data)) return [];
  return [data.agent === null ? about.fleet : about.agent(data.agent)];
}
