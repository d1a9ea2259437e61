// The plan of a large fleet takes seconds, and a freeze or a human gate must not wait for it.
import { setImmediate as nextTurn } from "node:timers/promises";
import { type Planned, planInSteps } from "@gatehouse/policy/plan/plan";
import { type Policy, withChanges } from "@gatehouse/policy/state";
import type { ApplyRequest, PlanRequest } from "@gatehouse/protocol/api/policy";

/** A command takes some twenty turns of the event loop, and waits this long at each. */
const SLICE_MS = 2;
const ATTEMPTS = 2;

/** Plans on a copy of the policy as it is now, while other work goes on. */
export async function planAside(
  policy: Policy,
  request: PlanRequest,
  standingRoles?: ReadonlySet<string>,
): Promise<Planned> {
  const steps = planInSteps(withChanges(policy, []), request, Date.now(), standingRoles);
  for (let until = performance.now() + SLICE_MS; ; ) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() < until) continue;
    await nextTurn();
    until = performance.now() + SLICE_MS;
  }
}

/**
 * The same, made again if the policy has changed meanwhile. The last attempt may still be out of date. A request that
 * expects another version gets none, as it will be refused.
 */
export async function planToApply(
  policy: Policy,
  request: ApplyRequest,
  standingRoles?: ReadonlySet<string>,
): Promise<Planned | undefined> {
  for (let attempt = 1; ; attempt++) {
    if ((request.expected_version ?? policy.version) !== policy.version) return undefined;
    const planned = await planAside(policy, request, standingRoles);
    if (planned.plan.policy_version === policy.version || attempt === ATTEMPTS) return planned;
  }
}
