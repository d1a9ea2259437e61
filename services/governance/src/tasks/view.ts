// A task's tree as people see it. It is read from the events, so a task that has ended is shown as well as an open one.
import type { MarkSource } from "@gatehouse/policy/tasks/trees";
import type { SaltedVars } from "@gatehouse/policy/tasks/vars";
import type { MarkView, TaskNode, TaskView } from "@gatehouse/protocol/api/tasks";
import type { MaskedCall } from "@gatehouse/protocol/entries";
import { parseEvent } from "@gatehouse/protocol/event-format";
import type { RecordedEvent } from "@gatehouse/protocol/events";
import { sql } from "kysely";
import type { Governance } from "../governance.ts";
import { type Db, eventsAbout } from "../history/event-table.ts";
import { readTaskPayloads } from "../history/payload-tables.ts";
import { about } from "../history/terms.ts";

/** Beside those on the way from the top task to the one that was asked for. */
const SHOWN_TASKS = 200;

type Of<Type> = Extract<RecordedEvent, { type: Type }>;
type Opened = Of<"TaskOpened">;

const idOf = ({ term }: { term: string }): string => term.slice(about.task("").length);

/** The first term of a task's own events is the task, and the second is its top task. */
async function ownEvents(db: Db, ids: readonly string[]): Promise<(Opened | Of<"TaskEnded">)[]> {
  const terms = ids.map(about.task);
  const { rows } = await sql<{ body: string }>`
    select body from ${eventsAbout(new Set(terms))}
    where type in ('TaskOpened', 'TaskEnded') and about[1] = any(string_to_array(${terms.join(" ")}, ' '))
    group by position, body order by position`.execute(db);
  return rows.map(({ body }) => parseEvent(body) as Opened | Of<"TaskEnded">);
}

export const findOpened = async (db: Db, id: string): Promise<Opened | undefined> =>
  (await ownEvents(db, [id])).find((event) => event.type === "TaskOpened");

/** The ids of every task that the tree has had, oldest first. */
async function membersOf(db: Db, top: string): Promise<string[]> {
  const { rows } = await sql<{ term: string }>`
    select about[1] as term from ${eventsAbout([about.task(top)])} where type = 'TaskOpened' order by position`.execute(
    db,
  );
  return rows.map(idOf);
}

/** The calls that set marks in these tasks. One event counts the calls of many tasks. */
async function marksSetIn(db: Db, ids: ReadonlySet<string>): Promise<Map<string, MarkSource>> {
  const { rows } = await sql<{ body: string }>`
    select body from ${eventsAbout([...ids].map(about.task))} where type = 'CallsCounted'
    group by position, body order by position`.execute(db);
  const found = new Map<string, MarkSource>();
  for (const { body } of rows) {
    const { data, at, position } = parseEvent(body) as Of<"CallsCounted">;
    for (const [index, { task = "", marks = [], action = "" }] of data.spends.entries()) {
      if (ids.has(task)) for (const mark of marks) found.set(mark, { task, action, at, spend: `${position}.${index}` });
    }
  }
  return found;
}

/** A task that was opened again under its name also has the marks of each earlier one, back to the first. */
async function marksOfEnded(db: Db, top: Opened, members: readonly string[]): Promise<Map<string, MarkSource>> {
  const { continues } = top.data;
  if (continues === undefined) return marksSetIn(db, new Set(members));
  const first = await findOpened(db, continues);
  const { rows } = await sql<{ term: string }>`
    select about[1] as term from governance.events
    where type = 'TaskOpened' and position > ${first?.position ?? 0} and position < ${top.position}
      and strpos(body, ${`"continues":"${continues}"`}) > 0`.execute(db);
  const earlier = await Promise.all([continues, ...rows.map(idOf)].map((id) => membersOf(db, id)));
  return marksSetIn(db, new Set([...earlier.flat(), ...members]));
}

async function nodesOf(db: Db, ids: readonly string[], nowMs: number): Promise<TaskNode[]> {
  const nodes = new Map<string, TaskNode>();
  for (const { type, data, at, actor } of await ownEvents(db, ids)) {
    if (type === "TaskEnded") {
      Object.assign(nodes.get(data.task) ?? {}, { state: "ended", cause: data.cause, ended_at: at, ended_by: actor });
      continue;
    }
    const { task: id, agent, name, parent, only, expires_at } = data;
    const life =
      nowMs < Date.parse(expires_at) ? ({ state: "open" } as const) : ({ state: "ended", cause: "expired" } as const);
    nodes.set(id, { id, agent, name, parent, only, opened_at: at, expires_at, ...life });
  }
  return [...nodes.values()];
}

export async function viewTask({ db, state, history }: Governance, id: string): Promise<TaskView | undefined> {
  const path: Opened[] = [];
  for (let next: string | undefined = id; next !== undefined; next = path[0]?.data.parent) {
    const opened = await findOpened(db, next);
    if (opened === undefined) return undefined;
    path.unshift(opened);
  }
  const top = path[0] as Opened;
  const members = await membersOf(db, top.data.task);
  const shown = new Set([...members.slice(0, SHOWN_TASKS), ...path.map(({ data }) => data.task)]);
  const tree = await nodesOf(db, [...shown], Date.now());

  const sources = [
    ...(state.shared.tasks.open.get(top.data.task)?.shared.marks ?? (await marksOfEnded(db, top, members))),
  ];
  const stored = await readTaskPayloads(history.sql, [top.data.task, ...sources.map(([, { spend }]) => spend)]);
  const marks = sources.map(([mark, { spend, ...call }]): MarkView => {
    const payload: MaskedCall = JSON.parse(stored.get(spend) ?? "{}");
    return { ...payload, mark, ...call, erased: !stored.has(spend) };
  });
  const { vars }: Partial<SaltedVars> = JSON.parse(stored.get(top.data.task) ?? "{}");
  const vars_erased = top.data.vars !== undefined && vars === undefined;
  const task = tree.find((node) => node.id === id) as TaskNode;
  return { ...task, vars, vars_erased, marks, tree, left_out: members.length - shown.size };
}
