import { type ApiOptions, api } from "../api.ts";

const PAGE = 1000;

/** Reads a list whose pages continue `before` an id, up to `limit` items. */
export async function readPages<Item extends { id: string }>(path: string, query: ApiOptions["query"], limit: number) {
  const found: Item[] = [];
  while (found.length < limit) {
    const next = { before: found.at(-1)?.id ?? query?.before, limit: Math.min(PAGE, limit - found.length) };
    const page = await api<Item[]>(path, { query: { ...query, ...next } });
    if (page.length === 0) break;
    found.push(...page);
  }
  return found;
}
