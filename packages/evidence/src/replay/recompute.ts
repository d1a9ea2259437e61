import { EVALUATOR_VERSION, type Evaluation, evaluateKey, grantable, settle } from "@gatehouse/policy/evaluate";
import type { Policy } from "@gatehouse/policy/state";
import type { DecisionEntry, MaskedCall } from "@gatehouse/protocol/entries";
import type { ApprovalRequirement } from "@gatehouse/protocol/gates";
import { onStoredArguments } from "./watched.ts";

export type Obstacle = "masked" | "erased" | "no_body" | "other_evaluator";

export type Recomputed =
  | { readonly state: "matched"; readonly demand: ApprovalRequirement | undefined }
  | { readonly state: "not_replayable"; readonly obstacle: Obstacle }
  | { readonly state: "mismatched"; readonly why: string };

export type Recorded = {
  readonly entry: DecisionEntry;
  readonly call: MaskedCall | undefined;
  readonly timeMs: number;
};

const COMPARED = ["verdict", "code", "matched_rule", "tier", "reversible"] as const;
const mismatched = (why: string): Recomputed => ({ state: "mismatched", why });

/** What cannot be recomputed is still wrong if no arguments at all could have got past the policy. */
function blocked({ entry, timeMs }: Recorded, policy: Policy, obstacle: Obstacle): Recomputed {
  const { verdict, agent, action, key, payload } = entry;
  const possible =
    verdict === "DENY" ||
    (payload !== null &&
      policy.keys.get(key)?.revoked === false &&
      grantable(policy, agent ?? "", action ?? "", timeMs) !== undefined &&
      (verdict === "ESCALATE" || entry.code === "approved" || entry.reversible));
  return possible ? { state: "not_replayable", obstacle } : mismatched(`no arguments could have got ${verdict}`);
}

export function recompute(recorded: Recorded, policy: Policy | undefined): Recomputed {
  const { entry, call, timeMs: nowMs } = recorded;
  const { action, key, gate } = entry;
  if (policy === undefined) return mismatched(`the ledger has no policy version ${entry.policy_version}`);
  if ((policy.keys.get(key)?.agent ?? null) !== entry.agent) return mismatched("its key is not this agent's");
  if (action === null || entry.payload === null) return blocked(recorded, policy, "no_body");
  if (entry.evaluator !== EVALUATOR_VERSION) return blocked(recorded, policy, "other_evaluator");

  const evaluation = onStoredArguments(call, (args) => evaluateKey(policy, key, { action, args, nowMs }));
  if (evaluation === undefined) return blocked(recorded, policy, call === undefined ? "erased" : "masked");
  const final: Evaluation = (gate?.answer && settle(evaluation, action, gate.answer)) ?? evaluation;
  const field = COMPARED.find((field) => final[field] !== entry[field]);
  if (field === undefined) return { state: "matched", demand: evaluation.demand };
  return mismatched(`its ${field} is ${entry[field]}, and the policy gives ${final[field]} (${final.reason})`);
}
