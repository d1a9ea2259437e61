import { layoutOf } from "@gatehouse/stack/deployment/layout";
import { checkService } from "@gatehouse/stack/doctor/services";
import { type Status, statusOf } from "@gatehouse/stack/local/status";
import { stopLocalStack } from "@gatehouse/stack/local/stop";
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

export async function status(options: { json?: boolean }): Promise<void> {
  const found = statusOf(layoutOf(gatehouseHome()));
  if (!found) throw new Failure("unreachable", `No stack is running in ${gatehouseHome()}. Run \`gatehouse up\`.`);
  const rows = found.processes.map(({ label, pid }) => [
    label,
    pid,
    found.services.find((service) => service.label === label)?.url,
  ]);
  const findings = (await Promise.all(found.services.map(checkService))).flat();
  const problems = findings.filter(({ status }) => status === "fail").map(({ check, detail }) => `${check}: ${detail}`);
  const running = problems.length === 0 ? "running" : "running, but not well";
  print(options, { ...found, problems }, () => [
    found.supervisor_pid === null
      ? "Gatehouse has lost its supervisor, so nothing restarts a process that dies. Run `gatehouse up`."
      : `Gatehouse is ${found.ready ? running : "starting"}.`,
    ...urlLines(found),
    "",
    ...table(["PROCESS", "PID", "URL"], rows),
    ...(problems.length > 0 ? ["", ...problems, "Run `gatehouse doctor` for advice."] : []),
  ]);
  if (problems.length > 0) process.exitCode = EXIT.negative;
}

export async function down(options: { json?: boolean }): Promise<void> {
  const home = gatehouseHome();
  const stopped = await stopLocalStack(layoutOf(home));
  print(options, { stopped }, () => (stopped ? `Stopped. The data stays in ${home}.` : `No stack runs in ${home}.`));
}
