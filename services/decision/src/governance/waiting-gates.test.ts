import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, it } from "vitest";
import { waitingGates } from "./waiting-gates.ts";

const call = (name, policy_version = 1) => ({ call: name, policy_version });
const PENDING = { state: "pending", id: "HG-1" };
const KNOWN = expect.objectContaining(PENDING);
const stands = (revision, for_ms = 1000) => ({ ...PENDING, stands: { revision, for_ms } });
const silent = () => new Promise(() => {});

it("knows a gate for one lease from the sending of the call, under one policy version", () => {
  const gates = waitingGates(silent);
  gates.note(call("a"), stands(7), 100);
  expect([149, 150].map((now) => gates.find(call("a"), now))).toEqual([KNOWN, undefined]);
  expect([call("b"), call("a", 2)].map((other) => gates.find(other, 101))).toEqual([undefined, undefined]);
});

it("does not know a gate past its time", () => {
  const gates = waitingGates(silent);
  gates.note(call("a"), stands(7, 10), 100);
  expect([109, 110].map((now) => gates.find(call("a"), now))).toEqual([KNOWN, undefined]);
});

it.each([PENDING, { state: "used", id: "HG-1" }, { state: "stale" }, undefined])(
  "forgets a gate after %j",
  (answer) => {
    const gates = waitingGates(silent);
    gates.note(call("a"), stands(7), 100);
    gates.note(call("a"), answer, 101);
    expect(gates.find(call("a"), 102)).toBeUndefined();
  },
);

it("forgets every gate at a new revision, and takes no answer that a later read has overtaken", () => {
  const gates = waitingGates(silent);
  gates.note(call("a"), stands(7), 100);
  gates.note(call("b"), stands(8), 102);
  gates.note(call("c"), stands(7), 101);
  expect(["a", "b", "c"].map((name) => gates.find(call(name), 103))).toEqual([undefined, KNOWN, undefined]);
});

it.each([
  [7, KNOWN],
  [8, undefined],
  [undefined, undefined],
])("after a renewal that finds revision %s, knows %j", async (revision, known) => {
  const gates = waitingGates(async () => revision);
  gates.note(call("a"), stands(7), 100);
  expect(gates.find(call("a"), 130)).toEqual(KNOWN);
  await nextTurn();
  expect(gates.find(call("a"), 170)).toEqual(known);
});
