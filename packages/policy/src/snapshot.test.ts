import fc from "fast-check";
import { expect, it } from "vitest";
import { definitionsOf } from "./definitions.ts";
import { dryRun } from "./dry-run.ts";
import { restorePolicy, snapshotOf } from "./snapshot.ts";
import { enact } from "./state.ts";
import { CALLS, history, project } from "./testing/fleet.ts";

const KEYS = [
  {
    type: "KeysEnrolled",
    data: { keys: ["ann", "ann", "bob"].map((agent, n) => ({ agent, key: `K${n}` })) },
  },
  { type: "KeyRevoked", data: { agent: "ann", key: "K1" } },
];

const seen = (policy) => ({
  definitions: definitionsOf(policy),
  keys: policy.keys,
  verdicts: CALLS.map((call) => dryRun(policy, call)),
});

it("a snapshot and the events after it give what the whole history gives, however late it is read", () => {
  fc.assert(
    fc.property(history, history, (before, after) => {
      const policy = project([...KEYS, ...before]);
      const snapshot = snapshotOf(policy);
      const then = structuredClone(seen(policy));
      enact(policy, after);

      const restoring = restorePolicy();
      for (const event of snapshot) restoring.add(JSON.parse(JSON.stringify(event)));
      const restored = restoring.finish(policy.version);
      expect(seen(restored)).toEqual(then);
      enact(restored, after);
      expect(seen(restored)).toEqual(seen(policy));
    }),
    { numRuns: 150 },
  );
});
