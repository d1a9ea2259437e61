import type { StandingView } from "@gatehouse/protocol/api/standing";
import { DEFAULT_STANDING_CALLS } from "@gatehouse/protocol/limits";
import { api } from "../api.ts";
import { command, group, type Parent, REASON_OPTION } from "../command.ts";
import { Failure } from "../failure.ts";
import { readPages } from "../gates/pages.ts";
import { print, table } from "../output.ts";
import { count } from "../values.ts";
import { duration, where } from "./options.ts";

async function show(options: { json?: boolean }, view: StandingView): Promise<void> {
  const { describeStanding } = await import("./describe.ts");
  print(options, view, () => describeStanding(view));
}

export function addStandingCommands(program: Parent): void {
  const standing = group(program, "standing", "Approve a bounded kind of call ahead", "gatehouse standing list");

  command(
    standing,
    "add [agent] [action]",
    "Propose a standing approval for an agent or a role; this counts as your approval",
    "gatehouse standing add support-agent pay:refund --when 'args.amount <= 50' --for 30d --max-calls 2000",
  )
    .option("--role <role>", "for every agent that holds this role, in place of one agent")
    .option("--when <cel>", "a condition that a call must meet")
    .option("--where <test>", "ARGUMENT:TEST=PATTERN, where TEST is glob, host, email or shell; may be repeated", where)
    .option("--task <id>", "only in this task and those below it")
    .requiredOption("--for <duration>", "how long it lasts, such as 8h or 30d", duration)
    .option("--max-calls <n>", "how many calls it covers", count, DEFAULT_STANDING_CALLS)
    .option(...REASON_OPTION)
    .action(async (first, second, options) => {
      const { role, when, where, task, reason } = options;
      const [agent, action] = role === undefined ? [first, second] : [second, first];
      if (action === undefined || (role !== undefined && agent !== undefined)) {
        throw new Failure("usage", "Give an agent and an action, or --role ROLE and an action.");
      }
      const rule = when === undefined && where === undefined ? action : { action, where, when };
      const body = { agent, role, rule, task, for_ms: options.for, max_calls: options.maxCalls, reason };
      await show(options, await api("/v1/standing/add", { body }));
    });

  for (const [verb, summary] of [
    ["approve", "Add your approval to a standing approval"],
    ["revoke", "End a standing approval at once"],
  ] as const) {
    command(standing, `${verb} <id>`, summary, `gatehouse standing ${verb} SA-4F7K2M9QX1B3`)
      .option(...REASON_OPTION)
      .action(async (id, { json, reason }) =>
        show({ json }, await api(`/v1/standing/${verb}`, { body: { id, reason } })),
      );
  }

  command(standing, "list", "List standing approvals, newest first", "gatehouse standing list --state pending")
    .option("--state <state>", "pending, active, live (both of those) or all", "live")
    .option("--limit <n>", "at most this many", count, Infinity)
    .action(async ({ state, limit, json }) => {
      const { stateOf, whose } = await import("./describe.ts");
      const found = await readPages<StandingView>("/v1/standing", { state }, limit);
      const row = (view: StandingView) => {
        const { id, calls, max_calls, ended_at, expires_at, text } = view;
        return [id, stateOf(view), whose(view), `${calls} of ${max_calls}`, ended_at ?? expires_at, text];
      };
      print({ json }, found, () =>
        found.length === 0
          ? "No such standing approvals."
          : table(["ID", "STATE", "FOR", "CALLS", "ENDS", "RULE"], found.map(row)),
      );
    });

  command(standing, "show <id>", "Show one standing approval", "gatehouse standing show SA-4F7K2M9QX1B3").action(
    async (id, options) => show(options, await api(`/v1/standing/${encodeURIComponent(id)}`)),
  );
}
