import type { Decision } from "@gatehouse/client";
import { MALFORMED_CALL } from "@gatehouse/protocol/json-text";
import { asFailure, connectAs, inTask } from "../enforce/agent-gate.ts";
import { EXIT_BY_VERDICT } from "../failure.ts";
import { print } from "../output.ts";
import type { jsonObject } from "../values.ts";

type Json = ReturnType<typeof jsonObject>;
type Options = { creds?: string; task?: string; args?: Json; context?: Json; json?: boolean };

export async function decide(action: string, options: Options): Promise<void> {
  const { args, context } = options;
  const agent = await connectAs(options.creds);
  try {
    const client = await inTask(agent, options, (name) => agent.task({ name }));
    const malformation = args?.malformation ?? context?.malformation;
    const asking = malformation
      ? client.decide(MALFORMED_CALL, { malformation })
      : client.decide(action, args?.value, { context: context?.value });
    const decision = await asking.catch(asFailure);
    print(options, decision, () => linesOf(decision));
    // A script runs its tool on exit code 0, so it is an enforcement point like any other.
    process.exitCode = decision.enforced === false ? 0 : EXIT_BY_VERDICT[decision.verdict];
  } finally {
    await agent.close();
  }
}

function linesOf({ verdict, code, reason, enforced, human_gate_id, retry_after_ms, task, audit_ref, at }: Decision) {
  return [
    `${verdict} (${code}): ${reason}`,
    ...(enforced === false ? ["This is not enforced, as the agent is being observed."] : []),
    ...(verdict === "ESCALATE" && human_gate_id ? [`To see it: gatehouse gates show ${human_gate_id}`] : []),
    ...(retry_after_ms === undefined
      ? []
      : [`The budget has room for it at ${new Date(Date.parse(at) + retry_after_ms).toISOString()}.`]),
    `Recorded as ${audit_ref}${task ? `, in task ${task}` : ""}`,
  ];
}
