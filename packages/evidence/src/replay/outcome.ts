// What judging one decision again can show.
import type { ApprovalRequirement } from "@gatehouse/protocol/gates";

export type Obstacle = "masked" | "erased" | "no_body" | "other_evaluator" | "missing_events";

/** The least that the policy asks of a call, on one reading of the arguments that are hidden. */
export type Terms = {
  readonly demand: ApprovalRequirement;
  readonly standingMs: number;
  readonly marks: readonly string[];
};

export type Recomputed =
  /** `matched_masked`: a rule read a masked argument, and its masked text gives the same verdict. */
  | { readonly state: "matched" | "matched_masked"; readonly demand: ApprovalRequirement | undefined }
  /** A call that ran must meet one of `terms`. */
  | { readonly state: "not_replayable"; readonly obstacle: Obstacle; readonly terms: readonly Terms[] }
  /** `eventsCouldMend`: it is wrong only because an event is not there. */
  | { readonly state: "mismatched"; readonly why: string; readonly eventsCouldMend: boolean };

export const mismatched = (why: string, eventsCouldMend = false): Recomputed => ({
  state: "mismatched",
  why,
  eventsCouldMend,
});
