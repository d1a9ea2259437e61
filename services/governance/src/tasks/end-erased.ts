// The auditor erases a task's vars in Postgres and lists the task there. A replica may still hold them, so it must end.
import { SYSTEM_ACTOR } from "@gatehouse/protocol/people";
import type { Governance } from "../governance.ts";
import { accept } from "../outcome.ts";
import { tasksEnded } from "./deciders.ts";

const TASKS_PER_COMMIT = 5000;

/** A task leaves the list only once its end is in force, which is what `audit erase` waits for. */
export async function endErasedTasks({ history: { sql }, commit, bringIntoForce }: Governance): Promise<void> {
  for (;;) {
    const rows = await sql<{ task: string }[]>`select task from governance.tasks_to_end limit ${TASKS_PER_COMMIT}`;
    if (rows.length === 0) return;
    const ids = rows.map(({ task }) => task);
    await commit({ actor: SYSTEM_ACTOR }, ({ shared }) => accept(tasksEnded(shared.tasks, ids, "erased")));
    if (!(await bringIntoForce())) return;
    await sql`delete from governance.tasks_to_end where task = any(string_to_array(${ids.join(" ")}, ' '))`;
  }
}
