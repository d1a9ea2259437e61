import { describeDuration } from "@gatehouse/policy/describe";
import type { AnsweredGate } from "@gatehouse/protocol/api/gates";
import type { StandingDraft, StandingView } from "@gatehouse/protocol/api/standing";
import { api } from "../api.ts";
import { confirm } from "../confirm.ts";
import { Failure } from "../failure.ts";
import { print } from "../output.ts";
import { warn } from "../policy/result.ts";
import { describeStanding, whose } from "../standing/describe.ts";
import { describeAnswered } from "./describe.ts";

type Options = { json?: boolean; yes?: boolean; reason?: string; maxCalls?: number };

const describeDraft = ({ proposal, text, bounds }: StandingDraft): string[] => [
  `A standing approval for ${whose(proposal)}: up to ${proposal.max_calls} more calls within ${describeDuration(proposal.for_ms)}, with`,
  ...bounds.map((bound) => `  ${bound}`),
  "Its rule, which is stored for good and cannot be erased:",
  `  ${text}`,
];

/** Approves one call, and proposes a standing approval for calls like it. */
export async function approveAndLikeIt(gate: string, life: number | "task", options: Options): Promise<void> {
  const { json, yes, reason, maxCalls: max_calls } = options;
  const for_ms = life === "task" ? undefined : life;
  const draft = await api<StandingDraft>("/v1/standing/draft", { body: { gate, for_ms, max_calls } }).catch((error) => {
    throw error instanceof Failure ? new Failure(error.kind, `Nothing was approved. ${error.message}`) : error;
  });
  if (json) warn(describeDraft(draft));
  else print({}, draft, () => describeDraft(draft));
  if (!yes && !process.stdin.isTTY)
    throw new Failure("usage", "Nothing was approved: there is no terminal to ask at. Add --yes.");
  if (!yes) await confirm("Approve the call, and give this standing approval?", "Nothing was approved.");

  const gates = await api<AnsweredGate[]>("/v1/gates/approve", { body: { ids: [gate], reason } });
  // It is said at once, because it stands even if the standing approval is refused.
  if (!json) print({}, gates, () => gates.flatMap(describeAnswered));
  const standing = await api<StandingView>("/v1/standing/add", { body: draft.proposal });
  print(options, { gates, standing }, () => describeStanding(standing));
}
