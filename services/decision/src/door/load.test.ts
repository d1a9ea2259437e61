import { expect, it } from "vitest";
import { createLoad, takeDeadKeyTurn } from "./load.ts";

const MIB = 2 ** 20;
const admitted = (load, agent, bytes, count, now = 0) =>
  Array.from({ length: count }, () => load.admit(agent, bytes, now)).filter((result) => typeof result !== "string");

it("lets an agent have 1,024 requests in flight, and another when one is answered", () => {
  const load = createLoad();
  const accounts = admitted(load, "a", 100, 2000);
  expect(accounts).toHaveLength(1024);
  expect(admitted(load, "b", 100, 1)).toHaveLength(1);
  load.release(accounts[0], 100);
  expect(admitted(load, "a", 100, 2)).toHaveLength(1);
});

it("lets an agent send 16 MiB a second", () => {
  const load = createLoad();
  const first = admitted(load, "a", MIB, 20);
  expect(first).toHaveLength(16);
  for (const account of first) load.release(account, MIB);
  expect(load.admit("a", MIB, 0)).toBe("bytes");
  expect(admitted(load, "a", MIB, 20, 250)).toHaveLength(4);
});

it("keeps room for a small request however many agents flood", () => {
  const load = createLoad();
  for (let second = 0; second < 10; second++) {
    for (const agent of ["a", "b", "c", "d"]) admitted(load, agent, MIB, 16, second * 1000);
  }
  expect(load.heldBytes()).toBeLessThanOrEqual(64 * MIB);
  expect(load.admit("a", MIB, 20_000)).toMatch("full");
  expect(admitted(load, "quiet", 200, 1)).toHaveLength(1);
});

it("gives a dead key a burst of 100 requests, and then 5 a second", () => {
  const account = createLoad().admit("dead", 0, 0);
  const taken = (now) => Array.from({ length: 500 }, () => takeDeadKeyTurn(account, now)).filter(Boolean).length;
  expect([0, 1000, 3000, 1e6].map(taken)).toEqual([100, 5, 10, 100]);
});
