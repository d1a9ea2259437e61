// What is still certain of a call that cannot be judged whole. Each condition is tried alone, so that one which reads a
// masked or erased argument casts no doubt on the others.
import { type Call, openCall } from "@gatehouse/policy/call";
import { compileConditions } from "@gatehouse/policy/conditions/compile";
import { EVALUATOR_VERSION } from "@gatehouse/policy/decide";
import { matchAction, type Selector } from "@gatehouse/policy/selector";
import { isJudgedByParts } from "@gatehouse/policy/shell-parts/parts";
import type { Obstacle } from "./outcome.ts";
import { type Case, onRecordedCall } from "./recorded-call.ts";

/** A rule, a catalogue entry or a budget. */
type Written = Selector & { readonly written: string | { when?: string | undefined }; readonly untilMs?: number };

export type PartialView = ReturnType<typeof partialView>;

export function partialView(theCase: Case, obstacle: Obstacle) {
  const { entry, timeMs } = theCase.recorded;
  // Nothing is known of a later evaluator's conditions, or of a task whose opening the ledger lacks.
  const opaque = entry.evaluator > EVALUATOR_VERSION || theCase.task === null;

  // A `shell` test then saw each command by itself, and would answer otherwise for the whole line.
  const byParts = isJudgedByParts(theCase.policy, entry.action ?? "");

  /** Undefined if `read` looked at anything hidden. */
  function known<Value>(read: (call: Call) => Value): Value | undefined {
    if (opaque) return undefined;
    const { result, blind } = onRecordedCall(theCase, ({ task }, request) =>
      read(openCall(entry.agent ?? "", request, task ?? undefined, entry.state?.marks ?? entry.marks)),
    );
    return blind ? undefined : result;
  }

  function answersOf(selector: Written): ("yes" | "no" | "maybe" | undefined)[] {
    const { written, conditions, untilMs = Infinity } = selector;
    if (timeMs >= untilMs) return ["no"];
    // Every change of meaning so far is one of CEL.
    const when = obstacle === "other_evaluator" && typeof written !== "string" ? written.when : undefined;
    const changed = when === undefined ? [] : compileConditions({ when }, true).map(({ id }) => id);
    const answers = conditions.map((condition) =>
      changed.includes(condition.id) || (byParts && condition.id.startsWith('["command","shell"'))
        ? undefined
        : known((call) => {
            const { answer } = condition.test(call);
            // Only governance can say that a mark is absent.
            return call.missedMark && entry.state === undefined ? "maybe" : answer;
          }),
    );
    return [matchAction(selector, entry.action ?? "").answer, ...answers];
  }

  return {
    known,
    byParts,
    /** It was a yes or a maybe, whatever is hidden. */
    surelyApplies: (selector: Written): boolean => answersOf(selector).every((one) => one === "yes" || one === "maybe"),
    couldBeYes: (selector: Written): boolean => answersOf(selector).every((one) => one === "yes" || one === undefined),
  };
}
