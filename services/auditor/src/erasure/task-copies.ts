// Governance keeps two things of a task beside its events: the vars, and a copy of each call that set a mark.
import { termOf } from "@gatehouse/ledger/index/terms";
import { parseObject } from "@gatehouse/ledger/json";
import type { Line } from "@gatehouse/ledger/line";
import { userIn } from "@gatehouse/ledger/payload";
import type { Filter } from "@gatehouse/protocol/api/audit";
import { digest } from "@gatehouse/protocol/digest";
import type { Queries } from "../ledger/blocks.ts";
import { linesWith } from "../search/by-terms.ts";
import { queryOf } from "../search/query.ts";
import type { Reading } from "../search/search.ts";

/** A row of `governance.task_payloads`. With `call`, it goes only if it holds the call of that digest. */
export type TaskCopy = { readonly list: "tasks" | "marks"; readonly id: string; readonly call?: string };

function digestOfCall(payload: string): string {
  const { args, context } = parseObject(payload) ?? {};
  return digest(JSON.stringify([args, context]));
}

/** A call that spent nothing has the same place as the next one that did, so the place alone could take another's copy. */
export function copyOfCall({ entry, payload }: Line): TaskCopy | undefined {
  if (entry.kind !== "decision" || !entry.task || !entry.state || payload === "") return undefined;
  const { position, after_spends = 0 } = entry.state;
  return { list: "marks", id: `${position + 1}.${after_spends}`, call: digestOfCall(payload) };
}

/** Those of the copies that governance still holds. */
export async function heldCopies(sql: Queries, copies: readonly TaskCopy[]): Promise<TaskCopy[]> {
  if (copies.length === 0) return [];
  const held = new Map<string, string>();
  const rows = sql<{ id: string; body: string }[]>`
    select id, body from governance.task_payloads where id = any(${copies.map(({ id }) => id)}::text[])`;
  for await (const batch of rows.cursor(100)) for (const { id, body } of batch) held.set(id, digestOfCall(body));
  return copies.filter(({ id, call }) => held.has(id) && (call === undefined || call === held.get(id)));
}

/** The copies that an event stored, for the tasks that `takes`. */
function copiesOfEvent({ entry }: Line, takes: (task: string) => boolean): TaskCopy[] {
  if (entry.kind !== "event") return [];
  if (entry.type === "TaskOpened") {
    return entry.data.vars !== undefined && takes(entry.data.task) ? [{ list: "tasks", id: entry.data.task }] : [];
  }
  if (entry.type !== "CallsCounted") return [];
  return entry.data.spends.flatMap(({ task, marks }, place): TaskCopy[] =>
    marks && task && takes(task) ? [{ list: "marks", id: `${entry.position}.${place}` }] : [],
  );
}

export const openedBy = ({ entry }: Line) =>
  entry.kind === "event" && entry.type === "TaskOpened" ? entry.data : undefined;

/** The events that open or end these tasks, open tasks below them or set their marks, and perhaps a few others. */
export const eventsOfTasks = ({ sql, segments }: Reading, tasks: Iterable<string>) =>
  linesWith(sql, segments, new Set([...tasks].map((task) => termOf("task_event", task))));

/** The copies of these tasks. The events lead to them, since a call whose reply was lost has a copy and no entry. */
export async function copiesOfTasks(reading: Reading, tasks: ReadonlySet<string>, filter: Filter): Promise<TaskCopy[]> {
  const { untilMs } = queryOf(filter);
  const copies: TaskCopy[] = [];
  for await (const line of eventsOfTasks(reading, tasks)) {
    if (line.timeMs < untilMs) copies.push(...copiesOfEvent(line, (task) => tasks.has(task)));
  }
  return copies;
}

/** The tasks of the filter's user that meet the rest of it. No event holds vars, so governance's rows are searched. */
export async function tasksOfUser(reading: Reading, { user, ...rest }: Filter): Promise<Set<string>> {
  const [tops, tasks] = [new Set<string>(), new Set<string>()];
  if (user === undefined) return tasks;
  // Postgres's JSON types refuse \u0000, so it only looks for the text, as a string or a number would be written.
  const rows = reading.sql<{ id: string; body: string }[]>`
    select id, body from governance.task_payloads
    where id like 'TK-%' and strpos(body, ${JSON.stringify(user).slice(1, -1)}) > 0`;
  for await (const batch of rows.cursor(1000)) {
    for (const { id, body } of batch) if (userIn(parseObject(body)?.vars) === user) tops.add(id);
  }
  const { takes } = queryOf(rest);
  for await (const line of eventsOfTasks(reading, tops)) {
    const opened = openedBy(line);
    if (opened && tops.has(opened.root_task ?? opened.task) && takes(line)) tasks.add(opened.task);
  }
  return tasks;
}
