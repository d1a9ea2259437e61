import fc from "fast-check";
import { expect, it } from "vitest";
import { contextIn } from "./line.ts";

it("finds a payload's own context, wherever else an agent writes that word", () => {
  const word = fc.constantFrom("context", '"context"', 'x"context', ',"context":{"a":1}}', "a");
  const { object } = fc.letrec((tie) => ({
    object: fc.dictionary(word, fc.oneof({ maxDepth: 3 }, word, fc.array(word), tie("object")), { maxKeys: 3 }),
  }));
  const payloads = fc.record({ args: object, context: object, masked: fc.array(word) }, { requiredKeys: [] });
  fc.assert(
    fc.property(payloads, (payload) => {
      expect(contextIn(JSON.stringify({ salt: "s", ...payload }))).toEqual(payload.context);
    }),
    { numRuns: 2000 },
  );
});
