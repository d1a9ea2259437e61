import fc from "fast-check";
import { expect, it } from "vitest";
import { searchableIn } from "./payload.ts";

it("finds a payload's own context and user, in any order and wherever else an agent writes those words", () => {
  const word = fc.constantFrom("context", '"context"', 'x"context', ',"context":{"a":1}}', "task", "user", "a");
  const { object } = fc.letrec((tie) => ({
    object: fc.dictionary(word, fc.oneof({ maxDepth: 3 }, word, fc.array(word), tie("object")), { maxKeys: 3 }),
  }));
  const parts = fc.record({ args: object, context: object, task: fc.record({ user: word }), masked: fc.array(word) });
  const names = fc.shuffledSubarray(["args", "context", "task", "masked"]);
  fc.assert(
    fc.property(parts, names, (parts, names) => {
      const payload = Object.fromEntries(names.map((name) => [name, parts[name]]));
      const found = searchableIn(JSON.stringify({ salt: "s", ...payload }));
      expect(found).toEqual({ context: payload.context, user: payload.task?.user ?? null });
    }),
    { numRuns: 1000 },
  );
});
