import { createStore } from "./store.ts";

export type Query = Record<string, string | number | boolean | undefined | readonly string[]>;
export type Route = { page: string; id: string | undefined; query: Record<string, string | undefined> };

export function queryString(query: Query): string {
  const pairs = Object.entries(query).flatMap(([name, values]) =>
    [values].flat().flatMap((value) => (value === undefined || value === "" ? [] : [[name, String(value)]])),
  );
  return pairs.length === 0 ? "" : `?${new URLSearchParams(pairs)}`;
}

/** Names and ids hold nothing that a fragment must escape. */
export const link = (path: string, query: Query = {}): string => `#/${path}${queryString(query)}`;

function readRoute(): Route {
  const [path = "", ...rest] = location.hash.replace(/^#\/?/, "").split("?");
  const [page, id] = path.split("/");
  return { page: page ?? "", id: id || undefined, query: Object.fromEntries(new URLSearchParams(rest.join("?"))) };
}

export const route = createStore(readRoute());
addEventListener("hashchange", () => route.set(readRoute()));

/** Goes there without a step in the browser's history, and drops the query string that a provider may have added. */
export function replaceRoute(hash: string): void {
  history.replaceState(null, "", location.pathname + hash);
  route.set(readRoute());
}

/** Changes what the page on show has open or searches for, unless the address has just moved on to another page. */
export function refineRoute(hash: string): void {
  if (readRoute().page === route.get().page) replaceRoute(hash);
}
