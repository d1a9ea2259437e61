import type { AgentPage } from "@gatehouse/protocol/api/agents";
import { layoutOf } from "@gatehouse/stack/deployment/layout";
import { checkService } from "@gatehouse/stack/doctor/services";
import { type Status, statusOf } from "@gatehouse/stack/local/status";
import { stopLocalStack } from "@gatehouse/stack/local/stop";
import { api } from "../api.ts";
import { EXIT, Failure } from "../failure.ts";
import { gatehouseHome } from "../home.ts";
import { print, table } from "../output.ts";

export const urlLines = (status: Status): string[] => [
  `  Agents (NATS)   ${status.nats_url}`,
  `  Agents (HTTP)   ${status.decision_url}`,
  `  People          ${status.governance_url}`,
  `  Auditor         ${status.auditor_url}`,
  `  Data and logs   ${status.home}`,
];

const OBSERVED_SHOWN = 20;

/** The state of the processes is wanted most when governance cannot answer, so a failure here is only reported. */
async function observedAgents() {
  try {
    const query = { observed: true, limit: OBSERVED_SHOWN };
    const { agents, total } = await api<AgentPage>("/v1/agents", { query, timeoutMs: 2000 });
    return { total, agents: agents.map(({ agent, observe_until }) => ({ agent, observe_until })) };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

function observedLines({ total, agents, error }: Awaited<ReturnType<typeof observedAgents>>): string[] {
  if (agents === undefined) return ["", `Cannot tell which agents are observed. ${error}`];
  if (total === 0) return [];
  const more = total - agents.length;
  return [
    "",
    "These agents are observed, so their calls run even if they are not granted or need a person.",
    ...table(
      ["AGENT", "OBSERVED UNTIL"],
      agents.map(({ agent, observe_until }) => [agent, observe_until]),
    ),
    ...(more > 0 ? [`${more} more are in \`gatehouse agent list --observed\`.`] : []),
  ];
}

export async function status(options: { json?: boolean }): Promise<void> {
  const found = statusOf(layoutOf(gatehouseHome()));
  if (!found) throw new Failure("unreachable", `No stack is running in ${gatehouseHome()}. Run \`gatehouse up\`.`);
  const rows = found.processes.map(({ label, pid }) => [
    label,
    pid,
    found.services.find((service) => service.label === label)?.url,
  ]);
  const [findings, observed] = await Promise.all([Promise.all(found.services.map(checkService)), observedAgents()]);
  const problems = findings
    .flat()
    .filter(({ status }) => status === "fail")
    .map(({ check, detail }) => `${check}: ${detail}`);
  const running = problems.length === 0 ? "running" : "running, but not well";
  print(options, { ...found, problems, observed }, () => [
    found.supervisor_pid === null
      ? "Gatehouse has lost its supervisor, so nothing restarts a process that dies. Run `gatehouse up`."
      : `Gatehouse is ${found.ready ? running : "starting"}.`,
    ...urlLines(found),
    "",
    ...table(["PROCESS", "PID", "URL"], rows),
    ...observedLines(observed),
    ...(problems.length > 0 ? ["", ...problems, "Run `gatehouse doctor` for advice."] : []),
  ]);
  if (problems.length > 0) process.exitCode = EXIT.negative;
}

export async function down(options: { json?: boolean }): Promise<void> {
  const home = gatehouseHome();
  const stopped = await stopLocalStack(layoutOf(home));
  print(options, { stopped }, () => (stopped ? `Stopped. The data stays in ${home}.` : `No stack runs in ${home}.`));
}
