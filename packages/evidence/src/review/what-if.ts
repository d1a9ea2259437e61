// Runs past calls through two policies, and groups the verdicts that differ.
import { dryRun } from "@gatehouse/policy/dry-run";
import type { Policy } from "@gatehouse/policy/state";
import type { Found } from "@gatehouse/protocol/api/audit";
import type { Verdict } from "@gatehouse/protocol/wire";
import { onStoredArguments } from "../replay/watched.ts";

const FREEDOM: Record<Verdict, number> = { DENY: 0, ESCALATE: 1, ALLOW: 2 };

export type VerdictChange = {
  agent: string;
  action: string;
  from: Verdict;
  to: Verdict;
  widens: boolean;
  /** The proposed policy's rule. */
  matched_rule: string;
  calls: number;
  example: string;
};

/** `not_replayable` counts the calls where either policy read an argument that is masked or erased. */
export type WhatIf = { calls: number; changed: number; not_replayable: number; changes: VerdictChange[] };

/** A freeze would deny every call under both policies, and so hide what they differ in. */
const thawed = (policy: Policy): Policy => ({ ...policy, frozen: new Set(), fleetFrozen: false });

/** Both policies judge each call as if it came at `nowMs`, so a change is the proposal's doing alone. */
export function whatIf(current: Policy, proposed: Policy, nowMs: number) {
  const [before, after] = [thawed(current), thawed(proposed)];
  const groups = new Map<string, VerdictChange>();
  const totals = { calls: 0, changed: 0, not_replayable: 0 };

  function take(found: Found): void {
    if (found.kind !== "decision" || found.agent === null || found.action === null) return;
    const { agent, action } = found;
    totals.calls++;
    const { result: both, blind } = onStoredArguments(found.erased ? undefined : found, (args) => {
      const call = { agent, action, args, nowMs };
      return [dryRun(before, call), dryRun(after, call)] as const;
    });
    if (blind) totals.not_replayable++;
    if (blind || both[0].verdict === both[1].verdict) return;
    totals.changed++;
    const [{ verdict: from }, { verdict: to, matched_rule }] = both;
    const key = [agent, action, from, to, matched_rule].join(" ");
    const widens = FREEDOM[to] > FREEDOM[from];
    const group = groups.get(key) ?? { agent, action, from, to, widens, matched_rule, calls: 0, example: "" };
    group.example ||= found.audit_ref;
    group.calls++;
    groups.set(key, group);
  }

  const finish = (): WhatIf => ({
    ...totals,
    changes: [...groups.values()].sort((a, b) => Number(b.widens) - Number(a.widens) || b.calls - a.calls),
  });
  return { take, finish };
}
