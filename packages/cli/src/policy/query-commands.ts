import type { Explanation, HistoryEntry } from "@gatehouse/protocol/api/policy";
import { MALFORMED, type Malformation } from "@gatehouse/protocol/json-text";
import { api } from "../api.ts";
import { command, type Parent } from "../command.ts";
import { EXIT_BY_VERDICT } from "../failure.ts";
import { print } from "../output.ts";
import { count, jsonObject } from "../values.ts";
import { AT_OPTION, FLEET_TIMEOUT_MS } from "./options.ts";

export function addQueryCommands(program: Parent): void {
  command(
    program,
    "explain <agent> <action>",
    "Trace how a call would be judged, without making or recording it",
    `gatehouse explain builder-7 fs:write --args '{"path":"/srv/work/a.txt"}'`,
  )
    .option("--args <json>", "the call's arguments", jsonObject)
    .option(...AT_OPTION)
    .action(async (agent, action, { json, args, at }) => {
      if (args?.malformation) return explainMalformed({ agent, action }, args.malformation, json);
      const body = { agent, action, args: args?.value, at };
      const explanation = await api<Explanation>("/v1/policy/explain", { body, timeoutMs: FLEET_TIMEOUT_MS });
      print({ json }, explanation, () => trace(explanation));
      process.exitCode = EXIT_BY_VERDICT[explanation.verdict];
    });

  command(
    program,
    "history",
    "Show who changed the policy, when and why, newest first",
    "gatehouse history --agent builder-7",
  )
    .option("--agent <name>", "only this agent, the roles that it holds, and the fleet's freezes")
    .option("--role <name>", "only this role")
    .option("--tool <name>", "only this catalogue entry")
    .option("--limit <n>", "at most this many versions", count)
    .action(async ({ json, ...query }) => {
      const found = (await api<HistoryEntry[]>("/v1/policy/changes", { query, timeoutMs: FLEET_TIMEOUT_MS })).reverse();
      print({ json }, found, () => (found.length === 0 ? "No such changes." : found.flatMap(tell)));
    });
}

/** No policy has a say in this verdict, and the arguments cannot be sent on as they were written. */
async function explainMalformed(call: object, malformation: Malformation, json: boolean | undefined): Promise<void> {
  const { invalidRequest } = await import("@gatehouse/policy/verdict");
  const refusal = { ...call, ...invalidRequest(MALFORMED[malformation]), steps: [] };
  print({ json }, refusal, () => `${refusal.verdict} (${refusal.code}): ${refusal.reason}`);
  process.exitCode = EXIT_BY_VERDICT[refusal.verdict];
}

function trace({ steps, demand, ...call }: Explanation): string[] {
  const groups = demand?.groups.length ? ` from ${demand.groups.join(" and ")}` : "";
  return [
    `${call.verdict} (${call.code}): ${call.reason}`,
    `Tier ${call.tier}, ${call.reversible ? "reversible" : "irreversible"}; ${call.matched_rule}; policy version ${call.policy_version}`,
    ...(demand ? [`Approvals needed: ${demand.approvals}${groups}`] : []),
    ...(call.known_agent ? [] : [`There is no agent ${call.agent}, so only the role everyone counts.`]),
    "",
    ...steps.flatMap(({ step, question, answer, rules }) => [
      `${step}. ${question} ${answer ? "Yes." : "No."}`,
      ...rules.map(({ match, text, why }) => `     ${match.padEnd(5)}  ${text}${why ? `: ${why}` : ""}`),
    ]),
  ];
}

const tell = ({ policy_version, at, actor, command, reason, changes, more }: HistoryEntry): string[] => [
  `Version ${policy_version}  ${at}  ${actor}  ${command}${reason ? `: ${reason}` : ""}`,
  ...changes.flatMap(({ subject, lines }) => [`  ${subject}`, ...lines.map((line) => `    ${line}`)]),
  ...(more > 0 ? [`  … and ${more} more; see one with --agent, --role or --tool`] : []),
];
