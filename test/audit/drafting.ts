// Observes calls, drafts a policy from them and applies it, with no server.
import { simulate } from "@gatehouse/policy/simulation";
import { createPolicy, withChanges } from "@gatehouse/policy/state";
import { readPolicy } from "@gatehouse/policy-files/read";
import { suggestionLines } from "../../packages/evidence/src/suggest/lines.ts";
import { suggester } from "../../packages/evidence/src/suggest/suggest.ts";

export const NOW_MS = Date.now();
export const OBSERVED = `observe_until: ${new Date(NOW_MS + 86_400_000).toISOString()}`;

export function applied(text, policy = createPolicy()) {
  const { definitions } = readPolicy([{ file: "policy.yaml", text }]);
  return withChanges(policy, definitions);
}

/** The ledger's entry for each call. A call is `{ agent, action, args, vars }`, and any fields to put in its entry. */
export function decisions(policy, calls) {
  const gate = simulate(policy);
  return calls.map(({ agent = "new", action, args, vars, ...fields }, i) => {
    const task = vars && gate.task(`T${i}`, agent, { vars }, NOW_MS);
    const { judged } = gate.judge({ agent, task }, { action, args, nowMs: NOW_MS });
    const at = new Date(NOW_MS).toISOString();
    return { kind: "decision", at, agent, action, args, vars, task: task?.id, ...judged, ...fields };
  });
}

export function draft(policy, entries, room?) {
  for (const agent of policy.agents.keys()) policy.keysByAgent.set(agent, []);
  const suggesting = suggester(policy, {}, room);
  for (const entry of entries) suggesting.take(entry);
  return [...suggestionLines(suggesting.finish())].flat().join("\n");
}
