import type { Gate, GateGroup, GateQuery, GateView } from "@gatehouse/protocol/api/gates";
import type { MaskedCall } from "@gatehouse/protocol/entries";
import { parseEvent } from "@gatehouse/protocol/event-format";
import type { GateEvent } from "@gatehouse/protocol/events/gates";
import { type SqlBool, sql } from "kysely";
import type { Governance } from "../governance.ts";
import { type Db, eventsAbout } from "../history/event-table.ts";
import { parseReasons, readRejections } from "../history/payload-tables.ts";
import { about } from "../history/terms.ts";
import { evolveGate, stateAt } from "./gate.ts";

type Source = Pick<Governance, "db" | "state" | "history">;

/** A page ends early past this many bytes of arguments. */
const PAGE_BYTES = 8 * 1024 * 1024;

const ENDED_BY = { rejected: "GateRejected", used: "GateUsed", expired: "GateExpired", cancelled: "GateCancelled" };

const terms = (list: readonly string[]) => sql`string_to_array(${list.join(" ")}, ' ')`;

/** The gates with these ids, in that order, less those that never were. */
export async function findGates({ db, state, history }: Source, ids: readonly string[]): Promise<Gate[]> {
  const found = new Map(ids.map((id) => [id, state.gates.open.get(id)]));
  const ended = ids.filter((id) => found.get(id) === undefined);
  if (ended.length > 0) {
    const { rows } = await sql<{ body: string }>`
      select body from ${eventsAbout(new Set(ended.map(about.gate)))} order by position`.execute(db);
    for (const { body } of rows) {
      const event = parseEvent(body) as GateEvent & { at: string };
      found.set(event.data.gate, evolveGate(found.get(event.data.gate), event, event.at));
    }
  }
  const gates = [...found.values()].filter((gate) => gate !== undefined);
  const rejected = gates.flatMap((gate) => (gate.state === "rejected" ? gate.id : []));
  const rejections = await readRejections(history.sql, rejected);
  return gates.map((gate) => ({
    ...gate,
    state: stateAt(gate, Date.now()),
    rejection: gate.rejection ?? rejections.get(gate.id),
  }));
}

export async function listGates(source: Source, query: GateQuery): Promise<Gate[]> {
  const { state, agent, action, before, limit } = query;
  if (state !== "pending" && state !== "approved" && state !== "open") {
    return findGates(source, await pastGateIds(source.db, query, state === "all" ? undefined : ENDED_BY[state]));
  }
  const [cursor] = await findGates(source, before === undefined ? [] : [before]);
  const nowMs = Date.now();
  const order = (gate: Gate) => gate.opened_at + gate.id;
  return [...source.state.gates.open.values()]
    .filter((gate) => (agent ?? gate.agent) === gate.agent && (action ?? gate.action) === gate.action)
    .filter((gate) => (state === "open" ? stateAt(gate, nowMs) !== "expired" : stateAt(gate, nowMs) === state))
    .filter((gate) => cursor === undefined || order(gate) < order(cursor))
    .sort((a, b) => (order(a) < order(b) ? 1 : -1))
    .slice(0, limit);
}

/** Newest first by the event that ended them or, for all gates, by the one that opened them. */
async function pastGateIds(
  db: Db,
  { agent, action, before, limit }: GateQuery,
  type = "GateOpened",
): Promise<string[]> {
  const wanted = [...(agent ? [about.asker(agent)] : []), ...(action ? [about.asked(action)] : [])];
  const opened = sql<SqlBool>`about @> ${terms(wanted)}`;
  const joins = wanted.length > 0 && type !== "GateOpened";
  const rows = await db.transaction().execute(async (tx) => {
    // Hoping to fill the page early, Postgres would compare each ended gate with each of the agent's.
    if (joins) await sql`set local enable_nestloop = off`.execute(tx);
    let query = tx.selectFrom("governance.events").select("body").where("type", "=", type);
    if (joins) query = query.where(sql<SqlBool>`about[1] in (select about[1] from governance.events where ${opened})`);
    else if (wanted.length > 0) query = query.where(opened);
    if (before !== undefined) {
      const cursor = sql`select max(position + 0) from governance.events where type = ${type} and about @> ${terms([about.gate(before)])}`;
      query = query.where(sql<SqlBool>`position < (${cursor})`);
    }
    return query.orderBy("position", "desc").limit(limit).execute();
  });
  return rows.map(({ body }) => (parseEvent(body) as GateEvent).data.gate);
}

/** The size of each gate's arguments. An erased one is absent. */
export async function payloadBytes(db: Db, ids: readonly string[]): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom("governance.gate_payloads")
    .select(["gate_id", sql<number>`octet_length(shown)`.as("bytes")])
    .where(sql<SqlBool>`gate_id = any(${terms(ids)})`)
    .execute();
  return new Map(rows.map((row) => [row.gate_id, row.bytes]));
}

/** Adds the arguments, whole. Gates that would make the page too large are left for the next. */
export async function viewGates({ db, state }: Source, gates: readonly Gate[]): Promise<GateView[]> {
  const sizes = await payloadBytes(
    db,
    gates.map((gate) => gate.id),
  );
  let total = 0;
  const page = gates.filter((gate, index) => {
    total += sizes.get(gate.id) ?? 0;
    return index === 0 || total <= PAGE_BYTES;
  });
  const rows = await db
    .selectFrom("governance.gate_payloads")
    .selectAll()
    .where(sql<SqlBool>`gate_id = any(${terms(page.map((gate) => gate.id))})`)
    .execute();
  const stored = new Map(rows.map((row) => [row.gate_id, row]));
  return page.map((gate) => {
    const spent = state.gates.spent.get(gate.call);
    const earlier_use = spent !== undefined && spent.id !== gate.id && spent.at <= gate.opened_at ? spent : null;
    const row = stored.get(gate.id);
    const payload: MaskedCall = JSON.parse(row?.shown ?? "{}");
    const approval_reasons = parseReasons(row?.reasons ?? "").flatMap(({ answer, ...given }) =>
      answer === "approve" ? given : [],
    );
    return { ...gate, ...payload, approval_reasons, erased: row === undefined, earlier_use };
  });
}

/** Pending gates by agent and action, the soonest to expire first. */
export function groupGates({ state }: Source, nowMs: number): GateGroup[] {
  const groups = new Map<string, GateGroup>();
  for (const gate of state.gates.open.values()) {
    if (stateAt(gate, nowMs) !== "pending") continue;
    const { agent, action, tier, expires_at } = gate;
    const group = groups.get(`${agent} ${action}`) ?? { agent, action, tier, count: 0, expires_at };
    group.count++;
    group.tier = Math.max(group.tier, tier);
    if (expires_at < group.expires_at) group.expires_at = expires_at;
    groups.set(`${agent} ${action}`, group);
  }
  return [...groups.values()].sort((a, b) => (a.expires_at < b.expires_at ? -1 : 1));
}
