import { expect, it } from "vitest";
import { runFaults } from "./run.ts";

it("keeps every guarantee through a short run of faults", async () => {
  const { violations, seen } = await runFaults({
    seed: Number(process.env.SEED ?? 1),
    clustered: false,
    faults: ["kill NATS", "cut off a replica", "kill Postgres", "delete a policy stream", "kill a replica"],
    longestMs: 1500,
  });
  expect(violations).toEqual([]);
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(0);
}, 120_000);
