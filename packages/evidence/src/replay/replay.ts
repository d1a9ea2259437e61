// Recomputes every verdict from the ledger's own events, and takes no entry's word for the state that it was judged by.
// A decision waits for the events that it names, is judged by its policy version, and, if governance answered it, is
// held against the shared state at that place and against the story of its human gate.
import { callIn, type Line } from "@gatehouse/ledger/line";
import { reaches } from "@gatehouse/policy/call";
import { callerOf, decide, isNeed } from "@gatehouse/policy/decide";
import type { Policy } from "@gatehouse/policy/state";
import type { RecordedEvent, RecordedPolicyEvent } from "@gatehouse/protocol/events";
import type { Claim } from "@gatehouse/protocol/governance-requests";
import { stateChecker } from "./by-state.ts";
import type { Recorded } from "./decision.ts";
import { gateBook } from "./gate-book.ts";
import { blocked, compare, differenceOf, mismatched, onRecordedCall, type Recomputed } from "./recompute.ts";
import { noReplay, type Replay, tally } from "./tally.ts";
import { taskBook } from "./task-book.ts";
import { timeline } from "./timeline.ts";
import { byVersion } from "./versions.ts";
import { waitingRoom } from "./waiting.ts";

/** A change is in force well within this, unless the broker is down or clocks disagree. */
const SUPERSEDED_MS = 5000;

/** `replacedMs` is when something that the verdict rested on first changed. */
type Judged = { readonly recorded: Recorded; readonly outcome: Recomputed; readonly replacedMs: number };

const needsOnlyItsGate = ({ charges, standing, marks, marks_known }: Claim): boolean =>
  (charges ?? standing ?? marks ?? marks_known) === undefined;

/** `counts` picks the decisions to report, by their time. All of them use up approvals and spends. */
export function replayer(counts: (timeMs: number) => boolean = () => true) {
  const result = noReplay();
  const [gates, tasks, checkState] = [gateBook(), taskBook(), stateChecker()];
  const evaluators = new Set<number>();

  const gated = waitingRoom<Judged>(({ recorded, outcome, replacedMs }, last) => {
    const why =
      outcome.state === "mismatched"
        ? undefined
        : gates.check(recorded, "demand" in outcome ? outcome.demand : undefined);
    if (why !== undefined && !last) return false;
    const changedMs = Math.min(
      replacedMs,
      versions.replacedAtMs(recorded.entry.policy_version),
      tasks.find(recorded)?.endedMs ?? Infinity,
    );
    if (counts(recorded.timeMs))
      tally(
        result,
        recorded,
        why === undefined ? outcome : mismatched(why),
        recorded.timeMs > changedMs + SUPERSEDED_MS,
      );
    return true;
  });

  const history = timeline((recorded, moment) => {
    const outcome = checkState(recorded, moment, tasks.find(recorded));
    gated.take({ recorded, outcome, replacedMs: moment?.nextAtMs ?? Infinity });
  });

  /** Undefined when only the shared state can tell. */
  function byPolicy(recorded: Recorded, policy: Policy | undefined): Recomputed | undefined {
    const { entry } = recorded;
    if (!evaluators.has(entry.evaluator)) return mismatched(`the deployment never ran evaluator ${entry.evaluator}`);
    if (policy === undefined) return mismatched(`the ledger has no policy version ${entry.policy_version}`);
    const { agent, revoked } = callerOf(policy, entry.key);
    if (agent !== entry.agent) return mismatched("its key is not this agent's");
    if (entry.action === null || (entry.payload === null && !revoked)) {
      const refused = entry.verdict === "DENY" && entry.code === "invalid_request";
      return refused
        ? blocked(recorded, policy, "no_body")
        : mismatched(`without a body, no arguments could have got ${entry.code}`);
    }
    const task = tasks.find(recorded);
    const judgedInTask =
      task && !revoked && entry.code !== "task_ended" && reaches({ agent, within: entry.within }, task);
    const untrue =
      judgedInTask && entry.code !== "frozen" && entry.code !== "self_widening" && tasks.check(recorded, task);
    if (untrue) return mismatched(untrue);

    const { state, gate } = entry;
    if ((state?.marks ?? state?.balances ?? state?.standing) !== undefined) return undefined;
    const { result: decided, blind } = onRecordedCall(recorded, policy, task, (caller, request) =>
      decide(policy, caller, request, { marks: entry.marks }),
    );
    if (!isNeed(decided)) return compare(recorded, policy, blind, differenceOf(recorded, decided), decided.demand);
    if (!needsOnlyItsGate(decided.claim)) {
      return state === undefined
        ? compare(recorded, policy, blind, "its verdict needs the shared state, and it records none")
        : undefined;
    }
    const judged = decided.given({ reading: { position: 0, at: entry.at }, gate: gate?.answer });
    return compare(recorded, policy, blind, differenceOf(recorded, judged), judged.demand);
  }

  const versions = byVersion<Recorded>((recorded, policy) => {
    const { entry, timeMs } = recorded;
    if (!counts(timeMs) && entry.gate === undefined && entry.state === undefined) return;
    const outcome = byPolicy(recorded, policy);
    if (outcome === undefined) history.take(recorded);
    else gated.take({ recorded, outcome, replacedMs: Infinity });
  });

  const arrived = waitingRoom<Recorded>((recorded, last) => {
    if (!last && !(evaluators.has(recorded.entry.evaluator) && tasks.hasSeenEnough(recorded))) return false;
    versions.take(recorded.entry.policy_version, recorded, recorded.chars);
    return true;
  });

  function event(event: RecordedEvent, { text, timeMs }: Line): void {
    // Only the first release, whose evaluator was 1, began a history without naming its own.
    if (evaluators.size === 0 || event.type === "EvaluatorAdopted")
      evaluators.add(event.type === "EvaluatorAdopted" ? event.data.evaluator : 1);
    if (event.policy !== undefined) versions.event(event as RecordedPolicyEvent, timeMs);
    gates.event(event, timeMs);
    tasks.event(event, timeMs);
    history.event(event, text, timeMs);
  }

  return {
    entry(line: Line | undefined, index: number): void {
      if (line === undefined) return;
      const { entry, timeMs, text, payload } = line;
      if (entry.kind === "unknown" && entry.original.kind === "event") {
        // To skip it could be to skip a ban, and to call every later verdict wrong or right for no reason.
        throw new Error(`Entry ${index} is an event that this release does not know. Replay with a later Gatehouse.`);
      }
      if (entry.kind === "event") event(entry, line);
      else if (entry.kind === "decision")
        arrived.take({ entry, payload: callIn(payload), timeMs, index, chars: text.length + payload.length });
    },
    finish(): Replay {
      for (const stage of [arrived, versions, history, gated]) stage.finish();
      result.mismatches.sort((a, b) => a.index - b.index);
      return result;
    },
  };
}
