// Turns a filter into the terms to look up in the index, and the test of each entry that the index leads to.
import type { Shape } from "@gatehouse/ledger/index/shape";
import { shapeOf } from "@gatehouse/ledger/index/shape";
import { someContextValue, termOf, userTerm } from "@gatehouse/ledger/index/terms";
import { agentOf, gateOf, type Line, tasksOf } from "@gatehouse/ledger/line";
import { searchableIn } from "@gatehouse/ledger/payload";
import { compilePattern, matches } from "@gatehouse/policy/pattern";
import type { Filter } from "@gatehouse/protocol/api/audit";
import { parseRef } from "@gatehouse/protocol/audit-ref";

export type Query = ReturnType<typeof queryOf>;

function splitPair(pair: string): [key: string, value: string] {
  const at = pair.indexOf("=");
  return [pair.slice(0, at), pair.slice(at + 1)];
}

export function queryOf(filter: Filter) {
  const { kind, agent, gate, task, user, about, verdict, code, irreversible } = filter;
  const sinceMs = filter.since === undefined ? -Infinity : Date.parse(filter.since);
  const untilMs = filter.until === undefined ? Infinity : Date.parse(filter.until);
  const ref = filter.ref === undefined ? undefined : parseRef(filter.ref);
  const pattern = filter.action === undefined ? undefined : compilePattern(filter.action);
  const pairs = (filter.context ?? []).map(splitPair);

  const takesShape = (shape: Shape): boolean =>
    (kind === undefined || kind.includes(shape[0])) &&
    (verdict === undefined || verdict === shape[2]) &&
    (code === undefined || code === shape[3]) &&
    (irreversible === undefined || irreversible === shape[4]) &&
    (pattern === undefined || (shape[1] !== null && matches(pattern, shape[1])));

  const takes = ({ entry, payload, run, number, timeMs }: Line): boolean =>
    timeMs >= sinceMs &&
    timeMs < untilMs &&
    takesShape(shapeOf(entry)) &&
    (agent === undefined || agent === agentOf(entry)) &&
    (gate === undefined || gate === gateOf(entry)) &&
    (task === undefined || tasksOf(entry).includes(task)) &&
    (user === undefined || user === searchableIn(payload).user) &&
    (about === undefined || (entry.kind === "report" && entry.about === about)) &&
    (ref === undefined || (ref.run === run && ref.number === number && [null, agentOf(entry)].includes(ref.agent))) &&
    pairs.every(([key, value]) =>
      someContextValue(searchableIn(payload).context, (name, text) => name === key && text === value),
    );

  const named = Object.entries({ agent, gate, task, about }).flatMap(([field, value]) =>
    value ? termOf(field, value) : [],
  );
  return {
    sinceMs,
    untilMs,
    ref,
    entryTerms: ref === undefined ? named : [termOf(ref.run, String(ref.number)), ...named],
    userTerms: user === undefined ? [] : [userTerm(user)],
    contextTerms: pairs.map(([key, value]) => termOf(key, value)),
    takesShape: [kind, verdict, code, irreversible, pattern].some((part) => part !== undefined)
      ? takesShape
      : undefined,
    takes,
  };
}
