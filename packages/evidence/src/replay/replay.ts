// Recomputes every verdict from the ledger's own events, and takes no entry's word for the state that it was judged by.
// A decision waits for the events that it names, is judged by its policy version, and, if governance answered it, is
// held against the shared state at that place and against the story of its human gate.
import type { Line } from "@gatehouse/ledger/line";
import type { RecordedPolicyEvent } from "@gatehouse/protocol/events";
import { eventsInOrder } from "../events-in-order.ts";
import { byPolicy } from "./by-policy.ts";
import { stateChecker } from "./by-state.ts";
import type { Recorded } from "./decision.ts";
import { eventGaps } from "./event-gaps.ts";
import { gateBook } from "./gate-book.ts";
import { mismatched, type Recomputed } from "./outcome.ts";
import { noReplay, type Replay, tally } from "./tally.ts";
import { taskBook } from "./task-book.ts";
import { timeline } from "./timeline.ts";
import { byVersion } from "./versions.ts";
import { waitingRoom } from "./waiting.ts";
import { flawOf, recordedOf } from "./well-formed.ts";

/** A change is in force well within this, unless the broker is down or clocks disagree. */
const SUPERSEDED_MS = 5000;

/** `replacedMs` is when the shared state that the verdict rested on next changed. */
type Judged = { readonly recorded: Recorded; readonly outcome: Recomputed; readonly replacedMs: number };

const demandsOf = (outcome: Exclude<Recomputed, { state: "mismatched" }>) =>
  outcome.state === "not_replayable"
    ? outcome.terms.map(({ demand }) => demand)
    : outcome.demand
      ? [outcome.demand]
      : [];

/** `counts` picks the decisions to report, by their time. All of them use up approvals and spends. */
export function replayer(counts: (timeMs: number) => boolean = () => true) {
  const result = noReplay();
  const [gates, tasks, gaps, checkState] = [gateBook(), taskBook(), eventGaps(), stateChecker()];
  const evaluators = new Set<number>();
  /** The mismatches that missing events might excuse, which only the ledger's end can tell. */
  const doubtful: { recorded: Recorded; outcome: Extract<Recomputed, { state: "mismatched" }> }[] = [];

  function report(recorded: Recorded, outcome: Recomputed, replacedMs = Infinity): void {
    if (counts(recorded.timeMs)) tally(result, recorded, outcome, recorded.timeMs > replacedMs + SUPERSEDED_MS);
  }

  const gated = waitingRoom<Judged>(({ recorded, outcome, replacedMs }, last) => {
    const { entry, lacksEvents } = recorded;
    const why = outcome.state === "mismatched" ? undefined : gates.check(recorded, demandsOf(outcome));
    if (why !== undefined && !last) return false;
    const final = why === undefined ? outcome : mismatched(why, entry.state !== undefined && entry.gate !== undefined);
    if (final.state === "mismatched" && !lacksEvents && gaps.excuse(recorded, final.eventsCouldMend)) {
      doubtful.push({ recorded, outcome: final });
    } else {
      const endedMs = tasks.find(recorded)?.endedMs ?? Infinity;
      report(recorded, final, Math.min(replacedMs, versions.replacedAtMs(entry.policy_version), endedMs));
    }
    return true;
  });

  const history = timeline((recorded, moment) => {
    const outcome = checkState(recorded, moment, tasks.find(recorded));
    gated.take({ recorded, outcome, replacedMs: typeof moment === "string" ? Infinity : moment.nextAtMs });
  });

  const versions = byVersion<Recorded>((recorded, policy) => {
    const outcome = byPolicy(recorded, policy, tasks);
    if (outcome === undefined) history.take(recorded);
    else gated.take({ recorded, outcome, replacedMs: Infinity });
  });

  const arrived = waitingRoom<Recorded>((recorded, last) => {
    const { evaluator, policy_version } = recorded.entry;
    if (!last && !(evaluators.has(evaluator) && tasks.lacks(recorded) === undefined)) return false;
    if (evaluators.has(evaluator)) versions.take(policy_version, recorded, recorded.chars);
    else report(recorded, mismatched(`the deployment never ran evaluator ${evaluator}`));
    return true;
  });

  function decision(recorded: Recorded): void {
    const { entry, timeMs } = recorded;
    if (!counts(timeMs) && entry.gate === undefined && entry.state === undefined) return;
    const flaw = flawOf(recorded);
    if (flaw === undefined) arrived.take(recorded);
    else report(recorded, mismatched(flaw));
  }

  const events = eventsInOrder((event, { text, timeMs }) => {
    // Only the first release, whose evaluator was 1, began a history without naming its own.
    if (event.type === "EvaluatorAdopted") evaluators.add(event.data.evaluator);
    else if (event.position === 1) evaluators.add(1);
    if (event.policy !== undefined) versions.event(event as RecordedPolicyEvent, timeMs);
    for (const book of [gates, tasks, gaps]) book.event(event, timeMs);
    history.event(event, text, timeMs);
  });

  return {
    entry(line: Line | undefined, index: number): void {
      if (line === undefined) return;
      const { entry } = line;
      if (entry.kind === "unknown" && entry.original.kind === "event") {
        // To skip it could be to skip a ban, and to call every later verdict wrong or right for no reason.
        throw new Error(`Entry ${index} is an event that this release does not know. Replay with a later Gatehouse.`);
      }
      if (entry.kind === "event") events.take(line);
      else if (entry.kind === "decision") decision(recordedOf(line, entry, index));
    },
    finish(): Replay {
      for (const stage of [events, arrived, versions, history, gated]) stage.finish();
      for (const { recorded, outcome } of doubtful.splice(0)) {
        if (!gaps.excuse(recorded, outcome.eventsCouldMend)) report(recorded, outcome);
        else versions.take(recorded.entry.policy_version, { ...recorded, lacksEvents: true }, recorded.chars);
      }
      for (const stage of [versions, gated]) stage.finish();
      result.mismatches.sort((a, b) => a.index - b.index);
      return result;
    },
  };
}
