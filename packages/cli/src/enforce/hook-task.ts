import { varsOf } from "@gatehouse/hook/conversation";
import { print } from "../output.ts";
import { asFailure, connectAs } from "./agent-gate.ts";

/** A proxy starts before the first tool call. A task that it opened would lack the vars that the starter policy reads. */
export async function openSharedTask(options: { creds: string; json?: boolean }): Promise<void> {
  const agent = await connectAs(options.creds);
  try {
    const { id, expiresAt } = await agent.task({ vars: varsOf(process.cwd()) }).catch(asFailure);
    print(options, { task: id, expires_at: expiresAt.toISOString() }, () => id);
  } finally {
    await agent.close();
  }
}
