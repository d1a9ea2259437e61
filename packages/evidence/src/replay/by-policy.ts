// Judges a decision by its policy version and its task, which is all that most decisions rest on.
import { reaches } from "@gatehouse/policy/call";
import { callerOf, decide, isNeed } from "@gatehouse/policy/decide";
import type { Policy } from "@gatehouse/policy/state";
import type { Claim } from "@gatehouse/protocol/governance-requests";
import { blocked } from "./bounds.ts";
import { letsRun, type Recorded } from "./decision.ts";
import { mismatched, type Recomputed } from "./outcome.ts";
import { compare, differenceOf } from "./recompute.ts";
import { onRecordedCall } from "./recorded-call.ts";
import type { TaskBook } from "./task-book.ts";

const needsOnlyItsGate = ({ charges, standing, marks, marks_known }: Claim, pending: boolean): boolean =>
  (charges ?? standing ?? marks_known ?? (pending ? undefined : marks)) === undefined;

/** The codes that are given before a call's task is looked at. */
const BEFORE_THE_TASK = new Set(["revoked", "frozen", "self_widening", "task_ended"]);

/** Undefined when only the shared state can tell. */
export function byPolicy(recorded: Recorded, policy: Policy | undefined, tasks: TaskBook): Recomputed | undefined {
  const { entry } = recorded;
  if (policy === undefined) return mismatched(`the ledger has no policy version ${entry.policy_version}`);
  const { agent, revoked } = callerOf(policy, entry.key);
  if (agent !== entry.agent) return mismatched("its key is not this agent's");
  if (entry.action === null || (entry.payload === null && !revoked)) {
    return entry.code === "invalid_request" && entry.verdict === "DENY" && !letsRun(entry)
      ? { state: "not_replayable", obstacle: "no_body", terms: [] }
      : mismatched(`without a body, no arguments could have got ${entry.verdict} ${entry.code}`);
  }

  const task = tasks.find(recorded);
  const theCase = { recorded, policy, task };
  if (task !== undefined && !revoked && !BEFORE_THE_TASK.has(entry.code)) {
    if (task !== null && !reaches({ agent, within: entry.within }, task))
      return mismatched(`${task.id} is no task that its caller could reach`);
    const untrue = task && tasks.check(recorded, task);
    if (untrue) return mismatched(untrue);
  }
  if (recorded.lacksEvents) return blocked(theCase, "missing_events");
  const lacking = revoked ? undefined : tasks.lacks(recorded);

  // A replica repeats governance's answer for a pending gate, so such a reading may be a day old. Going back to it
  // would fold the history again, for a call that did not run.
  const { state, gate } = entry;
  const pending = gate?.answer.state === "pending";
  const readsState = state && (state.balances ?? state.standing ?? (pending ? undefined : (state.marks ?? entry.task)));
  if (readsState !== undefined) return lacking === undefined ? undefined : mismatched(lacking, true);

  const { result: decided, blind } = onRecordedCall(theCase, (caller, request) =>
    decide(policy, caller, request, { marks: state?.marks ?? entry.marks }),
  );
  if (lacking !== undefined && (isNeed(decided) || decided.code !== entry.code || !BEFORE_THE_TASK.has(entry.code)))
    return mismatched(lacking, true);
  if (!isNeed(decided)) return compare(theCase, blind, differenceOf(recorded, decided), decided.demand);
  if (!needsOnlyItsGate(decided.claim, pending)) {
    if (state !== undefined) return undefined;
    return compare(theCase, blind, "its verdict needs the shared state, and it records none");
  }
  const judged = decided.given({ reading: { position: 0, at: entry.at }, gate: gate?.answer });
  return compare(theCase, blind, differenceOf(recorded, judged), judged.demand);
}
