import { parseObject } from "@gatehouse/ledger/json";
import { agentOf, approversOf, gateOf, payloadDigestOf, refOf } from "@gatehouse/ledger/line";
import {
  type EntryView,
  type Filter,
  type Found,
  type Page,
  RecentDecision,
  type SearchQuery,
} from "@gatehouse/protocol/api/audit";
import { Refusal } from "@gatehouse/service/failure";
import type { Sql } from "postgres";
import { type IndexedLine, linesAt } from "../ledger/blocks.ts";
import { candidates } from "./candidates.ts";
import { queryOf } from "./query.ts";
import type { Segment } from "./segments.ts";
import { countStoredUnknown } from "./stored-parts.ts";

const PAGE_CHARS = 8 * 2 ** 20;

/** The ledger as of one commit. */
export type Reading = { readonly sql: Sql; readonly size: number; readonly segments: readonly Segment[] };

/** The entries that a search takes, about `limit` at a time. What is shown is always read from the hashed bytes. */
export async function* matching({ sql, size, segments }: Reading, search: SearchQuery): AsyncGenerator<IndexedLine[]> {
  const { order, after = -1, before = size, limit } = search;
  const query = queryOf(search);
  const within = segments.filter(({ summary }) => summary.first < before && summary.first + summary.count > after + 1);
  const indexes: number[] = [];

  async function* read(): AsyncGenerator<IndexedLine[]> {
    for await (const lines of linesAt(sql, indexes.splice(0))) yield lines.filter(query.takes);
  }

  for await (const { segment, offsets } of candidates(order === "newest" ? within.reverse() : within, query)) {
    for (const offset of order === "newest" ? offsets.toReversed() : offsets) {
      const index = segment.summary.first + offset;
      if (index > after && index < before && indexes.push(index) > limit) yield* read();
    }
  }
  if (indexes.length > 0) yield* read();
}

function show({ entry, payload, index }: IndexedLine): Found {
  if (entry.kind === "event") {
    const violation = entry.type === "ViolationRecorded" && entry.data;
    return { index, audit_ref: refOf(entry), agent: agentOf(entry), ...violation, ...entry };
  }
  const { salt, task_salt, task: vars, ...fields } = (payload !== "" && parseObject(payload)) || {};
  const erased = (payload === "" && payloadDigestOf(entry) !== null) || undefined;
  const found: Record<string, unknown> = Object.assign(entry, { index, vars, erased });
  // A payload's field never replaces one of the entry's.
  for (const name in fields) if (!(name in found)) found[name] = fields[name];
  return found as Found;
}

async function find(reading: Reading, search: SearchQuery): Promise<Pick<Page, "entries" | "more">> {
  const entries: Found[] = [];
  let chars = 0;
  for await (const lines of matching(reading, search)) {
    for (const line of lines) {
      if (entries.length === search.limit || chars > PAGE_CHARS) return { entries, more: true };
      entries.push(show(line));
      chars += line.text.length + line.payload.length;
    }
  }
  return { entries, more: false };
}

export async function page(reading: Reading, search: SearchQuery): Promise<Page> {
  const { sql, size, segments } = reading;
  const [found, stored] = await Promise.all([find(reading, search), countStoredUnknown(sql)]);
  return { ...found, size, unknown: stored + (segments.at(-1)?.unknownIfOpen ?? 0) };
}

/** For approvers, who may see what an agent asked for, and not with which arguments. */
export async function recent(reading: Reading, agent: string): Promise<RecentDecision[]> {
  const { entries } = await find(reading, { agent, kind: ["decision"], order: "newest", limit: 10 });
  return entries.map((entry) => RecentDecision.parse(entry));
}

export async function lineOf(reading: Reading, ref: string): Promise<IndexedLine> {
  for await (const [line] of matching(reading, { ref, order: "oldest", limit: 1 })) if (line) return line;
  throw new Refusal("not_found", `The ledger has no entry ${ref}.`);
}

export async function entryView(reading: Reading, ref: string): Promise<EntryView> {
  const line = await lineOf(reading, ref);
  const found = show(line);
  const gate = gateOf(line.entry);
  const filters: Filter[] = gate === null ? [] : [{ gate, kind: ["event"] }];
  if (found.kind === "decision") filters.push({ about: found.audit_ref });
  const pages = await Promise.all(filters.map((filter) => find(reading, { ...filter, order: "oldest", limit: 100 })));
  const related = pages.flatMap(({ entries }) => entries).filter(({ index }) => index !== line.index);
  return { ...found, approvers: approversOf(line.entry), related };
}
