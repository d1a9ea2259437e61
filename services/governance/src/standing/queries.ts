import { describeRule } from "@gatehouse/policy/describe";
import type { StandingQuery, StandingView } from "@gatehouse/protocol/api/standing";
import { parseEvent } from "@gatehouse/protocol/event-format";
import type { RecordedEvent } from "@gatehouse/protocol/events";
import { type SqlBool, sql } from "kysely";
import type { Governance } from "../governance.ts";
import { eventsAbout } from "../history/event-table.ts";
import { about } from "../history/terms.ts";
import type { State } from "../state.ts";
import { endOf } from "./deciders.ts";
import { weigh } from "./requirements.ts";

type Source = Pick<Governance, "db" | "state">;

function evolveView(views: Map<string, StandingView>, { type, data, at, actor, reason }: RecordedEvent): void {
  if (type === "StandingProposed") {
    const { standing: id, ...bounds } = data;
    const origin = { text: describeRule(data.rule), author: actor, reason, proposed_at: at };
    views.set(id, { id, state: "pending", ...bounds, ...origin, approvers: [], unmet: [], calls: 0 });
    return;
  }
  const view = "standing" in data ? views.get(data.standing) : undefined;
  if (view === undefined) return;
  if (type === "StandingApproved") view.approvers.push(data.approver);
  if (type === "StandingWithdrawn") view.approvers = view.approvers.filter((name) => name !== data.approver);
  if (type === "StandingEnded") {
    Object.assign(view, { state: "ended", cause: data.cause, calls: data.calls, ended_at: at, ended_by: actor });
  }
}

/** What follows from today's policy, people and calls. Undefined once an event has ended it. */
function liveStateOf(state: State, id: string, nowMs: number) {
  const live = state.shared.standing.live.get(id);
  if (live === undefined) return undefined;
  const { calls } = live;
  const cause = endOf(live, nowMs);
  if (cause !== undefined) return { state: "ended", cause, calls } as const;
  const { active, unmet } = weigh(state, live);
  return { state: active ? "active" : "pending", unmet, calls } as const;
}

/** The standing approvals with these ids, in that order, less those that never were. */
export async function findStanding({ db, state }: Source, ids: readonly string[]): Promise<StandingView[]> {
  const { rows } = await sql<{ body: string }>`
    select body from ${eventsAbout(new Set(ids.map(about.standing)))} order by position`.execute(db);
  const views = new Map<string, StandingView>();
  for (const { body } of rows) evolveView(views, parseEvent(body));
  return ids
    .flatMap((id) => views.get(id) ?? [])
    .map((view) => (view.state === "ended" ? view : { ...view, ...liveStateOf(state, view.id, Date.now()) }));
}

export async function listStanding(source: Source, { state, before, limit }: StandingQuery): Promise<StandingView[]> {
  const wanted = (id: string) =>
    (state === "live" ? ["pending", "active"] : [state]).includes(
      liveStateOf(source.state, id, Date.now())?.state ?? "",
    );
  const live = [...source.state.shared.standing.live.keys()];
  const events = state === "all" ? sql`governance.events` : eventsAbout(live.filter(wanted).map(about.standing));
  const earlier =
    before === undefined
      ? sql<SqlBool>`true`
      : sql<SqlBool>`position < (select min(position) from ${eventsAbout([about.standing(before)])})`;
  const { rows } = await sql<{ term: string }>`
    select about[1] as term from ${events} where type = 'StandingProposed' and ${earlier}
    order by position desc limit ${limit}`.execute(source.db);
  return findStanding(
    source,
    rows.map(({ term }) => term.slice(about.standing("").length)),
  );
}
