import { type Client, chosenToken, connect, type Gate, GateError, isTaskToken } from "@gatehouse/client";
import { Name, TaskId } from "@gatehouse/protocol/names";
import { Failure } from "../failure.ts";
import { decisionUrl, natsUrl } from "../home.ts";

const KIND_BY_CODE: Partial<Record<GateError["code"], Failure["kind"]>> = {
  invalid_request: "usage",
  unauthorized: "usage",
  task_ended: "negative",
  too_many_tasks: "negative",
};

/** Gives the client's errors their exit codes. */
export function asFailure(error: unknown): never {
  throw error instanceof GateError ? new Failure(KIND_BY_CODE[error.code] ?? "unreachable", error.message) : error;
}

/** Connects as the client would, with the local stack's URLs as defaults. */
export const connectAs = (creds: string | undefined): Promise<Gate> =>
  connect({ url: chosenToken({ creds }) === undefined ? natsUrl() : decisionUrl(), creds }).catch(asFailure);

/** The client that `--task` asks for. `byName` opens or joins a named task. */
export async function inTask<Named>(
  agent: Gate,
  { task, creds }: { task?: string; creds?: string },
  byName: (name: string) => Promise<Named>,
): Promise<Client | Named> {
  if (task === undefined) return agent;
  if (TaskId.safeParse(task).success) return agent.join(task);
  const { error } = Name.safeParse(task);
  if (error) throw new Failure("usage", `--task is a task's id or name, and ${error.issues[0]?.message}.`);
  if (!isTaskToken(chosenToken({ creds }))) return await byName(task).catch(asFailure);
  console.error(`gatehouse: GATEHOUSE_AGENT_TOKEN is a task's token, so calls are in that task and not in ${task}`);
  return agent;
}
