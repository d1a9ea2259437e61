import { shapeOf } from "@gatehouse/ledger/index/shape";
import { actionOf } from "@gatehouse/ledger/line";
import type { EntryView, Found } from "@gatehouse/protocol/api/audit";
import { api } from "../api.ts";
import { print, table } from "../output.ts";
import { detailOf } from "./describe.ts";
import { filterOf, following, pages, type Query, readPage, type SearchOptions } from "./pages.ts";
import { type Format, JSON_LINES, jsonArray, writer } from "./write.ts";

const SCREENFUL = 50;
const HEADER = ["TIME", "VERDICT", "AGENT", "ACTION", "WHY", "REF"];

type Options = SearchOptions & { limit?: number; before?: number; follow?: true; json?: boolean };

function row(entry: Found) {
  const [kind, , verdict] = shapeOf(entry);
  return [entry.at, verdict ?? kind, entry.agent, actionOf(entry), detailOf(entry), entry.audit_ref];
}

const ROWS: Format = {
  start: "",
  rows: (entries) => table(HEADER, entries.map(row)).slice(1).join("\n") + (entries.length > 0 ? "\n" : ""),
  end: "",
};

export async function list(options: Options): Promise<void> {
  const filter = filterOf(options, "decision,violation");
  if (options.follow) return follow(filter, options);
  const search = { ...filter, before: options.before };
  if (options.json) {
    const out = writer(jsonArray());
    for await (const { entries } of pages(search, "newest", options.limit)) await out.page(entries);
    return out.end();
  }
  const rows: ReturnType<typeof row>[] = [];
  let next: number | undefined;
  for await (const { entries, more } of pages(search, "newest", options.limit ?? SCREENFUL)) {
    rows.push(...entries.map(row));
    next = more ? entries.at(-1)?.index : undefined;
  }
  print({}, null, () => (rows.length === 0 ? "No such entries." : table(HEADER, rows)));
  if (next !== undefined) console.error(`There are more. Add --before ${next} for the next page.`);
}

/** Like `tail -f`: the last few, then each new one. */
async function follow(filter: Query, { limit = 10, json }: Options): Promise<void> {
  const out = writer(json ? JSON_LINES : ROWS);
  const { entries, size } = await readPage({ ...filter, limit });
  await out.page(entries.reverse());
  for await (const fresh of following(filter, size)) await out.page(fresh);
}

export async function show(ref: string, options: { json?: boolean }): Promise<void> {
  const view = await api<EntryView>("/v1/audit/entry", { query: { ref } });
  const { related, approvers, ...entry } = view;
  print(options, view, () => [
    ...table(HEADER, [view, ...related].map(row)),
    "",
    ...JSON.stringify(entry, null, 2).split("\n"),
  ]);
}
