import { MALFORMED_CALL } from "@gatehouse/protocol/json-text";
import { command, type Parent } from "../command.ts";
import { EXIT_BY_VERDICT, Failure } from "../failure.ts";
import { natsUrl } from "../home.ts";
import { print } from "../output.ts";
import { jsonObject } from "../values.ts";

export function addDecideCommand(program: Parent): void {
  command(
    program,
    "decide <action>",
    "Ask the gate as an agent; exits 0 on ALLOW, 1 on DENY and 3 on ESCALATE",
    `gatehouse decide fs:write --creds writer.creds --args '{"path":"/srv/work/a.md"}'`,
  )
    .option("--creds <file>", "the agent's credentials file (default: GATEHOUSE_CREDS)")
    .option("--args <json>", "the tool's arguments", jsonObject)
    .option("--context <json>", "recorded as the agent's own claim", jsonObject)
    .action(async (action, { creds, args, context, json }) => {
      const { connect, GateError } = await import("@gatehouse/client");
      try {
        const gate = await connect({ url: natsUrl(), creds });
        const malformation = args?.malformation ?? context?.malformation;
        const asking = malformation
          ? gate.decide(MALFORMED_CALL, { malformation })
          : gate.decide(action, args?.value, { context: context?.value });
        const decision = await asking.finally(gate.close);
        print({ json }, decision, () => [
          `${decision.verdict} (${decision.code}): ${decision.reason}`,
          ...(decision.verdict === "ESCALATE" ? [`To see it: gatehouse gates show ${decision.human_gate_id}`] : []),
          `Recorded as ${decision.audit_ref}`,
        ]);
        process.exitCode = EXIT_BY_VERDICT[decision.verdict];
      } catch (error) {
        if (!(error instanceof GateError)) throw error;
        throw new Failure(
          ["invalid_request", "unauthorized"].includes(error.code) ? "usage" : "unreachable",
          error.message,
        );
      }
    });
}
