// A ledger with one stored segment of the index and an open one, against a scan of the same entries.
import { writeFileSync } from "node:fs";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { startStack } from "../harness/stack.ts";
import { publisher, record } from "./records.ts";
import { superuser } from "./superuser.ts";

const COUNT = 66_500;
const START_MS = Date.parse("2026-01-01T00:00:00Z");
const timeOf = (number) => new Date(START_MS + number * 1000).toISOString();
const OUTCOMES = [
  { verdict: "ALLOW", code: "granted", reversible: true },
  { verdict: "DENY", code: "not_granted", reversible: true },
  { verdict: "DENY", code: "explicit_deny", reversible: false },
];
const crowd = Object.fromEntries(Array.from({ length: 20 }, (_, at) => [`k${at}`, at]));

const made = Array.from({ length: COUNT }, (_, at) => {
  const number = at + 1;
  const fields = {
    agent: `agent-${number % 101}`,
    action: `${["read", "pay"][number % 2]}:item-${number % 7}`,
    // Replicas' clocks differ, so times are not in the ledger's order.
    at: timeOf(number + (number % 5) * 3),
    ...OUTCOMES[number % 3],
    ...(number % 499 === 0 && { verdict: "ESCALATE", code: "irreversible", human_gate_id: `HG-${number % 4}` }),
    ...(number % 11 === 0 && { task: `TK-${number % 9}`, ...(number % 9 > 5 && { root_task: "TK-1" }) }),
  };
  const context = { ...(number % 1000 === 0 && crowd), task: `t=${number % 997}`, user: { id: number % 13 } };
  const task = fields.task && { user: `user-${number % 50}` };
  return { number, fields, context, task, ref: `audit://run/${number}/${fields.agent}` };
});

const takes = ({ fields, context, task }, filter) =>
  [undefined, fields.task, fields.root_task].includes(filter.task) &&
  [undefined, task?.user].includes(filter.user) &&
  ["agent", "verdict", "code"].every((name) => [undefined, fields[name]].includes(filter[name])) &&
  [undefined, fields.human_gate_id].includes(filter.gate) &&
  [undefined, !fields.reversible].includes(filter.irreversible) &&
  [undefined, `task=${context.task}`, `user.id=${context.user.id}`].includes(filter.context) &&
  (filter.action === undefined || new RegExp(`^${filter.action.replace("*", ".*")}$`).test(fields.action)) &&
  !(fields.at < filter.since || fields.at >= filter.until);

function withTheirGates(filter) {
  const gates = new Set(made.flatMap((one) => (takes(one, filter) && one.fields.human_gate_id) || []));
  return made.filter((one) => takes(one, filter) || gates.has(one.fields.human_gate_id));
}

let stack;
let admin;
const get = async (route, query = {}) =>
  (await stack.api("GET", `/v1/audit/${route}?${new URLSearchParams(query)}`)).json;
const verify = async () => (await stack.cli(["audit", "verify", "--json"])).json;

beforeAll(async () => {
  stack = await startStack({ replicas: 0 });
  admin = await superuser(stack);
  const { nats, publish } = await publisher(stack);
  for (let at = 0; at < COUNT; at += 700) {
    const batch = made.slice(at, at + 700);
    await publish(
      batch.map(({ number, fields, context, task }) => record("run", number, fields, { context, task })).join("\n"),
    );
  }
  await nats.close();
  await get("entries");
  // The open segment must come back from the tables.
  await stack.restart("auditor");
});

afterAll(async () => {
  await admin?.sql.end();
  await stack?.stop();
});

it("finds what a scan finds, in two pages, in either order", async () => {
  const time = fc.oneof(fc.nat(COUNT), fc.integer({ min: 65_400, max: 65_700 })).map(timeOf);
  const parts = {
    agent: fc.nat(101).map((number) => `agent-${number}`),
    action: fc.constantFrom("pay:*", "*-3", "read:item-2", "none"),
    verdict: fc.constantFrom("ALLOW", "DENY", "ESCALATE"),
    code: fc.constantFrom("granted", "explicit_deny"),
    irreversible: fc.boolean(),
    gate: fc.constantFrom("HG-1", "HG-9"),
    context: fc.constantFrom("task=t=3", "task=t=696", "user.id=5", "task=none"),
    task: fc.constantFrom("TK-1", "TK-7", "TK-NONE"),
    user: fc.constantFrom("user-3", "user-44", "5"),
    since: time,
    until: time,
  };
  const filters = fc
    .tuple(fc.record(parts), fc.subarray(Object.keys(parts), { maxLength: 3 }))
    .map(([values, names]) => Object.fromEntries(names.map((name) => [name, values[name]])));
  await fc.assert(
    fc.asyncProperty(filters, fc.constantFrom("newest", "oldest"), async (filter, order) => {
      const all = made.filter((one) => takes(one, filter)).map(({ ref }) => ref);
      const query = { ...filter, kind: "decision", order, limit: 35 };
      const first = await get("entries", query);
      const bound = { [order === "newest" ? "before" : "after"]: first.entries.at(-1)?.index };
      const second = first.more ? await get("entries", { ...query, ...bound }) : { entries: [], more: false };
      const refs = [...first.entries, ...second.entries].map((entry) => entry.audit_ref);
      expect(refs).toEqual((order === "newest" ? all.reverse() : all).slice(0, 70));
      expect(second.more).toBe(all.length > 70);
    }),
    { numRuns: 50 },
  );
});

it("counts what a scan counts", async () => {
  const filter = { agent: "agent-7", since: timeOf(60_000), until: timeOf(66_000) };
  const steps = await get("counts", { ...filter, step_ms: 3_000_000 });
  const count = (more) => made.filter((one) => takes(one, { ...filter, ...more })).length;
  expect(steps.map((step) => step.DENY)).toEqual([
    count({ verdict: "DENY", until: timeOf(63_000) }),
    count({ verdict: "DENY", since: timeOf(63_000) }),
  ]);

  const actions = await get("actions", filter);
  expect(actions).toHaveLength(14);
  for (const { action, count: seen } of actions) expect(seen).toBe(count({ action }));

  const denials = new Map();
  const keyOf = ({ agent, action, code }) => `${agent} ${action} ${code}`;
  for (const { fields } of made) {
    if (fields.verdict === "DENY") denials.set(keyOf(fields), (denials.get(keyOf(fields)) ?? 0) + 1);
  }
  const denied = await get("denied", { limit: 5000 });
  expect(denied.map((call) => call.count)).toEqual([...denials.values()].sort((a, b) => b - a));
  expect(new Map(denied.map((call) => [keyOf(call), call.count]))).toEqual(denials);

  const last = made.findLast(({ fields }) => fields.agent === "agent-7").fields.at;
  expect(await get("last-seen", "agent=agent-7&agent=nobody")).toEqual([{ agent: "agent-7", at: last }]);
});

it("exports across many pages each entry once", async () => {
  const { stdout } = await stack.cli(["audit", "export", "--verdict", "allow", "--since", timeOf(30_000)]);
  const expected = made.filter((one) => takes(one, { verdict: "ALLOW", since: timeOf(30_000) })).map(({ ref }) => ref);
  const lines = stdout.trimEnd().split("\n");
  expect(lines.map((line) => JSON.parse(line).audit_ref)).toEqual(expected);
});

it("proves an entry below a node of the second stored height", async () => {
  const { text } = await stack.api("GET", `/v1/audit/proof?ref=${made.at(-1).ref}`);
  const file = `${stack.home}/last.tlog-proof`;
  writeFileSync(file, text);
  const { json } = await stack.cli(["audit", "verify", "--proof", file, "--json"]);
  expect(json).toMatchObject({ ok: true, entry: { audit_ref: made.at(-1).ref } });
});

it("erases a context value from the payloads and from the index, and still verifies", async () => {
  const erased = withTheirGates({ context: "task=t=3" });
  const postings = async () => {
    const [row] = await admin.sql`select sum(length(data)) / 6 as count from search.parts where name ~ '^payload'`;
    return Number(row.count);
  };
  const before = await postings();
  const { json } = await stack.cli(["audit", "erase", "--context", "task=t=3", "--json"]);
  expect(json.erased).toBe(erased.length);
  expect((await get("entries", { context: "task=t=3" })).entries).toEqual([]);
  expect(await admin.sql`select index from ledger.entries where payload like '%"t=3"%'`).toHaveLength(0);
  expect(await postings()).toBeLessThanOrEqual(before - 2 * erased.filter(({ number }) => number < 65_000).length);
  expect(await verify()).toMatchObject({ ok: true, erased: erased.length });
});

describe("the stored index", () => {
  const digests = async () => [...(await admin.sql`select version, name, md5(data) from search.parts order by name`)];
  const verifyAfter = async (statement) => {
    await admin.sql.unsafe(statement);
    return verify();
  };

  it("is built again by a search that needs it, without the values that were erased", async () => {
    const { json } = await stack.cli(["audit", "erase", "--user", "user-3", "--json"]);
    const gone = new Set(withTheirGates({ context: "task=t=3" }));
    expect(json.erased).toBe(withTheirGates({ user: "user-3" }).filter((one) => !gone.has(one)).length);
    const before = await digests();
    await admin.sql`truncate search.parts`;
    const { entries } = await get("entries", { agent: "agent-100", task: "TK-8", order: "oldest", limit: 5000 });
    const expected = made.filter((one) => takes(one, { agent: "agent-100", task: "TK-8" }));
    expect(entries.map((entry) => entry.audit_ref)).toEqual(expected.map(({ ref }) => ref));
    expect(await digests()).toEqual(before);
  });

  it("is checked by verify, and mended by reindex", async () => {
    const before = await digests();
    expect(
      await verifyAfter("update search.parts set data = set_byte(data, 900, 255) where name = 'shape'"),
    ).toMatchObject({ ok: false, problems: [{ kind: "index", index: 0 }] });
    expect((await stack.cli(["audit", "reindex", "--json"])).json).toEqual({ entries: 65_536 });
    expect(await digests()).toEqual(before);
  });

  it("cannot hide an agent's entries from verify behind an empty list", async () => {
    const [{ data }] = await admin.sql`select data from search.parts where name = 'entry-3'`;
    const result = await verifyAfter("update search.parts set data = '' where name = 'entry-3'");
    await admin.sql`update search.parts set data = ${data} where name = 'entry-3'`;
    expect(result).toMatchObject({ ok: false, problems: [{ kind: "index", index: 0 }] });
  });
});

describe("verify catches a superuser who", () => {
  it.each([
    ["drops a segment", "delete from ledger.segments"],
    ["moves a segment in time", `update ledger.segments set summary = replace(summary, 'latest_ms":1', 'latest_ms":')`],
  ])("%s", async (_, statement) => {
    const restore = await admin.backUp(["segments"]);
    await admin.unguarded(statement);
    const { ok, problems } = await verify();
    await restore();
    expect({ ok, problems }).toMatchObject({ ok: false, problems: [{ kind: "index", index: 0 }] });
  });
});
