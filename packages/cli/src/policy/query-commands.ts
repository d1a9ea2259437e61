import { Option } from "@commander-js/extra-typings";
import type { HistoryEntry } from "@gatehouse/protocol/api/policy";
import { api } from "../api.ts";
import { command, type Parent } from "../command.ts";
import { print } from "../output.ts";
import { count, jsonObject } from "../values.ts";
import { AT_OPTION, commaList, FLEET_TIMEOUT_MS, ruleList } from "./options.ts";

export function addQueryCommands(program: Parent): void {
  command(
    program,
    "explain <agent> <action>",
    "Trace how a call would be judged, without making or recording it",
    `gatehouse explain builder-7 fs:write --args '{"path":"/srv/work/a.txt"}'`,
  )
    .option("--args <json>", "the call's arguments", jsonObject)
    .option(...AT_OPTION)
    .addOption(new Option("--task <id>", "judge it in this open task").conflicts(["vars", "marks", "only", "at"]))
    .option("--vars <json>", "judge it in an imagined task with these vars", jsonObject)
    .option("--marks <a,b>", "the imagined task's marks; '' for a task that has none", commaList)
    .option("--only <rules>", "the imagined task's only: patterns with commas between, or rules as JSON", ruleList)
    .action(async (agent, action, options) => (await import("./explain.ts")).explain(agent, action, options));

  command(
    program,
    "history",
    "Show who changed the policy, when and why, newest first",
    "gatehouse history --agent builder-7",
  )
    .option("--agent <name>", "only this agent, the roles that it holds, and the fleet's freezes")
    .option("--role <name>", "only this role")
    .option("--tool <name>", "only this catalogue entry")
    .option("--budget <name>", "only this budget")
    .option("--limit <n>", "at most this many versions", count)
    .action(async ({ json, ...query }) => {
      const found = (await api<HistoryEntry[]>("/v1/policy/changes", { query, timeoutMs: FLEET_TIMEOUT_MS })).reverse();
      print({ json }, found, () => (found.length === 0 ? "No such changes." : found.flatMap(tell)));
    });
}

/** What widened without being one of the lines, such as a budget's totals being forgotten, follows them. */
const marked = ({ lines, widens = [] }: HistoryEntry["changes"][number]): string[] =>
  [...new Set([...lines, ...widens])].map((line) => `    ${line}${widens.includes(line) ? "  (widens)" : ""}`);

const tell = ({ policy_version, at, actor, command, reason, changes, more }: HistoryEntry): string[] => [
  `Version ${policy_version}  ${at}  ${actor}  ${command}${reason ? `: ${reason}` : ""}`,
  ...changes.flatMap((change) => [`  ${change.subject}`, ...marked(change)]),
  ...(more > 0 ? [`  … and ${more} more; see one with --agent, --role, --tool or --budget`] : []),
];
