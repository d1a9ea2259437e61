import { MAX_TOTALS_PER_BUDGET } from "@gatehouse/protocol/limits";
import fc from "fast-check";
import { expect, it } from "vitest";
import { addCharge, balanceOf, noTotals, redefine, sweep } from "./totals.ts";

const PER_MS = 6000;
const balance = (totals, charge, nowMs) =>
  balanceOf(totals, { budget: "b", amount: "1", ...charge }, { amounts: new Map(), newTotals: 0 }, nowMs);
const add = (totals, charge, atMs) => addCharge(totals, { budget: "b", amount: "1", ...charge }, atMs);

it("never passes max in any window, frees room at most a sixtieth late, and says truly when", () => {
  const calls = fc.array(fc.record({ gapMs: fc.oneof(fc.nat(60), fc.nat(3000)), amount: fc.nat(6) }), {
    minLength: 50,
    maxLength: 200,
  });
  fc.assert(
    fc.property(calls, (drawn) => {
      const totals = noTotals({ max: 20, per_ms: PER_MS });
      const spent = [];
      let nowMs = 0;
      for (const { gapMs, amount } of drawn) {
        nowMs += gapMs;
        const within = (ms) => spent.reduce((sum, past) => sum + (nowMs - past.atMs < ms ? past.amount : 0), amount);
        const charge = { amount: String(amount) };
        const { past, retry_after_ms } = balance(totals, charge, nowMs);
        if (past) {
          expect(within(PER_MS + PER_MS / 60)).toBeGreaterThan(20);
          expect([-1, 0].map((ms) => balance(totals, charge, nowMs + retry_after_ms + ms).past)).toEqual([
            "max",
            undefined,
          ]);
          continue;
        }
        expect(within(PER_MS)).toBeLessThanOrEqual(20);
        add(totals, charge, nowMs);
        spent.push({ atMs: nowMs, amount });
      }
    }),
    { numRuns: 30 },
  );
});

it("holds a bounded number of slices however many calls it counts, and nothing once the window has passed", () => {
  const totals = noTotals({ max: 1e9, per_ms: PER_MS });
  for (let atMs = 0; atMs < 3 * PER_MS; atMs++) add(totals, {}, atMs);
  expect([...totals.byKey.values()].map(({ slices }) => slices.length)).toEqual([61]);
  sweep(totals, 4 * PER_MS);
  expect(totals.byKey.size).toBe(0);
});

it("denies a new value past its bound on totals, until the oldest has left the window", () => {
  const totals = noTotals({ max: 5, per_ms: PER_MS });
  add(totals, { agent: "oldest" }, 0);
  const like = totals.byKey.values().next().value;
  for (let n = 1; n < MAX_TOTALS_PER_BUDGET; n++) totals.byKey.set(String(n), like);
  expect(balance(totals, { agent: "new" }, 1000)).toMatchObject({ past: "too_many_totals", retry_after_ms: 5000 });
  expect([balance(totals, { agent: "oldest" }, 1000).past, balance(totals, { agent: "new" }, PER_MS).past]).toEqual([
    undefined,
    undefined,
  ]);
});

it("keeps its totals through a longer window, without bringing back what had left", () => {
  const totals = noTotals({ max: 5, per_ms: PER_MS });
  add(totals, {}, 0);
  add(totals, { amount: "2" }, 5000);
  redefine(totals, { max: 5, per_ms: 10 * PER_MS }, 7000);
  expect(balance(totals, {}, 30_000).used).toBe("2");
});

it("counts as full for one window after the key of its hashes was replaced", () => {
  const totals = noTotals({ max: 5, per_ms: PER_MS });
  add(totals, { hash: "old.x" }, 1000);
  expect(balance(totals, { hash: "new.y" }, 2000)).toMatchObject({ past: "unknown_totals", retry_after_ms: 5000 });
  expect(balance(totals, { hash: "new.y" }, 7000).past).toBeUndefined();
});
