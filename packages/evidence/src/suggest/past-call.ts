// Judges a recorded call by today's rules. A line of shell is taken apart into its commands, files and addresses.
import { byRules } from "@gatehouse/policy/by-rules";
import { type Call, openCall, type Task } from "@gatehouse/policy/call";
import { profileOf } from "@gatehouse/policy/catalogue";
import { byParts, type JudgedPart } from "@gatehouse/policy/shell-parts/by-parts";
import type { Policy } from "@gatehouse/policy/state";
import type { JsonObject } from "@gatehouse/protocol/wire";
import type { PastCall } from "../review/rerun.ts";

/** A grant reads only the vars of a task, so the rest of it need not be looked up. */
export function reopen(past: PastCall, args: JsonObject | undefined, vars: JsonObject | undefined): Call {
  const { agent, action, task: id } = past;
  const task: Task | undefined =
    id === undefined ? undefined : { id, agent, path: [id], tree: id, only: [], vars, expiresAtMs: Infinity };
  return openCall(agent, { action, args, nowMs: Date.parse(past.at) }, task);
}

export const partsOfLine = (policy: Policy, call: Call): readonly JudgedPart[] | undefined =>
  byParts(policy, policy.agents.get(call.agent), call, false)?.parts;

export function judgeWhole(policy: Policy, call: Call): JudgedPart[] {
  const profile = profileOf(policy.catalogue, call.action);
  if (profile === undefined) return [];
  const { judged, classification } = byRules(policy, policy.agents.get(call.agent), profile, call, false);
  return [{ judged, classification, call, profile }];
}
