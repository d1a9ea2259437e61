import { SYSTEM_ACTOR } from "@gatehouse/protocol/people";
import type { Violation } from "@gatehouse/protocol/violations";
import type { Governance } from "../governance.ts";
import { accept } from "../outcome.ts";
import { type Attempts, countAttempt, detailToRecord } from "./allowance.ts";

/**
 * By the policy's record of a key, which a revoke replaces, so that the first attempts after a revoke are recorded too.
 * Then by detail, which is the route's pattern and never the caller's text, so that a flood hides no other attempt.
 */
const attemptsByKey = new WeakMap<object, Map<string, Attempts>>();

/** Names the agent from its key. A key that was never enrolled is nobody's attempt, and anyone could make one up. */
export async function recordViolation(governance: Governance, violation: Omit<Violation, "agent">): Promise<void> {
  await governance.history.catchUp();
  const key = governance.state.policy.keys.get(violation.key);
  if (key === undefined) return;
  const byRoute = attemptsByKey.get(key) ?? new Map<string, Attempts>();
  const attempts = countAttempt(byRoute.get(violation.detail), key.revoked, Date.now());
  attemptsByKey.set(key, byRoute.set(violation.detail, attempts));
  const detail = detailToRecord(attempts, violation.detail);
  if (detail === undefined) return;
  await governance.execute({ actor: SYSTEM_ACTOR }, () =>
    accept([{ type: "ViolationRecorded", data: { ...violation, agent: key.agent, detail } }]),
  );
}
