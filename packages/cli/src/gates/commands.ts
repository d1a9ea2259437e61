import type { AnsweredGate, GateView, RevealedCall } from "@gatehouse/protocol/api/gates";
import type { TaskView } from "@gatehouse/protocol/api/tasks";
import { api } from "../api.ts";
import { command, group, type Parent, REASON_OPTION } from "../command.ts";
import { Failure } from "../failure.ts";
import { print, table } from "../output.ts";
import { duration } from "../standing/options.ts";
import { count } from "../values.ts";
import { readPages } from "./pages.ts";

const life = (text: string): number | "task" => (text === "task" ? text : duration(text));

export function addGateCommands(program: Parent): void {
  const gates = group(program, "gates", "See and answer calls that wait for a person", "gatehouse gates list");

  command(gates, "list", "List human gates, newest first", "gatehouse gates list --agent writer-agent")
    .option("--state <state>", "pending, approved, open, rejected, used, expired, cancelled or all", "pending")
    .option("--agent <name>", "only this agent's")
    .option("--action <action>", "only for this action")
    .option("--limit <n>", "at most this many", count, Infinity)
    .action(async ({ state, agent, action, limit, json }) => {
      const { row } = await import("./describe.ts");
      const found = await readPages<GateView>("/v1/gates", { state, agent, action }, limit);
      print({ json }, found, () =>
        found.length === 0
          ? "No such gates."
          : table(["ID", "STATE", "AGENT", "ACTION", "APPROVALS", "EXPIRES", "ARGUMENTS"], found.map(row)),
      );
    });

  command(
    gates,
    "show <id>",
    "Show one gate with the whole of its call, and its task",
    "gatehouse gates show HG-4F7K2M9QX1B3",
  ).action(async (id, options) => {
    const gate = await api<GateView>(`/v1/gates/${encodeURIComponent(id)}`);
    const task = gate.task === undefined ? undefined : await api<TaskView>(`/v1/tasks/${gate.task}`);
    const { describeGate } = await import("./describe.ts");
    print(options, { ...gate, task_view: task }, () => describeGate(gate, task));
  });

  command(
    gates,
    "reveal <id>",
    "Show an open gate's exact arguments, with no mask; this is recorded",
    "gatehouse gates reveal HG-4F7K2M9QX1B3",
  ).action(async (id, options) => {
    const { json } = await import("./describe.ts");
    const revealed = await api<RevealedCall>("/v1/gates/reveal", { body: { id } });
    print(options, revealed, () => [`The exact arguments of ${id}. This reveal is recorded.`, ...json(revealed.args)]);
  });

  async function answer(verb: "approve" | "reject", ids: string[], options: { json?: boolean; reason?: string }) {
    const { describeAnswered } = await import("./describe.ts");
    const answered = await api<AnsweredGate[]>(`/v1/gates/${verb}`, { body: { ids, reason: options.reason } });
    print(options, answered, () => answered.flatMap(describeAnswered));
  }

  command(
    gates,
    "approve <id...>",
    "Let each call run once",
    "gatehouse gates approve HG-4F7K2M9QX1B3 --and-like-it 1h",
  )
    .option(...REASON_OPTION)
    .option("--and-like-it <duration|task>", "also propose a standing approval for calls like it", life)
    .option("--max-calls <n>", "with --and-like-it: how many calls it covers (default: 100)", count)
    .option("--yes", "with --and-like-it: give it without asking")
    .action(async (ids, { andLikeIt, ...options }) => {
      if (andLikeIt === undefined && options.maxCalls === undefined) return answer("approve", ids, options);
      if (andLikeIt === undefined) throw new Failure("usage", "--max-calls needs --and-like-it.");
      if (ids.length > 1) throw new Failure("usage", "--and-like-it takes one gate.");
      return (await import("./like-it.ts")).approveAndLikeIt(ids[0] as string, andLikeIt, options);
    });

  command(
    gates,
    "reject <id...>",
    "Deny each call until its gate's time is up; the agent is told the reason",
    "gatehouse gates reject HG-4F7K2M9QX1B3 --reason 'wrong customer'",
  )
    .option(...REASON_OPTION)
    .action((ids, options) => answer("reject", ids, options));
}
