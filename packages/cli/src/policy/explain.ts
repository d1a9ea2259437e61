import { describeRequirement } from "@gatehouse/policy/approvals";
import { describeDuration } from "@gatehouse/policy/describe";
import type { Explanation } from "@gatehouse/protocol/api/policy";
import { api } from "../api.ts";
import { EXIT_BY_VERDICT, Failure } from "../failure.ts";
import { print } from "../output.ts";
import type { JsonText } from "../values.ts";
import { FLEET_TIMEOUT_MS } from "./options.ts";

type Options = {
  json?: boolean;
  args?: JsonText;
  at?: string;
  task?: string;
  vars?: JsonText;
  marks?: string[];
  only?: unknown[];
};

export async function explain(agent: string, action: string, options: Options): Promise<void> {
  const { json, args, at, task, vars, marks, only } = options;
  if (vars?.malformation) throw new Failure("usage", "--vars repeats a key or holds a number that would be rounded.");
  const imagined = (vars ?? marks ?? only) && { vars: vars?.value, marks, only };
  const rest = JSON.stringify({ agent, action, at, task: task ?? imagined });
  // The arguments go as they were typed, since parsing would hide a repeated key or round a large integer.
  const bodyText = args === undefined ? rest : `{"args":${args.text},${rest.slice(1)}`;
  const explanation = await api<Explanation>("/v1/policy/explain", { bodyText, timeoutMs: FLEET_TIMEOUT_MS });
  print({ json }, explanation, () => trace(explanation, at !== undefined));
  process.exitCode = EXIT_BY_VERDICT[explanation.verdict];
}

function trace({ steps, demand, marks, retry_after_ms: waitMs, ...call }: Explanation, atMoment: boolean): string[] {
  const notes = [
    demand && call.verdict === "ESCALATE" && `Approvals needed: ${describeRequirement(demand)}`,
    waitMs !== undefined && `It would fit in ${describeDuration(roundUp(waitMs))}.`,
    call.enforced === false && "The agent is being observed, so the tool would run in spite of this verdict.",
    marks && `The task's marks: ${marks.join(", ") || "none"}`,
    atMoment && call.budgets.length > 0 && "With --at, budgets count as unspent and no standing approval is given.",
    !call.known_agent && `There is no agent ${call.agent}, so only the role everyone counts.`,
  ];
  return [
    `${call.verdict} (${call.code}): ${call.reason}`,
    `Tier ${call.tier}, ${call.reversible ? "reversible" : "irreversible"}; ${call.matched_rule}; policy version ${call.policy_version}`,
    ...notes.filter((note) => typeof note === "string"),
    "",
    ...steps.flatMap(({ step, question, answer, rules }) => [
      `${step}. ${question} ${answer ? "Yes." : "No."}`,
      ...rules.map(({ match, text, why }) => `     ${match.padEnd(5)}  ${text}${why ? `: ${why}` : ""}`),
    ]),
  ];
}

/** To whole hours, minutes or seconds, whichever is small beside the wait. */
function roundUp(ms: number): number {
  const unitMs = [3_600_000, 60_000].find((size) => ms > 3 * size) ?? 1000;
  return Math.ceil(ms / unitMs) * unitMs;
}
