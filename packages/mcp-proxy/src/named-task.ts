import { type Client, GateError, type Task } from "@gatehouse/client";
import type { ProxySettings } from "./settings.ts";

/**
 * Asks in the agent's task of this name. A proxy can outlive its task, so one that has expired is opened again, and
 * keeps its marks. One that was ended before its time is not: that would undo the end.
 */
export async function joinNamedTask(agent: Client, name: string): Promise<ProxySettings["client"]> {
  let task = await agent.task({ name });

  async function openAgain(): Promise<Task> {
    try {
      task = await agent.task({ name });
    } catch (error) {
      // A person has ended it. Asking in the old task gets that refusal recorded, and worded for the model.
      if (!(error instanceof GateError && error.code === "task_ended")) throw error;
    }
    return task;
  }

  async function inTask<Result>(ask: (task: Task) => Promise<Result>): Promise<Result> {
    const used = hasExpired(task, Date.now()) ? await openAgain() : task;
    try {
      return await ask(used);
    } catch (error) {
      // The task may expire on the way, or by the gate's clock before it does by ours.
      if (!(error instanceof GateError && error.code === "task_ended")) throw error;
      const atMs = error.decision ? Date.parse(error.decision.at) : Date.now();
      if (!hasExpired(used, atMs) || (await openAgain()).id === used.id) throw error;
      return await ask(task);
    }
  }

  return {
    decide: (...call) => inTask((task) => task.decide(...call)),
    authorize: (...call) => inTask((task) => task.authorize(...call)),
    grantable: (actions) => inTask((task) => task.grantable(actions)),
  };
}

const hasExpired = ({ expiresAt }: Task, atMs: number): boolean => atMs >= expiresAt.getTime();
