import type { AnsweredGate, Gate, GateView, RevealedCall } from "@gatehouse/protocol/api/gates";
import { api } from "../api.ts";
import { command, group, type Parent, REASON_OPTION } from "../command.ts";
import { print, table } from "../output.ts";
import { count } from "../values.ts";

const PAGE = 1000;
const PREVIEW_CHARACTERS = 60;

export function addGateCommands(program: Parent): void {
  const gates = group(program, "gates", "See and answer calls that wait for a person", "gatehouse gates list");

  command(gates, "list", "List human gates, newest first", "gatehouse gates list --agent writer-agent")
    .option("--state <state>", "pending, approved, open, rejected, used, expired, cancelled or all", "pending")
    .option("--agent <name>", "only this agent's")
    .option("--action <action>", "only for this action")
    .option("--limit <n>", "at most this many", count, Infinity)
    .action(async ({ state, agent, action, limit, json }) => {
      const found: GateView[] = [];
      while (found.length < limit) {
        const query = { state, agent, action, before: found.at(-1)?.id, limit: Math.min(PAGE, limit - found.length) };
        const page = await api<GateView[]>("/v1/gates", { query });
        if (page.length === 0) break;
        found.push(...page);
      }
      print({ json }, found, () =>
        found.length === 0
          ? "No such gates."
          : table(["ID", "STATE", "AGENT", "ACTION", "APPROVALS", "EXPIRES", "ARGUMENTS"], found.map(row)),
      );
    });

  command(
    gates,
    "show <id>",
    "Show one gate with the whole of its call",
    "gatehouse gates show HG-4F7K2M9QX1B3",
  ).action(async (id, options) => {
    const gate = await api<GateView>(`/v1/gates/${encodeURIComponent(id)}`);
    print(options, gate, () => describe(gate));
  });

  command(
    gates,
    "reveal <id>",
    "Show an open gate's exact arguments, with no mask; this is recorded",
    "gatehouse gates reveal HG-4F7K2M9QX1B3",
  ).action(async (id, options) => {
    const revealed = await api<RevealedCall>("/v1/gates/reveal", { body: { id } });
    print(options, revealed, () => [`The exact arguments of ${id}. This reveal is recorded.`, ...json(revealed.args)]);
  });

  for (const [answer, summary] of [
    ["approve", "Let each call run once"],
    ["reject", "Deny each call until its gate's time is up; the agent is told the reason"],
  ] as const) {
    command(gates, `${answer} <id...>`, summary, `gatehouse gates ${answer} HG-4F7K2M9QX1B3 --reason 'read the draft'`)
      .option(...REASON_OPTION)
      .action(async (ids, options) => {
        const body = { ids, reason: options.reason };
        const answered = await api<AnsweredGate[]>(`/v1/gates/${answer}`, { body });
        print(options, answered, () =>
          answered.flatMap((gate) => [
            `${gate.id} is ${gate.state} (${approvals(gate)}).`,
            ...(answer === "approve" ? maskNotice(gate) : []),
          ]),
        );
      });
  }
}

const approvals = ({ approvers, demand }: Gate): string =>
  `${approvers.length} of ${demand.approvals}${demand.groups.length > 0 ? ` from ${demand.groups.join(" and ")}` : ""}`;

const json = (value: unknown) => JSON.stringify(value, null, 2).split("\n");

/** Only Gatehouse sets `masked`, so this tells a mask from an agent's text that looks like one. */
function maskNotice({ id, state, masked = [] }: AnsweredGate): string[] {
  if (masked.length === 0) return [];
  const isOpen = state === "pending" || state === "approved";
  const reveal = isOpen ? ` See the exact text with \`gatehouse gates reveal ${id}\`.` : "";
  return [`Gatehouse masked part of ${masked.map((name) => JSON.stringify(name)).join(", ")}.${reveal}`];
}

function row(gate: GateView): string[] {
  const args = gate.erased ? "(erased)" : JSON.stringify(gate.args ?? {});
  const masked = gate.masked?.length ? "(masked) " : "";
  // A cut-off call could look harmless, so a long one is shown whole by `gates show` or not at all.
  const preview = args.length <= PREVIEW_CHARACTERS ? args : `(${args.length} characters: see gates show)`;
  return [gate.id, gate.state, gate.agent, gate.action, approvals(gate), gate.expires_at, masked + preview];
}

function describe(gate: GateView): string[] {
  return [
    `${gate.id}: ${gate.state}`,
    `${gate.agent} asks for ${gate.action} (tier ${gate.tier}, ${gate.reversible ? "reversible" : "cannot be undone"})`,
    `Rule: ${gate.matched_rule}`,
    `Approvals: ${approvals(gate)}${gate.approvers.length > 0 ? ` (${gate.approvers.join(", ")})` : ""}`,
    `Opened ${gate.opened_at}, ${gate.ended_at ? `ended ${gate.ended_at}` : `expires ${gate.expires_at}`}`,
    ...gate.approval_reasons.map(({ approver, reason }) => `Approved by ${approver}: ${reason}`),
    ...(gate.revealed_to ? [`Revealed to ${gate.revealed_to.join(", ")}`] : []),
    ...(gate.rejected_by
      ? [
          `Rejected by ${gate.rejected_by}: ${gate.rejection ?? (gate.erased ? "any reason was erased" : "no reason given")}`,
        ]
      : []),
    ...(gate.earlier_use
      ? [`This same call spent the approval of ${gate.earlier_use.id} at ${gate.earlier_use.at}.`]
      : []),
    ...(gate.erased ? ["The arguments were erased."] : ["Arguments:", ...json(gate.args ?? {})]),
    ...maskNotice(gate),
    ...(gate.context ? ["Context, which is the agent's own claim:", ...json(gate.context)] : []),
  ];
}
