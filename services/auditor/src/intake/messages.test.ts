import { digest } from "@gatehouse/protocol/digest";
import { EVENT_FORMAT } from "@gatehouse/protocol/events";
import fc from "fast-check";
import { expect, it } from "vitest";
import { eventsIn, recordsIn } from "./messages.ts";

const payload = '{"salt":"s","args":{"a":1}}';
const record = (fields = {}) =>
  JSON.stringify({
    ...{ v: 1, kind: "decision", agent: "a", action: "x", verdict: "DENY", code: "not_granted", human_gate_id: null },
    ...{ policy_version: 1, audit_ref: "audit://run/1/a", at: "2027-01-01T00:00:00.000Z", payload: digest(payload) },
    ...fields,
  });
const event = { kind: "event", position: 1, type: "AgentUnfrozen", data: {} };
const kinds = (lines) => Array.from(lines, ({ entry }) => entry.kind);

it("keeps the records around a line that is none, and that line too", () => {
  const lines = [...recordsIn([record(), payload, "{oops", "", record({ payload: null }), ""].join("\n"))];
  expect(kinds(lines)).toEqual(["decision", "decision", "unreadable"]);
  expect(JSON.parse(lines[2].payload).args.text).toBe("{oops\n");
});

it.each([
  ["of no format", { v: 0 }],
  ["of a known kind that lacks its fields", { verdict: "MAYBE" }],
  ["of a later format that poses as an event", { ...event, v: 99 }],
  ["of a later format that poses as an erasure", { v: 2, kind: "erasure" }],
  ["of an unknown kind in the auditor's run", { kind: "seal", audit_ref: "audit://auditor/1" }],
  ["of an unknown kind in governance's run", { kind: "seal", audit_ref: "audit://governance/1" }],
  ["with a payload that it does not name", { payload: null }],
  ["without a time", { at: "soon" }],
  ["in governance's run", { audit_ref: "audit://governance/9" }],
  ["in the auditor's run", { audit_ref: "audit://auditor/1" }],
  ["that poses as an event", event],
  ["that poses as an erasure", { kind: "erasure", actor: "a", indexes: [], gates: [] }],
])("takes no record %s", (_, fields) => {
  expect(kinds(recordsIn(`${record(fields)}\n${payload}`))).toEqual(["unreadable"]);
});

it.each([{ v: 2 }, { kind: "spend" }, { kind: "constructor" }])("keeps a record with %o as it came", (fields) => {
  expect([...recordsIn(`${record(fields)}\n${payload}`)]).toMatchObject([
    { text: record(fields), payload, run: "run", number: 1, entry: { kind: "unknown", agent: "a", original: fields } },
  ]);
});

it("reads an event of every format up to this release's", () => {
  expect(kinds(eventsIn([1, EVENT_FORMAT].map((v) => record({ ...event, v }))))).toEqual(["event", "event"]);
});

it.each([{ v: EVENT_FORMAT + 1 }, { type: "AgentPaused" }])("keeps an event with %o as it came", (fields) => {
  const text = record({ ...event, ...fields, position: 7 });
  expect([...eventsIn([text])]).toMatchObject([{ text, run: "governance", number: 7, entry: { kind: "unknown" } }]);
});

it("takes nothing but events from governance's stream", () => {
  expect(kinds(eventsIn([record(event), record()]))).toEqual(["event", "unreadable"]);
});

it("turns any text into lines that Postgres and a bundle can hold, under a ref that repeats with the text", () => {
  const whole = `${record()}\n${payload}`;
  const noise = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("\0", "\x1e", "\n", "\r", "\\u0000"));
  fc.assert(
    fc.property(fc.nat(whole.length), fc.nat(400), noise, (at, cut, insert) => {
      const message = whole.slice(0, at) + insert + whole.slice(at + cut);
      const lines = [...recordsIn(message)];
      expect(lines.length).toBeGreaterThan(0);
      const stored = lines.map((line) => line.text + line.payload).join("");
      expect(["\0", "\x1e", "\n"].filter((character) => stored.includes(character))).toEqual([]);
      expect(Array.from(recordsIn(message), (line) => line.run)).toEqual(lines.map((line) => line.run));
    }),
    { numRuns: 500 },
  );
});
