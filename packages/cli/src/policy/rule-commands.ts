import type { AgentView } from "@gatehouse/protocol/api/agents";
import type { Frozen, Granted, Revoked } from "@gatehouse/protocol/api/policy";
import { api } from "../api.ts";
import { command, type Parent, REASON_OPTION } from "../command.ts";
import { EXIT, Failure } from "../failure.ts";
import { futureTime } from "../values.ts";
import { listOption } from "./options.ts";
import { plural, report, warn } from "./result.ts";

const NAMED_PATTERNS = 8;

/** For a revoke that found nothing: the agent's own patterns, first those that start like the given one. */
async function describeOwn(name: string, pattern: string): Promise<string> {
  const { effective_rules } = await api<AgentView>("/v1/agent", { query: { name } });
  const own = effective_rules
    .filter(({ role }) => role === null)
    .map(({ list, rule }) => ({ list, text: typeof rule === "string" ? rule : rule.action }));
  if (own.length === 0) return `${name} has no rules of its own.`;
  const shared = (text: string) => [...`${pattern} `].findIndex((character, i) => character !== text[i]);
  const nearest = own.sort((a, b) => shared(b.text) - shared(a.text)).slice(0, NAMED_PATTERNS);
  return `The nearest of ${name}'s own rules: ${nearest.map(({ list, text }) => `${list} ${text}`).join(", ")}.`;
}

export function addRuleCommands(program: Parent): void {
  command(
    program,
    "grant <agent> <pattern>",
    "Add one rule to an agent",
    "gatehouse grant writer-agent 'read:*' --until 8h",
  )
    .addOption(listOption("the list to add it to").default("allow" as const))
    .option("--until <time>", "when it ends: a date, a time, or how long from now (8h)", futureTime)
    .option(...REASON_OPTION)
    .action(async (agent, pattern, { json, ...rest }) => {
      const result = await api<Granted>("/v1/policy/grant", { body: { agent, pattern, ...rest } });
      const rule = `${rest.list} ${pattern}${rest.until ? ` until ${rest.until}` : ""}`;
      warn(result.warnings.map((warning) => `Warning: ${warning}.`));
      report({ json }, result, `${agent} now has ${rule}.`, `${agent} already has ${rule}.`);
    });

  command(
    program,
    "revoke <agent> <pattern>",
    "Take a pattern from an agent's own rules",
    "gatehouse revoke writer-agent write:drafts",
  )
    .addOption(listOption("the list to take it from (default: allow, and escalate unless that drops a human gate)"))
    .option(...REASON_OPTION)
    .action(async (agent, pattern, { json, ...rest }) => {
      const result = await api<Revoked>("/v1/policy/revoke", { body: { agent, pattern, ...rest } });
      report({ json }, result, `Took ${pattern} from ${agent}.`, "Nothing was revoked.");
      if (!result.changed && !json) warn([await describeOwn(agent, pattern)]);
      if (result.remaining.length === 0) return;
      const { describeSource } = await import("@gatehouse/policy/describe");
      const ban = `To stop it now: gatehouse grant ${agent} '${pattern}' --list deny`;
      const effect = rest.list === "deny" ? "denied to" : rest.list === "review" ? "held for review for" : undefined;
      warn([
        `gatehouse: ${pattern} is still ${effect ?? "granted to"} ${agent} by:`,
        ...result.remaining.map((rule) => `  ${describeSource(rule)}`),
        ...(effect ? [] : [ban]),
      ]);
      process.exitCode ||= EXIT.negative;
    });

  for (const [verb, summary] of [
    ["freeze", "Deny every call of an agent, or of all, and cancel open gates"],
    ["unfreeze", "End an agent's freeze, or the fleet's"],
  ] as const) {
    command(program, `${verb} [agent]`, summary, `gatehouse ${verb} writer-agent --reason 'incident 42'`)
      .option("--all", "the whole fleet, whose freeze is apart from each agent's own")
      .option(...REASON_OPTION)
      .action(async (agent, { all, reason, json }) => {
        if ((agent === undefined) === !all) throw new Failure("usage", "Give either an agent's name or --all.");
        const result = await api<Frozen>(`/v1/policy/${verb}`, { body: { agent: agent ?? null, reason } });
        const who = agent ?? "The fleet";
        if (verb === "freeze") return report({ json }, result, `${who} is frozen.`, `${who} was frozen already.`);
        report({ json }, result, `${who} is unfrozen.`, `${who} had no freeze of its own.`);
        if (result.fleet_frozen) warn(["The whole fleet is still frozen: `gatehouse unfreeze --all` ends that."]);
        else if (all && result.frozen_agents > 0)
          warn([`Still frozen by name: ${plural(result.frozen_agents, "agent")}.`]);
      });
  }
}
