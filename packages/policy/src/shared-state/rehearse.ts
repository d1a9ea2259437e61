// Judges a call against a shared state that is at hand, as a replica and governance do together. It spends nothing.
import type { GateAnswer } from "@gatehouse/protocol/gates";
import type { Claim } from "@gatehouse/protocol/governance-requests";
import type { Budget } from "@gatehouse/protocol/policy";
import type { Charge, Reading, Spend } from "@gatehouse/protocol/state";
import type { Caller, Request } from "../call.ts";
import { decide, isNeed } from "../decide.ts";
import { scopesFor } from "../standing/approvals.ts";
import type { Policy } from "../state.ts";
import type { Judgement } from "../verdict.ts";
import type { Batch } from "./batch.ts";
import { nextStep, spendOf } from "./next-step.ts";
import type { SharedState } from "./state.ts";

export type Stage = {
  readonly policy: Policy;
  readonly state: SharedState;
  readonly batch: Batch;
  /** Gives the charge as its total is stored. By default its hash stays unkeyed. */
  readonly keyed?: (charge: Charge) => Charge;
  /** For a caller whose task is not in `state`. */
  readonly marks?: readonly string[] | undefined;
  /** What became of the call's human gate, if it met one. */
  readonly gate?: GateAnswer | undefined;
  /** When the state is read, if that is not when the call was made. */
  readonly readAtMs?: number | undefined;
};

/** The last three are absent where the verdict needed no state. */
export type Rehearsal = {
  readonly judged: Judgement;
  readonly claim?: Claim;
  readonly reading?: Reading;
  readonly spend?: Spend | undefined;
};

export function rehearse(stage: Stage, caller: Caller, request: Request): Rehearsal {
  const { policy, state, batch, keyed = (charge) => charge, gate, readAtMs = request.nowMs } = stage;
  const marks = stage.marks ?? batch.marksOf(caller.task?.id);
  const standing = { revision: state.standing.revision, scopes: scopesFor(state.standing, caller.agent ?? "") };
  const decided = decide(policy, caller, request, { marks, standing });
  if (!isNeed(decided)) return { judged: decided };

  const claim = { ...decided.claim, charges: decided.claim.charges?.map(keyed) };
  const reading = { ...batch.read(claim, readAtMs, new Date(readAtMs).toISOString()), marks: marks && [...marks] };
  const judged = decided.given({ reading, gate });
  const step = nextStep(claim, reading, (name) => policy.budgets.get(name)?.written as Budget);
  const spend = judged.code === "rejected" ? undefined : spendOf(claim, reading, step, judged.code === "approved");
  return { judged, claim, reading, spend };
}
