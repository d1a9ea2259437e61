// What is stored beside the events of gates and tasks and is no part of them, so that it can be erased.
import { GATE_ENDING_TYPES } from "@gatehouse/protocol/events/gates";
import type { SealedArguments } from "../gates/seal.ts";
import type { Accepted, GivenReason } from "../outcome.ts";
import type { Queries } from "./event-table.ts";

/** A list as the lines of one parameter. Ids, base64 and JSON text hold no newline. */
const array = (sql: Queries, items: Iterable<string>) => sql`string_to_array(${[...items].join("\n")}, E'\n')`;

export const hasPayloads = ({ events, payloads, taskPayloads, sealed, reason }: Accepted): boolean =>
  Boolean(payloads?.size || taskPayloads?.size || sealed?.length || reason) ||
  events.some(({ type }) => GATE_ENDING_TYPES.has(type));

/** Runs in the transaction that appends `events`, so a gate's exact arguments go at the moment that it ends. */
export async function writePayloads(sql: Queries, accepted: Accepted): Promise<void> {
  const { events, payloads, taskPayloads, sealed = [], reason } = accepted;
  if (payloads !== undefined && payloads.size > 0) {
    await sql`
      insert into governance.gate_payloads (gate_id, shown)
      select * from unnest(${array(sql, payloads.keys())}, ${array(sql, payloads.values())})`;
  }
  if (taskPayloads !== undefined && taskPayloads.size > 0) {
    await sql`
      insert into governance.task_payloads (id, body)
      select * from unnest(${array(sql, taskPayloads.keys())}, ${array(sql, taskPayloads.values())})`;
  }
  await storeSealed(sql, sealed);
  if (reason !== undefined) {
    await sql`
      update governance.gate_payloads set reasons = reasons || ${`${JSON.stringify(reason.given)}\n`}
      where gate_id = any(${array(sql, reason.gates)})`;
  }
  const ended = events.flatMap(({ type, data }) => (GATE_ENDING_TYPES.has(type) && "gate" in data ? data.gate : []));
  if (ended.length > 0) await sql`delete from governance.sealed_arguments where gate_id = any(${array(sql, ended)})`;
}

export async function storeSealed(sql: Queries, rows: readonly SealedArguments[]): Promise<void> {
  if (rows.length === 0) return;
  const column = (name: keyof SealedArguments) =>
    array(
      sql,
      rows.map((row) => row[name]),
    );
  await sql`
    insert into governance.sealed_arguments (gate_id, key_id, sealed)
    select * from unnest(${column("gate_id")}, ${column("key_id")}, ${column("sealed")})
    on conflict (gate_id) do update set key_id = excluded.key_id, sealed = excluded.sealed`;
}

/** Those of the gates that are not erased and have no arguments sealed with this key. */
export async function gatesLackingSealed(sql: Queries, ids: readonly string[], keyId: string): Promise<string[]> {
  const rows = await sql<{ gate_id: string }[]>`
    select gate_id from governance.gate_payloads left join governance.sealed_arguments using (gate_id)
    where gate_id = any(${array(sql, ids)}) and key_id is distinct from ${keyId}`;
  return rows.map((row) => row.gate_id);
}

/** A gate's masked payload as JSON text, and its sealed arguments if it has any. Undefined for an erased gate. */
export async function readPayload(sql: Queries, id: string) {
  const [row] = await sql<{ payload: string; sealed: string | null }[]>`
    select shown as payload, sealed from governance.gate_payloads left join governance.sealed_arguments using (gate_id)
    where gate_id = ${id}`;
  return row;
}

/** The names of each gate's masked arguments, read without the arguments, which for 1,000 gates can be gigabytes. */
export async function maskedArguments(sql: Queries, ids: readonly string[]): Promise<Map<string, string[]>> {
  // A payload ends with this list. Postgres's JSON types cannot find it, because they refuse a payload with \u0000.
  const listAtEnd = String.raw`,"masked":(\[(?:"(?:[^"\\]|\\.)*",?)*\])\}$`;
  const rows = await sql<{ gate_id: string; names: string | null }[]>`
    select gate_id, substring(shown from ${listAtEnd}) as names from governance.gate_payloads
    where gate_id = any(${array(sql, ids)}) and right(shown, 2) = ']}'`;
  return new Map(rows.flatMap(({ gate_id, names }) => (names === null ? [] : [[gate_id, JSON.parse(names)]])));
}

export const parseReasons = (lines: string): GivenReason[] =>
  lines.split("\n").flatMap((line) => (line === "" ? [] : JSON.parse(line)));

/** Why each of these gates was rejected, where a reason was given and has not been erased. */
export async function readRejections(sql: Queries, ids: readonly string[]): Promise<Map<string, string | undefined>> {
  if (ids.length === 0) return new Map();
  const rows = await sql<{ gate_id: string; reasons: string }[]>`
    select gate_id, reasons from governance.gate_payloads where gate_id = any(${array(sql, ids)})`;
  return new Map(
    rows.map((row) => [row.gate_id, parseReasons(row.reasons).find(({ answer }) => answer === "reject")?.reason]),
  );
}

/** An erased one is absent. */
export async function readTaskPayloads(sql: Queries, ids: readonly string[]): Promise<Map<string, string>> {
  if (ids.length === 0) return new Map();
  const rows = await sql<{ id: string; body: string }[]>`
    select id, body from governance.task_payloads where id = any(${array(sql, ids)})`;
  return new Map(rows.map(({ id, body }) => [id, body]));
}
