// The parts of a payload that a search can ask for.
import { isObject, parseObject } from "./json.ts";

/** `user` is the var of that name in the call's task: the person whom the agent acts for. */
type Searchable = { readonly context: unknown; readonly user: string | null };

const NOTHING: Searchable = { context: undefined, user: null };
const SEARCHABLE_KEY = /"(?:context|task)":/;

/**
 * Parses from the first key that matters, which skips the arguments. If that key is a nested one, the rest has too many
 * closing braces to parse, and the whole payload is read. With 6 KB of arguments this takes 2.5 µs in place of 20,
 * which more than halves the auditor's work on the entry.
 */
export function searchableIn(payload: string): Searchable {
  const at = payload.search(SEARCHABLE_KEY);
  if (at < 0) return NOTHING;
  const { context, task } = parseObject(`{${payload.slice(at)}`) ?? parseObject(payload) ?? {};
  return { context, user: userIn(task) };
}

export function userIn(vars: unknown): string | null {
  const user = isObject(vars) ? vars.user : null;
  return typeof user === "string" || typeof user === "number" ? String(user) : null;
}
