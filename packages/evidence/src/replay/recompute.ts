// Judges one recorded call again, and says what the comparison with its entry shows.
import type { Caller, Request } from "@gatehouse/policy/call";
import { profileOf } from "@gatehouse/policy/catalogue";
import { callerOf, EVALUATOR_VERSION } from "@gatehouse/policy/decide";
import { grantable } from "@gatehouse/policy/grantable";
import type { Policy } from "@gatehouse/policy/state";
import { isObserved } from "@gatehouse/policy/state";
import { type Judgement, runs } from "@gatehouse/policy/verdict";
import type { ApprovalRequirement } from "@gatehouse/protocol/gates";
import { changeOfMeaning } from "./changes-of-meaning.ts";
import type { Recorded } from "./decision.ts";
import type { PastTask } from "./task-book.ts";
import { onStoredArguments, type Watched, watch } from "./watched.ts";

export type Obstacle = "masked" | "erased" | "no_body" | "other_evaluator";

export type Recomputed =
  /** `matched_masked`: a rule read a masked argument, and its masked text gives the same verdict. */
  | { readonly state: "matched" | "matched_masked"; readonly demand: ApprovalRequirement | undefined }
  | { readonly state: "not_replayable"; readonly obstacle: Obstacle }
  | { readonly state: "mismatched"; readonly why: string };

export const mismatched = (why: string): Recomputed => ({ state: "mismatched", why });

/** Runs `judge` on the caller and the request that the entry and the events give. */
export function onRecordedCall<Result>(
  { entry, payload, timeMs: nowMs }: Recorded,
  policy: Policy,
  past: PastTask | null | undefined,
  judge: (caller: Caller, request: Request) => Result,
): Watched<Result> {
  let readErasedVars = false;
  function onLook(): void {
    readErasedVars = true;
  }
  const vars = payload === undefined && past?.varsDigest !== undefined ? watch({}, onLook) : payload?.task;
  const caller = { ...callerOf(policy, entry.key), task: past && { ...past, vars }, within: entry.within };
  const { result, blind } = onStoredArguments(payload, (args) =>
    judge(caller, { action: entry.action ?? "", args, nowMs, terminal: entry.at_terminal }),
  );
  return { result, blind: blind || readErasedVars };
}

const COMPARED = [
  "verdict",
  "code",
  "matched_rule",
  "tier",
  "reversible",
  "budget",
  "standing_approval",
  "enforced",
  "terminal",
] as const;

export function differenceOf({ entry }: Recorded, judged: Judgement): string | undefined {
  const field = COMPARED.find((name) => judged[name] !== entry[name]);
  return field && `its ${field} is ${entry[field]}, and the policy gives ${judged[field]} (${judged.reason})`;
}

/** What cannot be recomputed is still wrong if no arguments at all could have got its verdict. */
function couldHaveRun({ entry, timeMs }: Recorded, policy: Policy): boolean {
  const { verdict, code, agent, action, key, gate, state } = entry;
  if (entry.enforced === false && !isObserved(policy.agents.get(agent ?? ""), timeMs)) return false;
  if (verdict === "DENY" && !runs(entry)) return true;
  if (entry.payload === null || callerOf(policy, key).revoked || !grantable(policy, agent ?? "", action ?? "", timeMs))
    return false;
  const entries = profileOf(policy.catalogue, action ?? "")?.entries.map(({ written }) => written) ?? [];
  if (entry.terminal) return entries.some(({ terminal }) => terminal);
  if (verdict !== "ALLOW") return true;
  if (code === "approved") return gate?.answer.state === "used";
  if (code === "standing_approval")
    return state?.standing !== undefined && entries.some(({ standing_ms }) => standing_ms);
  return code === "granted" && entry.reversible && entries.some(({ reversible }) => reversible);
}

export const blocked = (recorded: Recorded, policy: Policy, obstacle: Obstacle): Recomputed =>
  couldHaveRun(recorded, policy)
    ? { state: "not_replayable", obstacle }
    : mismatched(`no arguments could have got ${recorded.entry.verdict}`);

/** `difference` is how today's verdict differs from the entry's, if it does. */
export function compare(
  recorded: Recorded,
  policy: Policy,
  blind: boolean,
  difference: string | undefined,
  demand?: ApprovalRequirement,
): Recomputed {
  if (blind && recorded.payload === undefined) return blocked(recorded, policy, "erased");
  if (difference === undefined) return { state: blind ? "matched_masked" : "matched", demand };
  if (blind) return blocked(recorded, policy, "masked");
  // A later evaluator that the deployment did run may have changes of meaning that this release cannot know.
  const excused =
    recorded.entry.evaluator > EVALUATOR_VERSION || changeOfMeaning(recorded, policy, difference) !== undefined;
  return excused ? blocked(recorded, policy, "other_evaluator") : mismatched(difference);
}
