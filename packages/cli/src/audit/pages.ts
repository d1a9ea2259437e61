import { setTimeout as sleep } from "node:timers/promises";
import type { Found, Page } from "@gatehouse/protocol/api/audit";
import { type ApiOptions, api } from "../api.ts";
import { warnOfUnknown } from "./unknown.ts";

const PAGE = 5000;
const FOLLOW_PAUSE_MS = 250;

export type Query = NonNullable<ApiOptions["query"]>;

export type SearchOptions = {
  agent?: string;
  action?: string;
  verdict?: string;
  code?: string;
  irreversible?: true;
  gate?: string;
  context?: string[];
  task?: string;
  user?: string;
  since?: string;
  until?: string;
  kind?: string;
};

export function filterOf(options: SearchOptions, defaultKinds: string): Query {
  const {
    agent,
    action,
    verdict,
    code,
    irreversible,
    gate,
    context,
    task,
    user,
    since,
    until,
    kind = defaultKinds,
  } = options;
  const kinds = kind === "all" ? undefined : kind.split(",").map((name) => name.trim());
  return { agent, action, verdict, code, irreversible, gate, context, task, user, since, until, kind: kinds };
}

export async function readPage(query: Query): Promise<Page> {
  const page = await api<Page>("/v1/audit/entries", { query });
  warnOfUnknown("The auditor", page.unknown);
  return page;
}

/** The pages of a search over the ledger as it was at the first. The next is fetched while the caller works. */
export async function* pages(query: Query, order: "newest" | "oldest", limit = Infinity): AsyncGenerator<Page> {
  const read = (left: number, bounds: Query) => readPage({ ...query, ...bounds, order, limit: Math.min(left, PAGE) });
  let next: Promise<Page> | undefined = read(limit, {});
  for (let left = limit, size: number | undefined; next !== undefined; ) {
    const page: Page = await next;
    const last = page.entries.at(-1)?.index;
    size ??= page.size;
    left -= page.entries.length;
    const bounds = order === "newest" ? { before: last } : { after: last, before: size };
    next = page.more && left > 0 ? read(left, bounds) : undefined;
    // A failure is thrown when the page is awaited, and must not count as unhandled before that.
    next?.catch(() => {});
    yield { ...page, size };
  }
}

/** The entries from index `from` on, for ever. */
export async function* following(query: Query, from: number): AsyncGenerator<Found[]> {
  for (let after = from - 1; ; await sleep(FOLLOW_PAUSE_MS)) {
    for await (const { entries, size } of pages({ ...query, after }, "oldest")) {
      after = size - 1;
      yield entries;
    }
  }
}
