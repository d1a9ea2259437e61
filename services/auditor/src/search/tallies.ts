// Counts that come from the index alone.

import type { Shape } from "@gatehouse/ledger/index/shape";
import type { Summary } from "@gatehouse/ledger/segment";
import type {
  CountsQuery,
  DeniedCall,
  Filter,
  LastSeen,
  SeenAction,
  TopQuery,
  VerdictCounts,
} from "@gatehouse/protocol/api/audit";
import type { Code, Verdict } from "@gatehouse/protocol/wire";
import { Refusal } from "@gatehouse/service/failure";
import { type Candidates, candidates } from "./candidates.ts";
import { queryOf } from "./query.ts";
import type { Segment } from "./segments.ts";

const MAX_STEPS = 2000;
/** The list of the most denied calls counts only this many of the newest denials. */
const MAX_DENIALS = 2_000_000;

/** Decisions, newest segment first. Two agents' names may share a hash, so the agent is checked by name. */
async function* decisions(segments: readonly Segment[], filter: Filter): AsyncGenerator<Candidates> {
  for await (const found of candidates(segments.toReversed(), queryOf({ ...filter, kind: ["decision"] }))) {
    const { segment, offsets } = found;
    if (filter.agent === undefined) yield found;
    else {
      const [id, ids] = await Promise.all([segment.idOfAgent(filter.agent), segment.agentIds()]);
      yield { segment, offsets: offsets.filter((offset) => ids[offset] === id) };
    }
  }
}

export async function verdictCounts(segments: readonly Segment[], query: CountsQuery): Promise<VerdictCounts[]> {
  const { step_ms, since, until = new Date(Date.now() + 1).toISOString() } = query;
  const sinceMs = Date.parse(since);
  const length = Math.max(0, Math.ceil((Date.parse(until) - sinceMs) / step_ms));
  if (length > MAX_STEPS) throw new Refusal("invalid", `That is ${length} steps, and the limit is ${MAX_STEPS}.`);
  const counts = {
    ALLOW: new Float64Array(length),
    DENY: new Float64Array(length),
    ESCALATE: new Float64Array(length),
  };
  const stepOf = (timeMs: number) => Math.floor((timeMs - sinceMs) / step_ms);

  for await (const { segment, offsets } of decisions(segments, { ...query, until })) {
    const only = stepOf(segment.summary.earliest_ms);
    const [shapes, ids, timesMs] = await Promise.all([
      segment.shapes(),
      segment.shapeIds(),
      only !== stepOf(segment.summary.latest_ms) && segment.timesMs(),
    ]);
    const rows = shapes.map((shape) => counts[shape[2] as Verdict]);
    for (let at = 0; at < offsets.length; at++) {
      const offset = offsets[at] as number;
      const row = rows[ids[offset] as number] as Float64Array;
      (row[timesMs ? stepOf(timesMs[offset] as number) : only] as number)++;
    }
  }
  return Array.from({ length }, (_, step) => ({
    at: new Date(sinceMs + step * step_ms).toISOString(),
    ALLOW: counts.ALLOW[step] as number,
    DENY: counts.DENY[step] as number,
    ESCALATE: counts.ESCALATE[step] as number,
  }));
}

export async function seenActions(segments: readonly Segment[], query: TopQuery): Promise<SeenAction[]> {
  const counts = new Map<string, number>();
  for await (const { segment, offsets } of decisions(segments, query)) {
    const [shapes, ids] = await Promise.all([segment.shapes(), segment.shapeIds()]);
    const byId = new Uint32Array(shapes.length);
    for (let at = 0; at < offsets.length; at++) (byId[ids[offsets[at] as number] as number] as number)++;
    shapes.forEach(([, action], id) => {
      const count = byId[id];
      if (action !== null && count) counts.set(action, (counts.get(action) ?? 0) + count);
    });
  }
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .slice(0, query.limit)
    .map(([action, count]) => ({ action, count }));
}

/** Numbers each value in the order of its first appearance. */
function numberer<Value>(keyOf: (value: Value) => unknown) {
  const numbers = new Map<unknown, number>();
  const values: Value[] = [];
  function number(value: Value): number {
    const key = keyOf(value);
    return numbers.get(key) ?? numbers.set(key, values.push(value) - 1).size - 1;
  }
  return { values, number };
}

export async function deniedCalls(segments: readonly Segment[], query: TopQuery): Promise<DeniedCall[]> {
  const agents = numberer<string | null>((agent) => agent);
  const calls = numberer<Shape>(([, action, , code]) => `${code} ${action}`);
  // Each denial is one number, `agent * MAX_DENIALS + call`, so sorting brings equal pairs together to be counted. With
  // 500,000 denials of 10,000 agents the request takes 330 ms of CPU this way, and 610 ms with maps.
  const pairs = new Float64Array(MAX_DENIALS);
  let length = 0;
  for await (const { segment, offsets } of decisions(segments, { ...query, verdict: "DENY" })) {
    const [names, agentIds, shapes, shapeIds] = await Promise.all([
      segment.agents(),
      segment.agentIds(),
      segment.shapes(),
      segment.shapeIds(),
    ]);
    const [agentNumbers, callNumbers] = [new Array<number>(names.length), new Array<number>(shapes.length)];
    for (const offset of offsets.subarray(length - MAX_DENIALS)) {
      const [agent, shape] = [agentIds[offset] as number, shapeIds[offset] as number];
      agentNumbers[agent] ??= agents.number(names[agent] ?? null);
      callNumbers[shape] ??= calls.number(shapes[shape] as Shape);
      pairs[length++] = agentNumbers[agent] * MAX_DENIALS + callNumbers[shape];
    }
    if (length === MAX_DENIALS) break;
  }

  const sorted = pairs.subarray(0, length).sort();
  const pairsByCount: number[][] = [];
  for (let start = 0, end = 1; start < length; end++) {
    if (sorted[end] === sorted[start]) continue;
    pairsByCount[end - start] ??= [];
    const tied = pairsByCount[end - start] as number[];
    if (tied.length < query.limit) tied.push(sorted[start] as number);
    start = end;
  }
  const ranked = pairsByCount.flatMap((tied, count) => tied.map((pair) => ({ pair, count }))).reverse();
  return ranked.slice(0, query.limit).map(({ pair, count }) => {
    const [, action, , code] = calls.values[pair % MAX_DENIALS] as Shape;
    return { agent: agents.values[Math.floor(pair / MAX_DENIALS)] ?? null, action, code: code as Code, count };
  });
}

/**
 * Gives when each agent last asked. It keeps a running maximum, so a later request reads only the new segments. On two
 * million entries that takes under 1 ms of CPU in place of 110 ms.
 */
export function lastSeenReader() {
  const lastMs = new Map<string, number>();
  const read = new WeakSet<Summary>();
  return async (segments: readonly Segment[], only: readonly string[] | undefined): Promise<LastSeen[]> => {
    const unread = segments.filter(({ summary }) => !read.has(summary));
    for await (const { segment, offsets } of decisions(unread, {})) {
      const [names, ids, timesMs] = await Promise.all([segment.agents(), segment.agentIds(), segment.timesMs()]);
      const byId = new Float64Array(names.length);
      for (const offset of offsets) {
        const id = ids[offset] as number;
        byId[id] = Math.max(byId[id] as number, timesMs[offset] as number);
      }
      names.forEach((name, id) => {
        const timeMs = byId[id] as number;
        if (name !== null && timeMs > (lastMs.get(name) ?? 0)) lastMs.set(name, timeMs);
      });
    }
    for (const { summary } of unread) read.add(summary);
    return (only ?? [...lastMs.keys()]).flatMap((agent) => {
      const timeMs = lastMs.get(agent);
      return timeMs === undefined ? [] : { agent, at: new Date(timeMs).toISOString() };
    });
  };
}
