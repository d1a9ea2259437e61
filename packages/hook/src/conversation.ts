// A conversation is a task. The hook is a new process for each call, so it finds the task again by its name.
import { homedir, userInfo } from "node:os";
import type { Args } from "@gatehouse/client";
import { type Connection, chosenToken, GateError, isTaskToken } from "@gatehouse/client/transport";
import { digest } from "@gatehouse/protocol/digest";
import type { HookEvent } from "./event.ts";
import { type Gate, gateIn } from "./gate.ts";
import { readNote, removeNote, removeOldNotes, writeNote } from "./notes.ts";
import { isWithin, placesOf } from "./paths.ts";

type TaskNote = { id: string; expiresAtMs: number };

const TASK_ID = /^TK-[0-9A-Z]+$/;

export function varsOf(folder: string): Args {
  const [project, home] = [folder, homedir()].map((path) => placesOf(path, "/").at(-1)) as [string, string];
  // A folder that holds the whole home is no project: granting it would open every dotfile and all other projects.
  return { project: isWithin(home, project) ? undefined : project, home, user: userName() };
}

function userName(): string | undefined {
  try {
    return process.env.GATEHOUSE_USER || userInfo().username;
  } catch {
    // A container may run as a user that has no name.
    return undefined;
  }
}

const nameOf = (runtime: string, session: string): string =>
  `${runtime}:${/^[\w.-]{1,100}$/.test(session) ? session : digest(session)}`;

const hasCode = (error: unknown, code: GateError["code"]) => error instanceof GateError && error.code === code;

/** Runs `ask` in the task that this call belongs to. */
export async function inConversation<Result>(
  connection: Connection,
  runtime: string,
  { session, project }: HookEvent,
  ask: (gate: Gate) => Promise<Result>,
): Promise<Result> {
  const shared = process.env.GATEHOUSE_TASK || undefined;
  const outside = gateIn(connection);
  if (shared && TASK_ID.test(shared)) return await ask(gateIn(connection, shared));
  const name = shared ?? (session && nameOf(runtime, session));
  // A task's token is in its task already.
  if (name === undefined || isTaskToken(chosenToken({}))) return await ask(outside);

  // The note spares a round trip to governance.
  const key = ["task", name];
  const known = readNote<TaskNote>(key);
  if (known && Date.now() < known.expiresAtMs) {
    try {
      return await ask(gateIn(connection, known.id));
    } catch (error) {
      const wasJudged = error instanceof GateError && error.decision !== undefined;
      if (hasCode(error, "task_ended")) removeNote(key);
      else if (wasJudged || !hasCode(error, "unavailable")) throw error;
    }
  }

  let task: TaskNote;
  try {
    const { id, expiresAt } = await outside.client.task({ name, vars: varsOf(project) });
    task = { id, expiresAtMs: expiresAt.getTime() };
  } catch (error) {
    // Outside a task the gate is only stricter, unless a person ended this one or a shared one narrows the agent.
    if (!shared && error instanceof GateError && error.code !== "task_ended") return await ask(outside);
    if (!(error instanceof GateError)) throw error;
    const advice = error.code === "task_ended" ? " Stop, and tell the user what is left undone." : "";
    const message = `The tool did not run, as Gatehouse could not open the task ${name}: ${error.message}${advice}`;
    throw new GateError(error.code, message);
  }
  removeOldNotes();
  writeNote(key, task);
  return await ask(gateIn(connection, task.id));
}
