import { Option } from "@commander-js/extra-typings";
import type { AgentPage, AgentSummary, AgentToken, AgentView, KeyRevoked } from "@gatehouse/protocol/api/agents";
import type { PolicyResult } from "@gatehouse/protocol/api/common";
import { api } from "../api.ts";
import { command, group, type Parent, REASON_OPTION } from "../command.ts";
import { print, table } from "../output.ts";
import { report, requireInForce, warn, wideningLines } from "./result.ts";

const PAGE = 10_000;

export function addAgentCommands(program: Parent): void {
  const agents = group(program, "agent", "Give agents keys, and take them away", "gatehouse agent list");

  command(
    agents,
    "enroll [name...]",
    "Give agents a NATS key each, beside any that they have",
    "gatehouse agent enroll writer-agent --out writer.creds",
  )
    .option("--out <file>", "write one agent's credentials here")
    .addOption(new Option("--out-dir <folder>", "write NAME.creds here for each agent").conflicts("out"))
    .option("--public-key <key>", "sign a key that the agent made itself, and write only its JWT")
    .addOption(
      new Option("--from <file>", "read lines of NAME or NAME PUBLIC_KEY; - is standard input").conflicts("publicKey"),
    )
    .option(...REASON_OPTION)
    .action(async (names, options) => (await import("./enroll.ts")).enroll(names, options));

  command(
    agents,
    "token <name>",
    "Give an agent a bearer token for HTTP, shown once",
    "gatehouse agent token writer-agent",
  )
    .option(...REASON_OPTION)
    .action(async (agent, { reason, json }) => {
      const issued = await api<AgentToken>("/v1/agents/token", { body: { agent, reason } });
      print({ json }, issued, () => issued.token);
      if (!json) warn([...wideningLines(issued), `To end this token: gatehouse agent revoke-key ${issued.key}`]);
      requireInForce(issued);
    });

  command(
    agents,
    "revoke-key <key>",
    "End one credential of an agent",
    "gatehouse agent revoke-key UDXU4RCSJNZOIQHZNWXHXORDPRTGNJAHAHFRGZNEEJCPQTT2M7NLCNF4",
  )
    .option(...REASON_OPTION)
    .action(async (key, { reason, json }) => {
      const result = await api<KeyRevoked>("/v1/agents/revoke-key", { body: { key, reason } });
      report(
        { json },
        result,
        `Revoked this key of ${result.agent}.`,
        `This key of ${result.agent} was revoked already.`,
      );
    });

  command(
    agents,
    "retire <name>",
    "Revoke all of an agent's keys and remove its rules",
    "gatehouse agent retire writer-agent",
  )
    .option(...REASON_OPTION)
    .action(async (agent, { reason, json }) => {
      const result = await api<PolicyResult>("/v1/agents/retire", { body: { agent, reason } });
      report({ json }, result, `${agent} is retired.`, `${agent} was retired already.`);
    });

  command(agents, "list", "List agents with their keys", "gatehouse agent list --search builder")
    .option("--search <text>", "only names that hold this")
    .option("--observed", "only those that are observed")
    .action(async ({ search, observed, json }) => {
      let found: AgentSummary[] = [];
      for (let more = true; more; ) {
        const page = await api<AgentPage>("/v1/agents", {
          query: { search, observed, after: found.at(-1)?.agent, limit: PAGE },
        });
        found = found.concat(page.agents);
        more = page.agents.length === PAGE;
      }
      print({ json }, found, () =>
        found.length === 0
          ? "No such agents."
          : table(["AGENT", "STATE", "ROLES", "RULES", "KEYS"], found.flatMap(rows)),
      );
    });

  command(
    agents,
    "show <name>",
    "Show every rule and budget that binds an agent, and its keys",
    "gatehouse agent show builder-7",
  ).action(async (name, options) => {
    const view = await api<AgentView>("/v1/agent", { query: { name } });
    print(options, view, () => describe(view));
  });
}

const liveKeys = ({ keys }: AgentSummary): string[] => keys.filter(({ revoked }) => !revoked).map(({ key }) => key);

const stateOf = (agent: AgentSummary): string =>
  agent.frozen ? "frozen" : liveKeys(agent).length > 0 ? "active" : "no key";

function rows(agent: AgentSummary) {
  const [first, ...others] = liveKeys(agent);
  const observed = agent.observe_until ? `, observed until ${agent.observe_until}` : "";
  return [
    [agent.agent, stateOf(agent) + observed, agent.roles.join(",") || undefined, agent.rules, first],
    ...others.map((key) => ["", "", "", "", key]),
  ];
}

const describe = (view: AgentView): string[] => [
  `${view.agent}: ${stateOf(view)}${view.fleet_frozen ? ", as is the whole fleet" : ""}`,
  `Roles: ${view.all_roles.join(", ")}`,
  ...(view.owner ? [`Owner: ${view.owner}`] : []),
  ...(view.observe_until ? [`Observed until ${view.observe_until}: most of its calls run whatever the verdict`] : []),
  "",
  ...table(
    ["LIST", "FROM", "RULE"],
    view.effective_rules.map(({ list, role, text, expired }) => [
      list,
      role ?? "(own)",
      expired ? `${text} (ended)` : text,
    ]),
  ),
  "",
  ...(view.budgets.length > 0
    ? [
        ...table(
          ["BUDGET", "COUNTS"],
          view.budgets.map(({ budget, text }) => [budget, text]),
        ),
        "",
      ]
    : []),
  ...table(
    ["KEY", "KIND", "ENROLLED", "STATE"],
    view.keys.map(({ key, kind, enrolled_at, revoked }) => [key, kind, enrolled_at, revoked ? "revoked" : "active"]),
  ),
];
