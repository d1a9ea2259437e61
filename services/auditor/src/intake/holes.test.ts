import { expect, it } from "vitest";
import { watchHoles } from "./holes.ts";

it("purges nothing past a skipped message until the ledger is whole, or a minute has gone by", async () => {
  let [lacksRecords, nowMs] = [true, 0];
  const holes = watchHoles(
    async () => lacksRecords,
    () => nowMs,
  );
  expect(await holes.mayPurge(4)).toBe(true);
  holes.skipped(6);
  expect([await holes.mayPurge(5), await holes.mayPurge(7)]).toEqual([true, false]);
  lacksRecords = false;
  expect(await holes.mayPurge(7)).toBe(false);
  nowMs = 5000;
  expect(await holes.mayPurge(7)).toBe(true);

  lacksRecords = true;
  holes.skipped(9);
  nowMs += 59_000;
  holes.skipped(9);
  expect(await holes.mayPurge(10)).toBe(false);
  nowMs += 2000;
  expect(await holes.mayPurge(10)).toBe(true);
});
