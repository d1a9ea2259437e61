import { expect, it } from "vitest";
import { evolveObserving, warnOfObserving } from "./observing.ts";

const HOUR_MS = 3_600_000;
const iso = (hours) => new Date(hours * HOUR_MS).toISOString();
const applied = (at, until?) => ({
  type: "PolicyApplied",
  at: iso(at),
  data: { changes: [{ kind: "agent", name: "new", definition: { observe_until: until && iso(until) } }] },
});

/** The hours at which a warning is given, with a look at every full hour. */
function warnings(...events) {
  const observing = new Map();
  return Array.from({ length: 300 }, (_, hour) => hour).filter((hour) => {
    for (const event of events) if (event.at === iso(hour)) evolveObserving(observing, event);
    const due = warnOfObserving(observing, hour * HOUR_MS);
    for (const event of due) evolveObserving(observing, event);
    return due.length > 0;
  });
}

it("warns once, a day ahead or in the last fifth of a shorter time", () => {
  expect(warnings(applied(0, 240))).toEqual([216]);
  expect(warnings(applied(0, 10), applied(9, 10))).toEqual([8]);
});

it("warns again when observing is extended", () => {
  expect(warnings(applied(0, 10), applied(9, 240))).toEqual([8, 216]);
});

it("does not warn of an agent that is enforced or retired, or of a time that had passed", () => {
  expect(warnings(applied(0, 10), applied(5))).toEqual([]);
  expect(warnings(applied(0, 10), { type: "AgentRetired", at: iso(5), data: { agent: "new" } })).toEqual([]);
  expect(warnings(applied(5, 3))).toEqual([]);
});
