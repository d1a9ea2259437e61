// A call that needs a person is recorded each time that the agent asks, with the same arguments: in the entries of its
// gate, in those of its other gates, and in denials for too many gates. They all hold the call's keyed hash.
import { termOf } from "@gatehouse/ledger/index/terms";
import type { Filter } from "@gatehouse/protocol/api/audit";
import { linesWith } from "../search/by-terms.ts";
import { queryOf } from "../search/query.ts";
import type { Reading } from "../search/search.ts";
import { type Target, targetOf } from "./eraser.ts";

/**
 * Gives a function that finds the other entries of the calls that the filter took, each only once. With `until`, it
 * spares the gates that the call opened later: a call that is made every day must not lose today's gate to an old one.
 */
export function sameCallFinder({ sql, segments }: Reading, filter: Filter) {
  const { takes, untilMs } = queryOf(filter);
  const seen = { gate: new Set<string | null>(), call: new Set<string | null>() };
  const found = new Set<number>();
  // A call has one agent, so a filter by agent and time alone has itself taken all of the call before `until`.
  const isBroad = [filter.ref, filter.context?.[0], filter.task, filter.user].every((part) => part === undefined);
  const searched = segments.filter(({ summary }) => !isBroad || summary.latest_ms >= untilMs);

  function addNewTerms(target: Target, terms: Set<number>): void {
    for (const field of ["gate", "call"] as const) {
      const value = target[field];
      if (value === null || seen[field].has(value)) continue;
      seen[field].add(value);
      terms.add(termOf(field, value));
    }
  }

  return async (taken: readonly Target[]): Promise<Target[]> => {
    const others: Target[] = [];
    let terms = new Set<number>();
    for (const target of taken) addNewTerms(target, terms);
    // A gate's event leads to the call, and the call to its other gates, so this goes on until nothing is new.
    while (terms.size > 0) {
      const next = new Set<number>();
      for await (const line of linesWith(sql, searched, terms)) {
        const target = targetOf(line);
        const belongs = seen.gate.has(target.gate) || (seen.call.has(target.call) && line.timeMs < untilMs);
        if (!belongs || found.has(line.index) || takes(line)) continue;
        found.add(line.index);
        others.push(target);
        addNewTerms(target, next);
      }
      terms = next;
    }
    return others.sort((a, b) => a.index - b.index);
  };
}
