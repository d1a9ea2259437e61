import { maybe, no, YES } from "../match.ts";
import type { Condition } from "./compile.ts";

const NO_TASK = maybe("the call is in no task, so what the agent has read is not known");

/** One mark of an `after`. */
export function compileAfter(mark: string): Condition {
  const unmarked = no(`its task does not have the mark ${mark}`);
  return {
    id: `after:${mark}`,
    test(call) {
      if (call.task === undefined) return NO_TASK;
      if (call.marks.includes(mark)) return YES;
      call.missedMark = true;
      return unmarked;
    },
    fault: undefined,
    misspelling: () => undefined,
  };
}
