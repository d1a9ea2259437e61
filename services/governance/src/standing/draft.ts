import { describeRule } from "@gatehouse/policy/describe";
import type { GateView } from "@gatehouse/protocol/api/gates";
import type { DraftStanding, StandingDraft } from "@gatehouse/protocol/api/standing";
import { type Refused, refuse } from "../outcome.ts";
import type { State } from "../state.ts";
import { takesStanding } from "./cover.ts";
import { addStanding } from "./deciders.ts";
import { covers, ruleLike } from "./like-it.ts";
import { faultOfRule, longestLifeMs } from "./proposal.ts";

const HOUR_MS = 3_600_000;
const MOST_ARGUMENTS = 32;
const BY_HAND = "Approve the call alone, or write a rule with `gatehouse standing add`.";

function whyNoDraft(gate: GateView): string | undefined {
  const { id, state, erased, masked = [], args = {} } = gate;
  if (state !== "pending" && state !== "approved") return `${id} has ended.`;
  if (erased) return `The arguments of ${id} were erased.`;
  if (!takesStanding(gate))
    return `${id} waits because of a review rule or a budget, which no standing approval answers.`;
  if (masked.length > 0) return `${id} holds a secret, and a standing approval is stored for good. ${BY_HAND}`;
  return Object.keys(args).length > MOST_ARGUMENTS
    ? `${id} has over ${MOST_ARGUMENTS} arguments. ${BY_HAND}`
    : undefined;
}

/** A standing approval for calls like the gate's, if `approver` could propose it now. It changes nothing. */
export function draftStanding(
  state: State,
  gate: GateView,
  { for_ms, max_calls, approver }: Omit<DraftStanding, "gate"> & { approver: string },
  nowMs: number,
): StandingDraft | Refused {
  const { id, agent, action, args = {} } = gate;
  const why = whyNoDraft(gate);
  if (why !== undefined) return refuse("conflict", why);
  const task = for_ms === undefined ? state.shared.tasks.open.get(gate.task ?? "") : undefined;
  if (for_ms === undefined && task === undefined) return refuse("invalid", `${id} is in no task. Give a duration.`);

  const { rule, bounds } = ruleLike(action, args);
  if (faultOfRule(rule, nowMs) !== undefined || !covers(rule, action, args)) {
    return refuse("conflict", `The arguments of ${id} are too large or intricate to draw a rule from. ${BY_HAND}`);
  }
  // It ends with the task in any case, so the time is rounded up to one that reads well.
  const taskMs = Math.ceil(((task?.expiresAtMs ?? 0) - nowMs) / HOUR_MS) * HOUR_MS;
  const lifeMs = for_ms ?? Math.min(longestLifeMs(state, rule), taskMs);
  const proposal = { agent, rule, task: task?.id, for_ms: lifeMs, max_calls, reason: `Calls like ${id}` };
  const trial = addStanding(state, proposal, { id: "SA-0", approver }, nowMs);
  return "refused" in trial ? trial : { proposal, text: describeRule(rule), bounds };
}
